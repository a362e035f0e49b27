"""Who is in a room, and the deadlines that follow from time."""

from game.hall.hall import Hall
from game.hall.live import uptime
from game.hall.refusal import Refusal
from game.rooms import documents, kinds, saving
from game.rooms.rules.state import Room
from game.store import Transaction


def beat(hall: Hall, room: Room, uid: str | None) -> None:
    if uid:
        hall.presence.beat(documents.place(room.id), uid, hall.clock())


def is_due(hall: Hall, room: Room) -> bool:
    return (room.is_ticking and not uptime.keep(hall)) or kinds.of(room).is_due(hall, room)


def visit(hall: Hall, room_id: str, uid: str | None = None) -> Room:
    """Applies what is due, and only then counts the visitor as present. It locks only if something is due."""

    def apply(tx: Transaction) -> Room | None:
        before = documents.load(tx, room_id)
        return saving.follow(hall, tx, before, kinds.of(before).advance(hall, before))

    stored = documents.load(hall.store, room_id)
    if stored.is_ticking:
        uptime.resume(hall)
    room = hall.store.transact(apply) if is_due(hall, stored) else stored
    if room is None:
        raise Refusal("no_such_room")
    beat(hall, room, uid)
    return room
