"""Who is at a table, and the deadlines that follow from it."""

from contextlib import suppress

from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.pool import saving, tables
from game.pool.rules import deadlines
from game.pool.rules.deadlines import Heard
from game.pool.rules.state import Table
from game.store import Transaction


def heard(hall: Hall, table: Table, asking: str | None = None) -> Heard:
    """Whoever is `asking` counts as heard just now."""

    def last_seen(uid: str) -> float:
        return hall.clock() if uid == asking else hall.presence.last_seen(tables.place(table.id), uid)

    first, second = [last_seen(seat.player.uid) if seat else 0.0 for seat in table.seats]
    # The computer is there exactly when its opponent is, so their game rests while they are away.
    return first, first if table.kind == "computer" else second


def beat(hall: Hall, table: Table, uid: str | None) -> None:
    if uid:
        hall.presence.beat(tables.place(table.id), uid, hall.clock())


def advanced(hall: Hall, table: Table, uid: str | None) -> Table:
    """The very same table if nothing is due."""
    return deadlines.advance(table, heard(hall, table), hall.clock(), table.seat_of(uid))


def is_due(hall: Hall, table: Table, uid: str | None) -> bool:
    return advanced(hall, table, uid) is not table or _has_expired(hall, table)


def visit(hall: Hall, table_id: int, uid: str | None = None) -> Table:
    """Applies what is due, and only then counts the visitor as present. It locks only if something is due."""

    def apply(tx: Transaction) -> Table | None:
        before = tables.load(tx, table_id)
        if _has_expired(hall, before):
            saving.remove(tx, before, hall.clock())
            return None
        after = advanced(hall, before, uid)
        return before if after is before else saving.save(tx, before, after, hall.clock())

    stored = tables.load(hall.store, table_id)
    table = hall.store.transact(apply) if is_due(hall, stored, uid) else stored
    if table is None:
        raise Refusal("no_such_table")
    beat(hall, table, uid)
    return table


def catch_up(hall: Hall, uid: str) -> None:
    """Advances the table that this player last sat at, without counting them as there."""
    if table_id := hall.store.get(tables.last_table_document(uid)):
        with suppress(Refusal):  # It may be gone.
            visit(hall, table_id)


def _has_expired(hall: Hall, table: Table) -> bool:
    if table.host is None:
        return False
    # Deleting a table removes its copies, but one may have been made in that very moment.
    origin = table.host.origin
    orphaned = origin is not None and hall.store.stamp(tables.document(origin).key) is None
    return orphaned or (not table.running and deadlines.is_idle(table, heard(hall, table), hall.clock()))
