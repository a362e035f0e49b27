"""What is done to tables from outside a game. Each is a step of the caller's transaction."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from game.hall import chat, places
from game.hall.hall import Hall
from game.hall.player import NOBODY, Player
from game.hall.refusal import Refusal
from game.pool import attendance, saving, tables
from game.pool.rules import deadlines, seating
from game.pool.rules.state import Table, Terms
from game.store import Damaged, Transaction


def set_terms(hall: Hall, tx: Transaction, table_id: int, terms: Terms) -> None:
    table = tables.load(tx, table_id)
    if table.host:
        raise Refusal("no_such_table")
    saving.save(tx, table, replace(table, terms=terms), hall.clock())


def close(hall: Hall, tx: Transaction, table_id: int) -> None:
    """Deletes the table and its private copies. The stakes of their games go back, even if it is damaged."""
    now = hall.clock()
    try:
        table = tables.load(tx, table_id)
    except Damaged:
        document, prefix = tables.document(table_id), tables.pot_prefix(table_id)
        places.remove_damaged(hall, tx, document, tables.place(table_id), prefix)
    else:
        saving.remove(tx, table, now)
    for copy in tables.readable(hall.store, tables.HOSTED):
        if copy.host and copy.host.origin == table_id and (current := tables.find(tx, copy.id)):
            saving.remove(tx, current, now)


def dismiss(hall: Hall, tx: Transaction, uid: str) -> None:
    def leave(table: Table) -> Table:
        table = attendance.advanced(hall, table, None)
        seat = table.seat_of(uid)
        return table if seat is None else seating.vacate(table, seat, "left", hall.clock())

    _change(hall, tx, _last_table(tx, uid), leave)
    if table := tables.hosted(tx, uid, "computer"):
        with suppress(Damaged):
            saving.remove(tx, table, hall.clock())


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


def restart_turn(hall: Hall, tx: Transaction, table_id: int) -> None:
    table, now = tables.load(tx, table_id), hall.clock()
    if table.running:
        saving.save(tx, table, deadlines.afresh(table, now), now)


def _last_table(tx: Transaction, uid: str) -> int | None:
    with suppress(Damaged):
        return tx.get(tables.last_table_document(uid))
    return None


def _change(hall: Hall, tx: Transaction, table_id: int | None, change: Callable[[Table], Table]) -> None:
    before = tables.find(tx, table_id) if table_id else None
    if before and (after := change(before)) != before:
        saving.save(tx, before, after, hall.clock())
