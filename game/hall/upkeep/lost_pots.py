"""Gives back a pot whose game can no longer be read, from what the ledgers say went into it."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from typing import NamedTuple

from game.hall.money import ledger, owed, wallet
from game.hall.money.ledger import Entry
from game.hall.people import accounts
from game.store import Damaged, Document, Store, Transaction
from game.store.pace import paced
from game.store.snapshot import Snapshot

_LEDGER_KEY = re.compile(r"([0-9]+)/(account|owed(-[0-9]+)?|ledger|ledger/[0-9]+)\.json")
"""An account counts, so that its lost ledger is noticed."""

Stakes = dict[str, Counter[str]]
"""By game, what each player has in its pot."""


class Unpaid(NamedTuple):
    stakes: Stakes
    damage: Damaged | None
    """A ledger that could not be read. Its owner may have won any of those pots long ago."""


def unpaid(store: Store, prefix: str | tuple[str, ...]) -> Unpaid:
    """The pots whose names begin so, of any number of players, that nobody has won. It reads every ledger."""
    snapshot = Snapshot(store, lambda key: bool(_LEDGER_KEY.fullmatch(key)))
    staked: Stakes = defaultdict(Counter)
    won, damage = set(), None
    keys = snapshot.keys()
    for uid in paced({key.partition("/")[0] for key in keys}):
        try:
            entries = [*ledger.lines(snapshot, uid), *owed.entries(snapshot, uid)]
        except Damaged as error:
            damage = error
            continue
        for entry in entries:
            if entry.game and entry.game.startswith(prefix):
                staked[entry.game][uid] -= entry.amount
                if entry.kind == "win":
                    won.add(entry.game)
    # Whoever has had their stake back has no share.
    return Unpaid(
        {game: left for game, shares in staked.items() if game not in won and (left := +shares)}, damage
    )


def find(store: Store, prefix: str | tuple[str, ...], *, despite_damage: bool = False) -> Stakes:
    """Of games for two, where both stakes together prove that a pot is unpaid.

    `despite_damage` passes over those that a damaged ledger leaves in doubt.
    """
    stakes, damage = unpaid(store, prefix)
    if damage and not despite_damage and any(len(shares) < 2 for shares in stakes.values()):
        raise damage
    return {game: shares for game, shares in stakes.items() if len(shares) > 1}


def refund(tx: Transaction, stakes: Stakes, now: float) -> None:
    for game, shares in stakes.items():
        for uid, amount in shares.items():
            hand_back(tx, uid, Entry(at=now, kind="refund", amount=amount, game=game))


def hand_back(tx: Transaction, uid: str, entry: Entry) -> None:
    """Out of a pot. If the account has been deleted meanwhile, the coins leave the hall as its others did."""
    wallet.pay(tx, uid, entry)
    if tx.get(Document(accounts.document(uid).key, bytes)) is None:
        with suppress(Damaged):
            wallet.close(tx, uid, entry.at)
