"""What is done to tables from outside a game. Each is a step of the caller's transaction."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from game.hall import chat, lost_pots
from game.hall.hall import Hall
from game.hall.player import NOBODY, Player
from game.hall.refusal import Refusal
from game.pool import attendance, tables
from game.pool.rules import seating
from game.pool.rules.state import Table, Terms
from game.store import Damaged, Transaction


def set_terms(hall: Hall, tx: Transaction, table_id: int, terms: Terms) -> None:
    table = tables.load(tx, table_id)
    if table.host:
        raise Refusal("no_such_table")
    tables.save(tx, table, replace(table, terms=terms), hall.clock())


def close(hall: Hall, tx: Transaction, table_id: int) -> None:
    """Deletes the table and its private copies. The stakes of their games go back, even if it is damaged."""
    now = hall.clock()
    try:
        table = tables.load(tx, table_id)
    except Damaged:
        lost_pots.refund(tx, lost_pots.find(hall.store, tables.game_prefix(table_id)), now)
        tx.delete(tables.document(table_id))
        chat.remove(tx, tables.place(table_id))
    else:
        tables.remove(tx, table, now)
    for copy in tables.readable(hall.store, tables.HOSTED):
        if copy.host and copy.host.origin == table_id and (current := _find(tx, copy.id)):
            tables.remove(tx, current, now)


def dismiss(hall: Hall, tx: Transaction, uid: str) -> None:
    def leave(table: Table) -> Table:
        table = attendance.advanced(hall, table, None)
        seat = table.seat_of(uid)
        return table if seat is None else seating.vacate(table, seat, "left", hall.clock())

    _change(hall, tx, _last_table(tx, uid), leave)
    with suppress(Damaged):
        if table := _find(tx, tx.get(tables.hosted_document(uid, "computer"))):
            tables.remove(tx, table, hall.clock())


def update_player(hall: Hall, tx: Transaction, player: Player) -> None:
    _change(hall, tx, _last_table(tx, player.uid), lambda table: seating.with_player(table, player))


def forget(hall: Hall, tx: Transaction, uid: str) -> None:
    """A table's last game and its chat name a player, however long ago they left."""

    def names_them(table: Table) -> bool:
        if table.last_match and any(player.uid == uid for player in table.last_match.players):
            return True
        try:
            return any(message.uid == uid for message in chat.since(hall, tables.place(table.id), 0))
        except Damaged:
            return True

    naming = {table.id for table in tables.everywhere(hall.store) if names_them(table)}
    for table_id in filter(None, naming | {_last_table(tx, uid)}):
        _change(hall, tx, table_id, lambda table: seating.with_player(table, Player(uid, NOBODY)))
        chat.forget(tx, tables.place(table_id), uid)
    if _last_table(tx, uid):
        tx.delete(tables.last_table_document(uid))


def _last_table(tx: Transaction, uid: str) -> int | None:
    with suppress(Damaged):
        return tx.get(tables.last_table_document(uid))
    return None


def _find(tx: Transaction, table_id: int | None) -> Table | None:
    """Nobody plays at a table that is gone or damaged, so such a one is passed over."""
    with suppress(Damaged, Refusal):
        return tables.load(tx, table_id) if table_id else None
    return None


def _change(hall: Hall, tx: Transaction, table_id: int | None, change: Callable[[Table], Table]) -> None:
    before = _find(tx, table_id)
    if before and (after := change(before)) != before:
        tables.save(tx, before, after, hall.clock())
