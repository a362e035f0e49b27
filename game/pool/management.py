"""What is done to tables from outside a game. Each is a step of the caller's transaction."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from game.hall import lost_pots
from game.hall.hall import Hall
from game.hall.player import NOBODY, Player
from game.hall.refusal import Refusal
from game.pool import attendance, tables
from game.pool.rules import match, seating
from game.pool.rules.state import Table, Terms
from game.store import Damaged, Transaction


def set_terms(hall: Hall, tx: Transaction, table_id: int, terms: Terms) -> None:
    table = tables.load(tx, table_id)
    tables.save(tx, table, replace(table, terms=terms), hall.clock())


def close(hall: Hall, tx: Transaction, table_id: int) -> None:
    """Deletes the table. The stakes of its game go back, even if it cannot be read."""
    now = hall.clock()
    try:
        table = tables.load(tx, table_id)
    except Damaged:
        lost_pots.refund(tx, lost_pots.find(hall.store, tables.game_prefix(table_id)), now)
    else:
        if table.running:
            ended = match.call_off(table.running, None, "table_closed", now)
            tables.save(tx, table, replace(table, last_match=ended), now)
    tx.delete(tables.document(table_id))


def dismiss(hall: Hall, tx: Transaction, uid: str) -> None:
    def leave(table: Table) -> Table:
        table = attendance.advanced(hall, table, None)
        seat = table.seat_of(uid)
        return table if seat is None else seating.vacate(table, seat, "left", hall.clock())

    _change(hall, tx, _last_table(tx, uid), leave)


def update_player(hall: Hall, tx: Transaction, player: Player) -> None:
    _change(hall, tx, _last_table(tx, player.uid), lambda table: seating.with_player(table, player))


def forget(hall: Hall, tx: Transaction, uid: str) -> None:
    """A table names the players of its last game, however long ago they left."""
    naming = {
        table.id
        for table in tables.readable(hall.store)
        if table.last_match and any(player.uid == uid for player in table.last_match.players)
    }
    for table_id in naming | {_last_table(tx, uid)}:
        _change(hall, tx, table_id, lambda table: seating.with_player(table, Player(uid, NOBODY)))
    if _last_table(tx, uid):
        tx.delete(tables.last_table_document(uid))


def _last_table(tx: Transaction, uid: str) -> int | None:
    with suppress(Damaged):
        return tx.get(tables.last_table_document(uid))
    return None


def _change(hall: Hall, tx: Transaction, table_id: int | None, change: Callable[[Table], Table]) -> None:
    """Nobody plays at a table that is gone or damaged, so such a one is passed over."""
    if table_id is None:
        return
    try:
        before = tables.load(tx, table_id)
    except (Damaged, Refusal):
        return
    if (after := change(before)) != before:
        tables.save(tx, before, after, hall.clock())
