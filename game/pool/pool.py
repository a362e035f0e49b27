"""Pool as the hall sees it: a game for the lobby, the sweeper and the audit, and a feed for the poll gate."""

from collections.abc import Iterable
from functools import partial

from game.hall import damage, engagements
from game.hall.audience import Audience
from game.hall.engagements import Engagement
from game.hall.feed import Glance
from game.hall.hall import Game, Hall, Overview
from game.hall.player import Player
from game.pool import attendance, live, management, opponent, orphans, tables, view
from game.pool.rules.state import Table, Terms
from game.store import Document, Transaction
from game.store.snapshot import Snapshot

FIRST_TABLE = Terms(name="Salon")  # A word of both languages.


class Pool(Game):
    name = "pool"
    has_section = True

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._audience = Audience(hall)

    def titles(self) -> list[str]:
        return [self.name]

    def install(self, tx: Transaction) -> None:
        tables.create(tx, FIRST_TABLE)

    def listing(self) -> list[view.Summary]:
        return [view.summary(table) for table in self._up_to_date(tables.readable(self._hall.store))]

    def engagements(self, uid: str) -> list[Engagement]:
        def seated(table: Table) -> Engagement:
            players = [seat.player for seat in table.seats if seat]
            to_move = table.running.players[table.running.turn] if table.running else None
            return engagements.seated(self.name, f"/pool/{table.id}", players, uid, to_move)

        store = self._hall.store
        theirs = filter(None, (tables.seated_at(store, uid), tables.against_computer(store, uid)))
        return [seated(table) for table in self._up_to_date(theirs) if table.seat_of(uid) is not None]

    def sweep(self) -> None:
        self._up_to_date(tables.everywhere(self._hall.store))

    def tidy(self) -> None:
        orphans.remove(self._hall.store)

    def catch_up(self, uid: str) -> None:
        attendance.catch_up(self._hall, uid)

    def resume(self) -> None:
        for table in tables.everywhere(self._hall.store):
            self._hall.store.transact(partial(management.restart_turn, self._hall, table_id=table.id))

    def overviews(self) -> list[Overview]:
        def overview(table: Table) -> Overview:
            playing, pot = (table.running.players, table.running.pot) if table.running else ((), 0)
            return Overview(table.id, tables.place(table.id), table.terms.name, playing, pot)

        return [overview(table) for table in self._up_to_date(tables.everywhere(self._hall.store))]

    def staked(self, tx: Transaction, uid: str) -> int:
        table = tables.seated_at(tx, uid)
        return table.running.terms.blind if table and table.running else 0

    def dismiss(self, tx: Transaction, uid: str) -> None:
        management.dismiss(self._hall, tx, uid)

    def update_player(self, tx: Transaction, player: Player) -> None:
        management.update_player(self._hall, tx, player)

    def forget(self, tx: Transaction, uid: str) -> None:
        management.forget(self._hall, tx, uid)

    def holds_pot(self, key: str) -> bool:
        return tables.KEY.fullmatch(key) is not None

    def pots(self, snapshot: Snapshot, key: str) -> dict[str, int]:
        table = snapshot.get(Document(key, Table))
        if table is None or table.last_match is None:
            return {}
        return {tables.pot_name(table.id, table.last_match): table.last_match.pot}

    def glance(self, name: str, uid: str | None) -> Glance | None:
        hall = self._hall
        table = tables.load(hall.store, int(name))
        if attendance.is_due(hall, table, uid) or opponent.is_due(table, uid, hall.clock()):
            return None
        attendance.beat(hall, table, uid)
        return Glance(table.version, self.live_state(table, uid))

    def topics(self, name: str) -> Iterable[str]:
        return live.topics(int(name))

    def live_state(self, table: Table, uid: str | None) -> live.Live | None:
        return live.of(self._hall, self._audience, table, uid)

    def _up_to_date(self, stored: Iterable[Table]) -> list[Table]:
        def advance(table: Table) -> Table:
            return (
                attendance.visit(self._hall, table.id)
                if attendance.is_due(self._hall, table, None)
                else table
            )

        return damage.up_to_date(stored, advance)
