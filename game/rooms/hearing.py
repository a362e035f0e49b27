"""When a room's players were last heard from."""

from game.hall.hall import Hall
from game.rooms import documents
from game.rooms.rules.deadlines import IDLE_SECONDS
from game.rooms.rules.state import Room, Seat


def silence(hall: Hall, room: Room, asking: str | None = None) -> list[float]:
    """For how long each seat has not been heard from. Whoever is `asking` is there, as is the computer."""

    def of(seat: Seat | None) -> float:
        if seat is None or seat.player.uid == asking or seat.player.kind == "computer":
            return 0.0
        heard = hall.presence.last_seen(documents.place(room.id), seat.player.uid)
        return hall.clock() - max(seat.since, heard)

    return [of(seat) for seat in room.seats]


def is_deserted(hall: Hall, room: Room) -> bool:
    heard = (hall.presence.last_seen(documents.place(room.id), player.uid) for player in room.players)
    return hall.clock() - max(heard, default=0.0) >= IDLE_SECONDS
