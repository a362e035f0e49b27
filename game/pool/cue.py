"""The shooter's cue, as the others see it move. It is a note beside the heartbeats, and never stored."""

from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.hall.hall import Hall
from game.pool.rules.shot import Pocket
from game.pool.rules.state import Table
from game.pool.tables import SHELF

Share = Annotated[float, Meta(ge=-1.001, le=1.001)]
Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]


class Cue(Struct, frozen=True, kw_only=True):
    """The shooter's cue. `dx` and `dy` are a unit vector."""

    shot_id: int
    dx: Share
    dy: Share
    power: Annotated[float, Meta(ge=0, le=1)] = 0.0
    held: tuple[Coordinate, Coordinate] | None = None
    """Where the cue ball is held."""
    pocket: Pocket | None = None


def aim(hall: Hall, table: Table, uid: str, cue: Cue) -> None:
    seat, running, channel = table.own_seat(uid), table.running, SHELF.channel(table.id)
    # One that a shot or the clock has overtaken is simply dropped.
    if running and running.turn == seat and cue.shot_id == running.next_shot:
        hall.presence.leave_note(channel, msgspec.json.encode((running.turns, cue)))
        hall.store.bell.ring([channel])


def seen_by(hall: Hall, table: Table, seat: int | None) -> Cue | None:
    running = table.running
    if running is None or running.rolling or seat == running.turn:
        return None
    if intent := running.intent:
        stroke = intent.stroke
        return Cue(
            shot_id=running.next_shot, dx=stroke.dx, dy=stroke.dy, power=stroke.power, pocket=intent.pocket
        )
    if note := hall.presence.note(SHELF.channel(table.id)):
        with suppress(msgspec.DecodeError):
            turns, cue = msgspec.json.decode(note, type=tuple[int, Cue])
            return cue if (turns, cue.shot_id) == (running.turns, running.next_shot) else None
    return None
