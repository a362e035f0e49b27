"""What changes in a room without moving its version: quiet seats, the audience and the chat."""

from msgspec import Struct

from game.hall import chat
from game.hall.audience import Audience
from game.hall.hall import Hall
from game.hall.silence import PRESENT_SECONDS
from game.rooms import documents, hearing, kinds
from game.rooms.rules.state import Room


class Live(Struct):
    away: list[bool]
    spectators: int
    chat: int
    reclaimable: list[int]
    """The seats that the code would give back to a guest."""


def of(hall: Hall, audience: Audience, room: Room, uid: str | None) -> Live | None:
    place, silence = documents.place(room.id), hearing.silence(hall, room, asking=uid)
    live = Live(
        [seconds > PRESENT_SECONDS for seconds in silence],
        audience.count(place, [player.uid for player in room.players]) if room.state == "playing" else 0,
        chat.latest(hall.store, place),
        kinds.of(room).reclaimable(room, silence),
    )
    return live if any(live.away) or live.spectators or live.chat else None
