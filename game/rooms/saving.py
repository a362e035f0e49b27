"""Every change to a room passes through `save`, which also moves the coins."""

from msgspec.structs import replace

from game.hall import chat, codes, results, stakes, uptime
from game.hall.hall import Hall
from game.hall.results import Result
from game.rooms import agenda, documents, records
from game.rooms.rules import play
from game.rooms.rules.state import Match, Room
from game.store import Transaction

RATED_FROM_PLY = 2
"""Both have moved, so both were there."""


def save(hall: Hall, tx: Transaction, before: Room | None, after: Room) -> Room:
    """Takes the stakes of a game that has begun, and settles one that has ended, however it did."""
    now, was_running = hall.clock(), before and before.running
    if was_running and not after.running:
        after = replace(after, match=_settle(tx, after, now))
    elif after.running and not was_running and after.terms.stake:
        uids = [player.uid for player in after.players]
        stakes.collect(tx, documents.pot_name(after), uids, after.terms.stake, now)
    agenda.follow(hall.store, tx, after.id, before, after)
    after = replace(after, version=after.version + 1, changed=now)
    tx.put(documents.document(after.id), after)
    return after


def remove(hall: Hall, tx: Transaction, room: Room) -> None:
    """With its code and chat. The stakes of its game go back."""
    if room.running:
        room = save(hall, tx, room, play.end(room, None, "abandoned", uptime.read(hall)))
    agenda.follow(hall.store, tx, room.id, room, None)
    tx.delete(documents.document(room.id))
    chat.remove(tx, documents.place(room.id))
    codes.release(tx, room.code)


def _settle(tx: Transaction, room: Room, now: float) -> Match:
    match = room.match
    assert match
    assert match.ending
    if not (match.moves or match.pot):
        return replace(match, record="")  # Nothing happened that could be kept.
    tx.put(records.document(match.record), records.Record(room.terms, match.moves, match.labels))
    result = Result(
        id=match.record,
        game=room.terms.game,
        account=documents.pot_name(room),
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
