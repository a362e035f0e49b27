"""The kind of room in which two play at a board: flags, stakes and rated results."""

from msgspec.structs import replace

from game.hall import results, stakes
from game.hall.hall import Hall, Overview
from game.hall.live import uptime
from game.hall.results import Result
from game.rooms import documents, hearing, records
from game.rooms.rules import deadlines, duel, play, seating
from game.rooms.rules.state import Duel, Match
from game.store import Transaction

RATED_FROM_PLY = 2
"""Both have moved, so both were there."""


def time_in(hall: Hall, room: Duel) -> float:
    """The hall's uptime, which only a room with a clock needs."""
    return uptime.read(hall) if room.terms.clock else 0.0


class Duels:
    def is_due(self, hall: Hall, room: Duel) -> bool:
        return self.advance(hall, room) is not room

    def due_in(self, hall: Hall, room: Duel) -> float | None:
        return deadlines.until_flag(room, time_in(hall, room))

    def advance(self, hall: Hall, room: Duel) -> Duel | None:
        time = time_in(hall, room)
        if (after := deadlines.advance(room, time)) is not room:
            return after
        return (
            None
            if deadlines.may_expire(room, hall.clock(), time) and hearing.is_deserted(hall, room)
            else room
        )

    def afresh(self, hall: Hall, room: Duel) -> Duel:
        return deadlines.afresh(room, time_in(hall, room))

    def dismiss(self, hall: Hall, room: Duel, seat: int) -> Duel | None:
        if not room.running:
            return None
        time = time_in(hall, room)
        after = deadlines.advance(room, time)
        return duel.resign(after, seat, time) if after.running else after

    def reclaimable(self, room: Duel, silence: list[float]) -> list[int]:
        return seating.reclaimable(room, silence)

    def book(self, hall: Hall, tx: Transaction, before: Duel | None, after: Duel) -> Duel:
        """Takes the stakes of a game that has begun, and settles one that has ended, however it did."""
        now, was_running = hall.clock(), before and before.running
        if was_running and not after.running:
            return replace(after, match=_settle(tx, after, now))
        if after.running and not was_running and after.terms.stake:
            uids = [player.uid for player in after.players]
            stakes.collect(tx, documents.pot_name(after), uids, after.terms.stake, now)
        return after

    def close(self, hall: Hall, tx: Transaction, room: Duel) -> None:
        """The stakes of its game go back."""
        if room.running:
            _settle(tx, play.end(room, None, "abandoned", uptime.read(hall)), hall.clock())

    def overview(self, room: Duel) -> Overview:
        playing, pot = (room.players, room.running.pot) if room.running else ((), 0)
        title = room.terms.engine.title
        return Overview(room.id, documents.place(room.id), title, playing, pot, translate=True)


def _settle(tx: Transaction, room: Duel, now: float) -> Match:
    match = room.match
    assert match
    assert match.ending
    if not (match.moves or match.pot):
        return replace(match, record="")  # Nothing happened that could be kept.
    tx.put(records.document(match.record), records.Record(room.terms, match.moves, match.labels))
    result = Result(
        id=match.record,
        game=room.terms.game,
        pot_name=documents.pot_name(room),
        at=now,
        players=room.players,
        winner=match.ending.winner,
        reason=match.ending.reason,
        pot=match.pot,
        moves=len(match.moves),
        rateable=len(match.moves) >= RATED_FROM_PLY and match.ending.reason != "abandoned",
        casual=not room.terms.rated,
    )
    return replace(match, pot=0, ending=replace(match.ending, ratings=results.finish(tx, result)))
