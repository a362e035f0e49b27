"""What changes at a table without moving its version: quiet seats, the cue, the audience and the chat."""

from contextlib import suppress
from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.hall import chat
from game.hall.audience import Audience
from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.pool import attendance, tables
from game.pool.rules import deadlines
from game.pool.rules.shot import Pocket
from game.pool.rules.state import Table

Share = Annotated[float, Meta(ge=-1.001, le=1.001)]
Coordinate = Annotated[float, Meta(ge=-10_000, le=10_000)]


class Cue(Struct, frozen=True, kw_only=True):
    shot_id: int
    dx: Share
    dy: Share
    power: Annotated[float, Meta(ge=0, le=1)] = 0.0
    held: tuple[Coordinate, Coordinate] | None = None
    pocket: Pocket | None = None


class Live(Struct, omit_defaults=True):
    away_until: list[float | None] | None = None
    cue: Cue | None = None
    spectators: int = 0
    chat: int = 0


def aim(hall: Hall, table_id: int, uid: str, cue: Cue) -> None:
    table = attendance.visit(hall, table_id, uid)
    seat, running = table.seat_of(uid), table.running
    if seat is None:
        raise Refusal("not_seated")
    # One that a shot or the clock has overtaken is simply dropped.
    if running and running.turn == seat and cue.shot_id == running.next_shot:
        hall.presence.leave_note(tables.place(table.id), msgspec.json.encode((running.turns, cue)))
        hall.store.bell.ring([tables.place(table.id)])


def of(hall: Hall, audience: Audience, table: Table, uid: str | None) -> Live | None:
    place, heard, now = tables.place(table.id), attendance.heard(hall, table, asking=uid), hall.clock()
    away_until = [
        deadlines.seat_deadline(table, heard, index)
        if seat and table.kind != "computer" and not deadlines.is_present(heard[index], now)
        else None
        for index, seat in enumerate(table.seats)
    ]
    players = [seat.player.uid for seat in table.seats if seat]
    live = Live(
        away_until if any(away_until) else None,
        _cue(hall, table, uid),
        audience.count(place, players) if table.running else 0,
        chat.latest(hall.store, place),
    )
    return None if live == Live() else live


@lru_cache(maxsize=4096)
def topics(table_id: int) -> tuple[str, ...]:
    place = tables.place(table_id)
    return tables.document(table_id).key, chat.document(place).key, place


def _cue(hall: Hall, table: Table, uid: str | None) -> Cue | None:
    running = table.running
    if running is None or running.rolling or table.seat_of(uid) == running.turn:
        return None
    if intent := running.intent:
        stroke = intent.stroke
        return Cue(
            shot_id=running.next_shot, dx=stroke.dx, dy=stroke.dy, power=stroke.power, pocket=intent.pocket
        )
    if note := hall.presence.note(tables.place(table.id)):
        with suppress(msgspec.DecodeError):
            turns, cue = msgspec.json.decode(note, type=tuple[int, Cue])
            return cue if (turns, cue.shot_id) == (running.turns, running.next_shot) else None
    return None
