"""What changes in a room without moving its version: quiet seats, the audience and the chat."""

from msgspec import Struct

from game.hall import chat
from game.hall.audience import Audience
from game.hall.hall import Hall
from game.hall.presence import PRESENT_SECONDS
from game.rooms import attendance, documents
from game.rooms.rules import seating
from game.rooms.rules.state import Room


class Live(Struct):
    away: list[bool]
    spectators: int
    chat: int
    reclaimable: list[int]
    """The seats that the code would give back to a guest."""


def of(hall: Hall, audience: Audience, room: Room, uid: str | None) -> Live | None:
    place, silence = documents.place(room.id), attendance.silence(hall, room, asking=uid)
    live = Live(
        [seconds > PRESENT_SECONDS for seconds in silence],
        audience.count(place, [player.uid for player in room.players]) if room.running else 0,
        chat.latest(hall.store, place),
        seating.reclaimable(room, silence),
    )
    return live if any(live.away) or live.spectators or live.chat else None
