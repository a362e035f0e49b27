"""Who is at a table, and the deadlines that follow from it."""

from game.hall.hall import Hall
from game.pool import tables
from game.pool.rules import deadlines
from game.pool.rules.deadlines import Heard
from game.pool.rules.state import Table
from game.store import Transaction


def heard(hall: Hall, table: Table) -> Heard:
    first, second = (
        hall.presence.last_seen(place(table), seat.player.uid) if seat else 0.0 for seat in table.seats
    )
    return first, second


def beat(hall: Hall, table: Table, uid: str | None) -> None:
    if uid:
        hall.presence.beat(place(table), uid, hall.clock())


def advanced(hall: Hall, table: Table, uid: str | None) -> Table:
    """The very same table if nothing is due."""
    return deadlines.advance(table, heard(hall, table), hall.clock(), table.seat_of(uid))


def visit(hall: Hall, table_id: int, uid: str | None = None) -> Table:
    """Applies what is due, and only then counts the visitor as present. It locks only if something is due."""

    def apply(tx: Transaction) -> Table:
        before = tables.load(tx, table_id)
        after = advanced(hall, before, uid)
        return before if after is before else tables.save(tx, before, after, hall.clock())

    table = tables.load(hall.store, table_id)
    if advanced(hall, table, uid) is not table:
        table = hall.store.transact(apply)
    beat(hall, table, uid)
    return table


def catch_up(hall: Hall, uid: str) -> None:
    """Advances the table that this player last sat at, without counting them as there."""
    table_id = hall.store.get(tables.last_table_document(uid))
    if table_id and hall.store.stamp(tables.document(table_id).key):
        visit(hall, table_id)


def resume(hall: Hall, table_id: int) -> None:
    def apply(tx: Transaction) -> None:
        table, now = tables.load(tx, table_id), hall.clock()
        if table.running:
            tables.save(tx, table, deadlines.afresh(table, now), now)

    hall.store.transact(apply)


def place(table: Table) -> str:
    return f"pool-{table.id}"
