"""Pool as a kind of match."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from math import inf
from typing import Any, cast

from msgspec.structs import replace

from game.hall.feed import Glance
from game.hall.player import Player
from game.hall.results import Result
from game.hall.upkeep import orphans
from game.matches import origins, saving
from game.matches.kind import Think
from game.matches.rules.absence import PRESENT_SECONDS, Attendance, Policy
from game.matches.rules.state import Now
from game.matches.seated_game import SeatedGame
from game.matches.views import Company, Viewer
from game.pool import cue, opponent, records, tables, view
from game.pool.rejections import REJECTIONS
from game.pool.rules import match, turn_clock
from game.pool.rules.state import EndReason, Host, Seat, Table, Terms
from game.store import Damaged, Document, Reader, Transaction

FIRST_TABLE = Terms(name="Salon")  # A word of both languages.
RATED_FROM_SHOTS = 8
SEAT_SECONDS = 30
HOST_SECONDS = 600
"""A host switches apps to send the link, and their browser stops polling meanwhile."""
IDLE_SECONDS = 600
POLICY = Policy(seats=(SEAT_SECONDS, SEAT_SECONDS), deserted=600, unwilling=120, opponent=PRESENT_SECONDS)


class Pool(SeatedGame[Table]):
    name = "pool"
    has_section = True
    shape = Table
    shelf = tables.SHELF

    def titles(self) -> list[str]:
        return [self.name]

    def documents(self) -> dict[str, Any]:
        return {
            "[0-9]+/pool": int,
            "pool/tables/.+": Table,
            "pool/hosted/.+": Table,
            "pool/hosts/.+": int,
            "pool/games/.+": records.Segment,
            "pool/rejected": REJECTIONS.document.shape,
        }

    def install(self, tx: Transaction) -> None:
        tables.create(tx, FIRST_TABLE)

    def listing(self) -> list[view.Summary]:
        return [view.summary(table) for table in self.up_to_date(self.everywhere(tables.PUBLIC))]

    def heading(self, place: Table) -> tuple[str, bool]:
        return place.terms.name, False

    def glance(self, name: str, uid: str | None) -> Glance | None:
        return self.glance_at(self.load(self.hall.store, int(name)), uid)

    def topics(self, name: str) -> Iterable[str]:
        return self.topics_of(int(name))

    def of_player(self, reader: Reader, uid: str) -> list[Table]:
        return self.own((tables.seated_at(reader, uid), tables.hosted(reader, uid, "computer")))

    def tidy(self) -> None:
        def is_orphan(reader: Reader, key: str) -> bool:
            return self.shelf.is_gone(reader, str(reader.get(Document(key, int))))

        super().tidy()
        orphans.remove(self.hall.store, {tables.HOSTS: is_orphan})

    def forget(self, tx: Transaction, uid: str) -> None:
        super().forget(tx, uid)
        tx.delete(tables.last_table_document(uid))

    def open(self, tx: Transaction, players: Sequence[Player], terms: origins.Terms) -> Table:
        """An unlisted table on the terms of the hall's first, but for the stake."""
        house = tables.house_terms(self.hall.store)
        blind = origins.read(terms, origins.Staked, players, seats=(2, 2)).stake
        chosen = house if blind is None else replace(house, blind=blind, min_balance=0)
        table = Table(id=tables.secret_id(self.hall.rng), terms=chosen, host=Host(uid=players[0].uid))
        for index, player in enumerate(players):
            self.stand_up(tx, player.uid)
            tables.claim_seat(tx, table, player)
            table = table.with_seat(index, Seat(player=player, since=self.hall.clock()))
        return table

    def stand_up(self, tx: Transaction, uid: str) -> None:
        """From a table where they are only waiting."""
        if (table := tables.seated_at(tx, uid)) and not table.running:
            saving.save(self, tx, table, self.leave(table, table.own_seat(uid), self.now()))

    def policy(self, place: Table) -> Policy:
        host = place.host
        if host is None:
            return POLICY
        # Deleting a table removes its copies, but one may have been made in that very moment.
        if host.origin and self.hall.store.stamp(self.shelf.document(host.origin).key) is None:
            return Policy(idle=-inf)
        if place.running:
            return POLICY
        if place.kind == "computer" or not place.people:
            return Policy(idle=IDLE_SECONDS)
        hosting = place.seat_of(host.uid)
        return POLICY._replace(
            seats=tuple(HOST_SECONDS if seat == hosting else SEAT_SECONDS for seat in (0, 1))
        )

    def begin(self, place: Table, record: str, now: Now) -> Table:
        first, second = place.players
        begun = match.begin(place.terms, (first, second), place.match, self.hall.rng, now.at, record)
        return replace(place, match=begun, fresh=False)

    def end(self, place: Table, winner: int | None, reason: str, now: Now) -> Table:
        assert place.running
        return replace(place, match=match.call_off(place.running, winner, cast("EndReason", reason), now.at))

    def vacate(self, place: Table, seat: int, reason: str, now: Now) -> Table:
        """In a game, the player who stays wins."""
        return (self.end(place, 1 - seat, reason, now) if place.running else place).with_seat(seat, None)

    def turn_ends(self, place: Table, here: Attendance) -> float:
        assert place.running
        return turn_clock.turn_ends(place, place.running)

    def time_out(self, place: Table, here: Attendance) -> Table:
        assert place.running
        return replace(place, match=turn_clock.time_out(place, place.running, here))

    def afresh(self, place: Table, now: Now) -> Table:
        assert place.running
        return replace(place, match=match.restart_clock(place.running, now.at))

    def computer_is_due(self, place: Table, now: Now) -> bool:
        return opponent.is_due(place, now)

    def computer_move(self, place: Table, think: Think) -> Callable[[Table, Now], Table] | None:
        return opponent.next_step(place, think)

    def book(self, tx: Transaction, before: Table | None, after: Table) -> Table:
        if before and before.running and after.match and (after.match.pot or after.match.shots):
            return replace(after, match=records.seal(tx, after.match))
        return after

    def discard(self, tx: Transaction, place: Table) -> None:
        if place.host:
            pointer = tables.hosted_document(place.host.uid, place.kind)
            with suppress(Damaged):
                if tx.get(pointer) == place.id:
                    tx.delete(pointer)

    def result(self, place: Table, now: Now) -> Result:
        return saving.result_of(place, now, RATED_FROM_SHOTS)

    def live(self, place: Table, here: Attendance, company: Company) -> view.Live | None:
        return view.live(
            place, self.policy(place), here, cue.seen_by(self.hall, place, here.visitor), company
        )

    def status(self, place: Table, viewer: Viewer, live: Any, now: Now) -> view.Status:  # noqa: ANN401
        return view.status(place, viewer, live, POLICY, now)
