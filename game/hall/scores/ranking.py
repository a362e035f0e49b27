"""Keeps a game's leaderboard in step with the standings, and reads the two together."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from game.hall import damage
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.scores import leaderboard, ratings, standings
from game.hall.scores.leaderboard import Entry, Leaderboard
from game.hall.scores.standings import Standing
from game.store import Damaged, Reader, Store, Transaction
from game.store.pace import paced

CHECK_HOURS = 16


class Placed(NamedTuple):
    place: int
    account: Account
    standing: Standing


def save(tx: Transaction, account: Account, game: str, standing: Standing) -> None:
    before = standings.load(tx, account.uid, game)
    if standing != before:
        standings.save(tx, account.uid, game, standing)
    if standing.merit != before.merit or (standing.rated > before.rated and not standing.needs):
        leaderboard.update(tx, game, account.uid, None if account.banned else standing.merit)


def set_score(tx: Transaction, uid: str, game: str, score: int) -> None:
    """For a game that keeps its own count."""
    with damage.despite_damage():
        if account := tx.get(accounts.document(uid)):
            save(tx, account, game, replace(standings.load(tx, uid, game), score=score))


def take_back(tx: Transaction, uid: str, now: float) -> None:
    """Before a deletion. Nobody keeps what they had from an account that is new or was never established."""
    with damage.despite_damage():
        is_new = ratings.is_new(accounts.load(tx, uid).created, now)
        for game, standing in standings.by_game(tx, uid).items():
            for opponent, won in standing.conceded.items() if is_new or standing.needs else ():
                with damage.despite_damage():
                    if account := tx.get(accounts.document(opponent)):
                        save(tx, account, game, ratings.without(standings.load(tx, opponent, game), uid, won))


def best(reader: Reader, board: Leaderboard, most: int) -> Iterator[Placed]:
    """Equals share a place."""
    places: dict[int, int] = {}
    for place, entry in enumerate(islice(board.best_first(), most), 1):
        if found := _listed(reader, str(entry.uid), board.game):
            yield Placed(places.setdefault(entry.merit, place), *found)


def placed(reader: Reader, board: Leaderboard, uid: str) -> Placed | None:
    found = _listed(reader, uid, board.game)
    return found and Placed(board.place(found[1].merit or 0), *found)


def mend(store: Store, game: str, hour: int) -> None:
    """A leaderboard says nothing that the standings do not.

    A part that was deleted or put back from an old copy looks whole, so a few are checked each hour in turn.
    """
    damaged = Leaderboard(store, game).damaged
    for number in range(leaderboard.PARTS):
        part = leaderboard.document(game, number)
        if part.key in damaged or number % CHECK_HOURS == hour % CHECK_HOURS:
            uids = [str(uid) for uid in range(number, accounts.last_uid(store) + 1, leaderboard.PARTS)]
            rebuild = partial(_rebuild, game, part.key, uids)
            # A first look that is never committed takes no lock.
            rebuild(look := Transaction(store.read))
            if look.writes:
                store.transact(rebuild)


def _rebuild(game: str, key: str, uids: list[str], tx: Transaction) -> None:
    listed = (found for uid in paced(uids) if (found := _listed(tx, uid, game)))
    leaderboard.replace_part(tx, key, (Entry(done.merit or 0, int(one.uid)) for one, done in listed))


def _listed(reader: Reader, uid: str, game: str) -> tuple[Account, Standing] | None:
    with suppress(Damaged):
        account, standing = reader.get(accounts.document(uid)), standings.load(reader, uid, game)
        if account and not account.banned and standing.merit is not None:
            return account, standing
    return None
