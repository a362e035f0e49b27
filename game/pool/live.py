"""What changes at a table without moving its version: quiet seats, the cue, the audience and the chat."""

from functools import lru_cache

from msgspec import Struct

from game.hall import chat
from game.hall.audience import Audience
from game.hall.hall import Hall
from game.pool import attendance, cue, tables
from game.pool.cue import Cue
from game.pool.rules import deadlines
from game.pool.rules.state import Table


class Live(Struct, omit_defaults=True):
    away_until: list[float | None] | None = None
    cue: Cue | None = None
    spectators: int = 0
    chat: int = 0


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
        cue.seen_by(hall, table, uid),
        audience.count(place, players) if table.running else 0,
        chat.latest(hall.store, place),
    )
    return None if live == Live() else live


@lru_cache(maxsize=4096)
def topics(table_id: int) -> tuple[str, ...]:
    place = tables.place(table_id)
    return tables.document(table_id).key, chat.document(place).key, place
