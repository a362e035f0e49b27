"""A hall with a past, on real files. Its games go through the real settlement, but in memory."""

import random
from pathlib import Path
from typing import Any, TypeVar, cast

from flask import Flask
from msgspec.structs import replace

from app import create_app
from game.challenges import service as challenges
from game.friends import service as friends
from game.hall import results, stakes
from game.hall.hall import Hall
from game.hall.live import online
from game.hall.money import wallet
from game.hall.people import accounts, sessions
from game.hall.people.accounts import Account
from game.hall.people.sessions import Session
from game.hall.results import Result
from game.pool import hosting, service
from game.pool.pool import Pool
from game.store import Document, Store, Transaction
from game.store.series.serials import next_number
from game.web.config import DEFAULT_LIMITS, from_environment

T = TypeVar("T")

NOW = 1_800_000_000.0
PASSWORD = "one for everyone"
GAMES_AN_ACCOUNT = 5
ACCOUNTS_A_TABLE = 40
STAKE = 10
FRIENDS = 10
PAST_DAYS = 30
"""A rating comes onto the leaderboard only after games on several days."""


class Draft(Transaction):
    """Encodes each document only once, and writes it with no lock and no fsync."""

    def __init__(self, store: Store) -> None:
        super().__init__(store.read)
        self._values: dict[str, tuple[Document[Any], Any]] = {}

    def get(self, document: Document[T]) -> T | None:
        written = self._values.get(document.key)
        return cast("T", written[1]) if written else super().get(document)

    def put(self, document: Document[T], value: T) -> None:
        self._values[document.key] = document, value

    def write(self, folder: Path) -> None:
        for parent in {key.rpartition("/")[0] for key in self._values}:
            (folder / parent).mkdir(parents=True, exist_ok=True)
        for key, (document, value) in self._values.items():
            (folder / key).write_bytes(document.encode(value))


class OldHall:
    """Each account has a session and about ten games, and some are playing at private tables."""

    def __init__(self, folder: Path, size: int) -> None:
        settings = {f"BANDE_LIMIT_{name.upper()}": "1000000 per minute" for name in DEFAULT_LIMITS}
        settings |= {
            "BANDE_DATA": str(folder),
            "BANDE_PASSWORD_ROUNDS": "4",
            "BANDE_ADMIN_PASSWORD": PASSWORD,
        }
        self.folder = folder
        self.app: Flask = create_app(from_environment(settings), clock=lambda: NOW)
        self.hall: Hall = self.app.extensions["hall"]
        self.chance = random.Random(size)
        self.accounts = [accounts.register(self.hall, "player1", PASSWORD)]
        self._games = 0
        draft = Draft(self.hall.store)
        for _ in range(1, size):
            self._register(draft)
        for _ in range(size * GAMES_AN_ACCOUNT):
            self.play(draft)
        draft.write(folder)
        self.tables = [self._open_table(*self.accounts[n : n + 2]) for n in range(0, size, ACCOUNTS_A_TABLE)]
        self._keep_company()

    def play(self, tx: Transaction) -> None:
        """A staked and rated game between any two."""
        self._games += 1
        name, two = f"pool-0-{self._games}", self.chance.sample(self.accounts, 2)
        stakes.collect(tx, name, [account.uid for account in two], STAKE, NOW)
        result = Result(
            id=f"{self.chance.getrandbits(48):012x}",
            game="pool",
            pot_name=name,
            at=NOW - self._games % PAST_DAYS * 24 * 3600,
            players=tuple(account.player for account in two),
            winner=0,
            reason="eight_potted",
            pot=2 * STAKE,
            moves=20,
            rateable=True,
        )
        results.finish(tx, result)

    def _register(self, tx: Transaction) -> None:
        uid = str(next_number(tx, "accounts", lambda number: accounts.document(str(number))))
        account = replace(self.accounts[0], uid=uid, login=f"player{uid}")
        tx.put(accounts.document(uid), account)
        tx.put(accounts.login_document(account.login), uid)
        tx.put(sessions.document(account.login), Session(uid=uid, renewed=NOW))
        wallet.open_wallet(tx, uid, 1000, NOW)
        self.accounts.append(account)

    def _keep_company(self) -> None:
        """Those at the tables are online. The second account has friends, and a challenge from one."""
        for _, player in self.tables:
            online.note(self.hall.presence, player.uid, self.hall.uptime.read().uptime)
        own, others = self.accounts[1], self.accounts[2 : 2 + FRIENDS]
        for other in others:
            friends.do(self.hall, other, own.login, friends.befriend)
            friends.do(self.hall, own, other.login, friends.befriend)
            challenges.send(self.hall, other, None, {"game": "morris"})
        challenges.send(self.hall, others[0], own.login, {"game": "chess"})

    def _open_table(self, host: Account, friend: Account) -> tuple[int, Account]:
        pool = self.hall.game(Pool)
        table = hosting.invite(pool, host, 1)
        service.sit(pool, table.id, friend, None)
        assert service.start_game(pool, table.id, friend.uid, None).running
        return table.id, friend
