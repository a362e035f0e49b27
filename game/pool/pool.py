"""Pool as the hall sees it: a game for the lobby, the sweeper and the audit, and a feed for the poll gate."""

import logging

from game.hall.feed import Glance
from game.hall.hall import Hall, Room
from game.hall.player import Player
from game.pool import attendance, management, tables, view
from game.pool.rules.state import Table, Terms
from game.store import Document, StoreError, Transaction
from game.store.snapshot import Snapshot

FIRST_TABLE = Terms(name="Classic")

log = logging.getLogger(__name__)


class Pool:
    name = "pool"

    def __init__(self, hall: Hall) -> None:
        self._hall = hall

    def install(self, tx: Transaction) -> None:
        tables.create(tx, FIRST_TABLE)

    def listing(self) -> list[view.Summary]:
        return [view.summary(self._up_to_date(table)) for table in tables.readable(self._hall.store)]

    def sweep(self) -> None:
        for table in tables.readable(self._hall.store):
            self._up_to_date(table)

    def catch_up(self, uid: str) -> None:
        try:
            attendance.catch_up(self._hall, uid)
        except StoreError as error:
            log.error("%s", error)

    def resume(self) -> None:
        for table in tables.readable(self._hall.store):
            attendance.resume(self._hall, table.id)

    def rooms(self) -> list[Room]:
        def room(table: Table) -> Room:
            playing, pot = (table.running.players, table.running.pot) if table.running else ((), 0)
            return Room(table.id, attendance.place(table), table.terms.name, playing, pot)

        return [room(self._up_to_date(table)) for table in tables.readable(self._hall.store)]

    def dismiss(self, tx: Transaction, uid: str) -> None:
        management.dismiss(self._hall, tx, uid)

    def update_player(self, tx: Transaction, player: Player) -> None:
        management.update_player(self._hall, tx, player)

    def forget(self, tx: Transaction, uid: str) -> None:
        management.forget(self._hall, tx, uid)

    def holds_pot(self, key: str) -> bool:
        return key.startswith(tables.FOLDER + "/") and key.endswith(".json")

    def pots(self, snapshot: Snapshot, key: str) -> dict[str, int]:
        table = snapshot.get(Document(key, Table))
        if table is None or table.last_match is None:
            return {}
        return {tables.game_name(table.id, table.last_match): table.last_match.pot}

    def glance(self, name: str, uid: str | None) -> Glance | None:
        hall = self._hall
        table = tables.load(hall.store, int(name))
        if attendance.advanced(hall, table, uid) is not table:
            return None
        attendance.beat(hall, table, uid)
        return Glance(table.version, view.live(table, attendance.heard(hall, table), hall.clock()))

    def version(self, name: str) -> int | None:
        table = self._hall.store.get(tables.document(int(name)))
        return table.version if table else None

    def _up_to_date(self, table: Table) -> Table:
        if attendance.advanced(self._hall, table, None) is table:
            return table
        try:
            return attendance.visit(self._hall, table.id)
        except StoreError as error:
            log.error("%s", error)
            return table
