"""Who is in a room, and the deadlines that follow from time."""

from game.hall import uptime
from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.rooms import documents, saving
from game.rooms.rules import deadlines
from game.rooms.rules.state import Room, Seat
from game.store import Transaction


def silence(hall: Hall, room: Room, asking: str | None = None) -> list[float]:
    """For how long each seat has not been heard from. Whoever is `asking` is there, as is the computer."""

    def of(seat: Seat | None) -> float:
        if seat is None or seat.player.uid == asking or seat.player.kind == "computer":
            return 0.0
        heard = hall.presence.last_seen(documents.place(room.id), seat.player.uid)
        return hall.clock() - max(seat.since, heard)

    return [of(seat) for seat in room.seats]


def beat(hall: Hall, room: Room, uid: str | None) -> None:
    if uid:
        hall.presence.beat(documents.place(room.id), uid, hall.clock())


def is_ticking(room: Room) -> bool:
    return room.running is not None and room.running.clocks is not None


def time_in(hall: Hall, room: Room) -> float:
    """The hall's uptime, which only a room with a clock needs."""
    return uptime.read(hall) if room.terms.clock else 0.0


def is_due(hall: Hall, room: Room) -> bool:
    if is_ticking(room) and not uptime.keep(hall):
        return True
    time = time_in(hall, room)
    return deadlines.advance(room, time) is not room or _has_expired(hall, room, time)


def visit(hall: Hall, room_id: str, uid: str | None = None) -> Room:
    """Applies what is due, and only then counts the visitor as present. It locks only if something is due."""

    def apply(tx: Transaction) -> Room | None:
        before = documents.load(tx, room_id)
        time = time_in(hall, before)
        if (after := deadlines.advance(before, time)) is not before:
            return saving.save(hall, tx, before, after)
        if _has_expired(hall, before, time):
            saving.remove(hall, tx, before)
            return None
        return before

    stored = documents.load(hall.store, room_id)
    if is_ticking(stored):
        uptime.resume(hall)
    room = hall.store.transact(apply) if is_due(hall, stored) else stored
    if room is None:
        raise Refusal("no_such_room")
    beat(hall, room, uid)
    return room


def _has_expired(hall: Hall, room: Room, time: float) -> bool:
    if not deadlines.may_expire(room, hall.clock(), time):
        return False
    heard = (hall.presence.last_seen(documents.place(room.id), player.uid) for player in room.players)
    return hall.clock() - max(heard, default=0.0) >= deadlines.IDLE_SECONDS
