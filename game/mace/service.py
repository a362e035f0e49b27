"""All that the duel keeps in the store: codes and results. Every call blocks."""

from collections.abc import Container

from game.hall import codes, results
from game.hall.hall import Hall
from game.hall.results import Result
from game.hall.scores import standings
from game.hall.upkeep import orphans
from game.mace import bookings
from game.mace.bookings import NAME
from game.mace.protocol import Rating
from game.store import Document, Reader, Transaction


def issue_code(hall: Hall) -> str:
    destination = codes.Destination(NAME, "", by_code=True)
    return hall.store.transact(lambda tx: codes.issue(tx, hall.rng, destination))


def release_code(hall: Hall, code: str) -> None:
    def release(tx: Transaction) -> None:
        if _is_ours(tx, f"codes/{code}.json"):
            codes.release(tx, code)

    hall.store.transact(release)


def release_codes(hall: Hall, keep: Container[str]) -> None:
    def is_stale(reader: Reader, key: str) -> bool:
        return bookings.code_in(key) not in keep and _is_ours(reader, key)

    orphans.remove(hall.store, {"codes": is_stale})


def finish(hall: Hall, result: Result, code: str) -> list[Rating] | None:
    """The ratings, if they moved. It may be tried again after a failure, and counts the match once."""

    def settle(tx: Transaction) -> list[Rating] | None:
        if results.find(tx, result.id):
            return None
        changes = results.finish(tx, result)
        bookings.settle(hall, tx, code, result)
        if changes is None:
            return None
        ratings = (standings.load(tx, player.uid, NAME).rating for player in result.players)
        return [Rating(*pair) for pair in zip(ratings, changes, strict=True)]

    return hall.store.transact(settle)


def _is_ours(reader: Reader, key: str) -> bool:
    """A code that is booked is not the process's to release."""
    goal = reader.get(Document(key, codes.Destination))
    return goal is not None and goal.game == NAME and not bookings.holders(reader, bookings.code_in(key))
