"""Pool as a kind of match."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from itertools import count, takewhile
from math import inf
from typing import Annotated, Any, cast

from msgspec import Meta
from msgspec.structs import replace

from game.hall.feed import Glance
from game.hall.live.moment import Now
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.hall.upkeep import orphans
from game.matches import origins, saving, settlement
from game.matches.kind import Think
from game.matches.rules.absence import PRESENT_SECONDS, SOLO_SECONDS, WAITING_SECONDS, Attendance, Policy
from game.matches.seated_game import SeatedGame
from game.matches.views import Company, Viewer
from game.pool import cue, opponent, records, tables, view
from game.pool.career import service as careers
from game.pool.career.stored import look
from game.pool.coach import reviews
from game.pool.rejections import REJECTIONS
from game.pool.rules import match, turn_clock
from game.pool.rules.disciplines import DISCIPLINES
from game.pool.rules.state import EndReason, Host, Seat, Table, Terms
from game.pool.wishes import Wish
from game.store import Damaged, Document, Reader, Transaction

FIRST_TABLE = Terms(name="Salon")  # A word of both languages.
RATED_FROM_SHOTS = 8
SHORTEST_TURN_SECONDS = 10
SEAT_SECONDS = 30
IDLE_SECONDS = 600
POLICY = Policy(seats=(SEAT_SECONDS, SEAT_SECONDS), deserted=600, unwilling=120, opponent=PRESENT_SECONDS)

_POINTER = re.compile(r"[0-9]+/pool\.json|pool/hosts/\w+-computer\.json")


class Pool(SeatedGame[Table]):
    name = "pool"
    has_section = True
    shape = Table
    shelf = tables.SHELF
    ids = tuple[Annotated[int, Meta(ge=1, lt=10**15)], ...]

    def titles(self) -> list[str]:
        return list(DISCIPLINES)

    def title_of(self, title: str) -> str:
        return DISCIPLINES[title].title

    def documents(self) -> dict[str, Any]:
        return {
            "pool/players/.+": self.ids,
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

    def is_listed(self, place: Table) -> bool:
        return place.kind == "public"

    def heading(self, place: Table) -> tuple[str, bool]:
        return place.terms.name, False

    def glance(self, name: str, uid: str | None) -> Glance | None:
        return self.glance_at(self.load(self.hall.store, int(name)), uid)

    def glanced_status(
        self, name: str, uid: str | None, live: object, translate: Callable[[str], str]
    ) -> object:
        return self.status(
            self.load(self.hall.store, int(name)), self.viewer(uid, translate), live, self.now()
        )

    def topics(self, name: str, uid: str | None) -> Collection[str]:
        return self.topics_of(int(name))

    def seated_at(self, reader: Reader, uid: str) -> Table | None:
        """Among people."""
        return next((table for table in self.of_player(reader, uid) if table.kind != "computer"), None)

    def check_free(self, reader: Reader, player: Player) -> None:
        """A player has one seat among people."""
        if other := self.seated_at(reader, player.uid):
            raise Refusal("seated_in_private" if other.host else "seated_elsewhere", table=other.terms.name)

    def tidy(self) -> None:
        def is_orphan(reader: Reader, key: str) -> bool:
            return self.shelf.is_gone(reader, str(reader.get(Document(key, int))))

        super().tidy()
        orphans.remove(self.hall.store, {tables.HOSTS: is_orphan})

    def upgrade(self, tx: Transaction, stored_format: int) -> None:
        """The players' lists take the place of format 1's pointers."""
        super().upgrade(tx, stored_format)
        for key in filter(_POINTER.fullmatch, self.hall.store.keys()):
            tx.delete(Document(key, bytes))

    def terms_for_two(self, asked: origins.Terms) -> origins.Terms:
        terms = self._terms(asked)
        named = (
            "equipment",
            "race_to",
            "turn_time",
            *(("cushions", "points") if terms.discipline == "carom" else ()),
        )
        return {
            "game": terms.discipline,
            "stake": terms.blind,
            **{name: getattr(terms, name) for name in named},
        }

    def timed(self, terms: origins.Terms, share: float) -> origins.Terms:
        seconds = self._terms(terms).turn_time
        return {**terms, "turn_time": max(min(seconds, SHORTEST_TURN_SECONDS), round(seconds * share))}

    def is_busy(self, reader: Reader, uid: str) -> bool:
        table = self.seated_at(reader, uid)
        return bool(table and table.running) or super().is_busy(reader, uid)

    def _terms(self, asked: origins.Terms) -> Terms:
        """What they leave open is as at the hall's first table."""
        house, wish = (
            tables.house_terms(self.hall.store),
            origins.convert({**asked, "discipline": asked["game"]}, Wish),
        )
        if wish.discipline == house.discipline:
            wish = replace(wish, equipment=wish.equipment or house.equipment)
        return replace(wish.terms(house), blind=house.blind if wish.stake is None else wish.stake, rated=True)

    def open(self, tx: Transaction, players: Sequence[Player], terms: origins.Terms) -> Table:
        """An unlisted table."""
        origins.read(terms, origins.Staked, players, seats=(2, 2))
        chosen = self._terms(terms)
        table = Table(id=tables.secret_id(self.hall.rng), terms=chosen, host=Host(uid=players[0].uid))
        for index, player in enumerate(players):
            self.stand_up(tx, player.uid)
            self.check_free(tx, player)
            table = table.with_seat(index, Seat(player=player, since=self.now().uptime))
        return table

    def stand_up(self, tx: Transaction, uid: str) -> None:
        """From a table where they are only waiting."""
        if (table := self.seated_at(tx, uid)) and not table.running:
            saving.save(self, tx, table, self.leave(table, table.own_seat(uid), self.now()), uid)

    def policy(self, place: Table) -> Policy:
        host = place.host
        if host is None:
            return POLICY
        # Deleting a table removes its copies, but one may have been made in that very moment.
        if host.origin and self.hall.store.stamp(self.shelf.document(host.origin).key) is None:
            return Policy(idle=-inf)
        if place.running:
            return Policy(deserted=SOLO_SECONDS) if place.kind == "computer" else POLICY
        if place.kind == "computer" or not place.people:
            return Policy(idle=IDLE_SECONDS)
        hosting = place.seat_of(host.uid)
        return POLICY._replace(
            seats=tuple(WAITING_SECONDS if seat == hosting else SEAT_SECONDS for seat in (0, 1))
        )

    def begin(self, place: Table, record: str, now: Now) -> Table:
        first, second = place.players
        begun = match.begin(place.terms, (first, second), place.match, self.hall.rng, now.uptime, record)
        cues = tuple(look(self.hall.store, player.uid).cue for player in place.players)
        return replace(place, match=replace(begun, cues=cues), fresh=False)

    def end(self, place: Table, winner: int | None, reason: str, now: Now) -> Table:
        assert place.running
        return replace(
            place, match=match.call_off(place.running, winner, cast("EndReason", reason), now.uptime)
        )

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
        return replace(place, match=match.afresh(place.running, now.uptime))

    def computer_is_due(self, place: Table, now: Now) -> bool:
        return opponent.is_due(place, now)

    def computer_move(self, place: Table, think: Think) -> Callable[[Table, Now], Table] | None:
        return opponent.next_step(place, think)

    def book(self, tx: Transaction, before: Table | None, after: Table) -> Table:
        if before and before.running and after.match and (after.match.pot or after.match.shots):
            return replace(after, match=records.seal(tx, after.match, self.now()))
        return after

    def note_result(self, tx: Transaction, result: Result) -> None:
        if result.moves:
            careers.count_game(tx, result)

    def discard(self, tx: Transaction, place: Table) -> None:
        if place.host:
            pointer = tables.private_document(place.host.uid)
            with suppress(Damaged):
                if tx.get(pointer) == place.id:
                    tx.delete(pointer)

    def export(self, uid: str) -> dict[str, object]:
        rejected = [one for one in REJECTIONS.entries(self.hall.store) if one.uid == uid]
        return {**super().export(uid), "rejected_reports": rejected}

    def exported(self, place: Table, uid: str) -> dict[str, object]:
        """The status has only the last shot of a running game."""
        running, store = place.running, self.hall.store
        keys = self.record_keys(store, running.record) if running else ()
        sealed = filter(None, (store.get(Document(key, records.Segment)) for key in keys))
        waiting = (
            [replace(shot, at=self.now().dated(shot.at)) for shot in running.unsealed] if running else []
        )
        shots = [*(shot for segment in sealed for shot in segment.shots), *waiting]
        return {**super().exported(place, uid), "shots": shots}

    def record_keys(self, reader: Reader, record: str) -> Iterable[str]:
        keys = (records.document(record, number).key for number in count(1))
        yield from takewhile(lambda key: reader.get(Document(key, bytes)) is not None, keys)
        yield from reviews.keys(reader, record)

    def result(self, place: Table, now: Now) -> Result:
        """A game of 9-ball or carom can be played out in very few shots."""
        played = place.match
        assert played
        is_short = played.outcome and played.outcome.reason in ("nine_potted", "points")
        result = settlement.result_of(place, now, 1 if is_short else RATED_FROM_SHOTS)
        return replace(result, racks=played.score.games) if played.terms.race_to > 1 else result

    def live(self, place: Table, here: Attendance, company: Company) -> view.Live | None:
        return view.live(place, self.policy, here, cue.seen_by(self.hall, place, here.visitor), company)

    def status(self, place: Table, viewer: Viewer, live: Any, now: Now) -> view.Status:  # noqa: ANN401
        return view.status(place, viewer, live, POLICY, now)
