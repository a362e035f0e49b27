"""The codes and the results of the process's rooms. Every call blocks."""

from collections.abc import Container

from game.hall import codes, results
from game.hall.damage import despite_damage
from game.hall.hall import Hall
from game.hall.people.notices import Notice
from game.hall.results import Result
from game.hall.scores import standings
from game.hall.upkeep import orphans
from game.mace.protocol import Rating
from game.mace.room import Ending
from game.mace.stored import NAME, PAGE, bookings, players
from game.matches import telling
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


def finish(hall: Hall, ending: Ending, record: str, at: float) -> list[Rating] | None:
    """The ratings, if they moved. It may be tried again after a failure, and counts the match once."""
    result = Result(
        id=record,
        game=NAME,
        at=at,
        players=ending.players,
        winner=ending.winner,
        reason=ending.reason,
        moves=ending.rounds,
        rateable=ending.winner is not None and ending.rounds > 0,
        casual=ending.is_casual,
        absent=ending.no_shows,
    )

    def settle(tx: Transaction) -> list[Rating] | None:
        if results.find(tx, record):
            return None
        changes = results.finish(tx, result)
        _tell_players(tx, ending, result)  # First, so that the origin finds them free.
        if ending.reserved is not None:
            with despite_damage():
                bookings.settle(hall, tx, ending.code, result)
        if changes is None:
            return None
        ratings = (standings.load(tx, player.uid, NAME).rating for player in result.players)
        return [Rating(*pair) for pair in zip(ratings, changes, strict=True)]

    return hall.store.transact(settle)


def _tell_players(tx: Transaction, ending: Ending, result: Result) -> None:
    for number, player in enumerate(ending.players):
        seat = players.load(tx, player.uid).seat
        # Or a crash before the next round would have them told that it was called off.
        if seat and (seat.code, seat.match) == (ending.code, ending.number):
            players.seat(tx, {player.uid: None})
        if number in ending.absent:
            opponent = ending.players[1 - number]
            notice = Notice(at=result.at, kind="ended", game=NAME, page=PAGE, opponents=(opponent,))
            players.tell(tx, player, telling.of_result(notice, result, player.uid, NAME))


def _is_ours(reader: Reader, key: str) -> bool:
    """A code that is booked is not the process's to release."""
    goal = reader.get(Document(key, codes.Destination))
    return goal is not None and goal.game == NAME and not reader.get(bookings.document(bookings.code_in(key)))
