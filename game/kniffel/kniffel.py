"""Kniffel as a kind of match."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.hall.live.moment import Now
from game.hall.player import Player
from game.hall.results import Result
from game.hall.upkeep import orphans
from game.kniffel import autoplay, directory, records, rules, solitaire, tokens, view
from game.kniffel.state import GAME, MOST_PLAYERS, Party
from game.matches import origins
from game.matches.rooms import IDLE_SECONDS, Live, RoomGame
from game.matches.rules.absence import SOLO_SECONDS, WAITING_SECONDS, Attendance, Policy
from game.matches.rules.state import Seat
from game.matches.views import Company
from game.store import Document, Reader, Transaction

GRACE_SECONDS = 33
"""A gap of 30 s, and the longest that the poll before it can have been held."""


class Wishes(Struct):
    """Kniffel's terms."""

    complete: bool = True
    """The whole card, rather than its upper half."""


class Kniffel(RoomGame[Party]):
    name = GAME
    scored = (GAME,)
    shape = Party
    status = staticmethod(view.status)

    def titles(self) -> list[str]:
        return [GAME]

    def title_of(self, title: str) -> str:
        return "Kniffel"

    def documents(self) -> dict[str, Any]:
        return {
            **super().documents(),
            "rooms/kniffel-strategy": solitaire.Packed,
            "rooms/kniffel/names/.+": directory.Entry,
            "rooms/kniffel/games/.+": records.Record,
            "rooms/kniffel/tokens/.+": tokens.Token,
            "rooms/kniffel/password": tokens.Password,
        }

    def listing(self) -> dict[str, dict[str, object]]:
        return {GAME: {**super().listing()[GAME], "games": directory.listed(self.hall.store)}}

    def heading(self, place: Party) -> tuple[str, bool]:
        return place.title, False

    def tidy(self) -> None:
        def is_orphan(reader: Reader, key: str) -> bool:
            entry = reader.get(Document(key, directory.Entry))
            return entry is not None and self.shelf.is_gone(reader, entry.room)

        super().tidy()
        orphans.remove(self.hall.store, {directory.FOLDER: is_orphan})
        tokens.remove_expired(self.hall)

    def terms_for_two(self, asked: origins.Terms) -> origins.Terms:
        return {**origins.unstaked(asked), "complete": origins.convert(asked, Wishes).complete}

    def open(self, tx: Transaction, players: Sequence[Player], terms: origins.Terms) -> Party:
        complete = origins.read(terms, Wishes, players, seats=(1, MOST_PLAYERS)).complete
        (room_id, code), now = self.new_names(tx), self.now()
        title = f"Kniffel {room_id[:8]}"
        party = Party(id=room_id, code=code, title=title, size=len(players), complete=complete, seats=())
        for player in players:
            party = rules.join(party, Seat(player=player, since=now.uptime), now.uptime)
        return party

    def policy(self, place: Party) -> Policy:
        seats = tuple(GRACE_SECONDS if seat.by_library else WAITING_SECONDS for seat in place.seats)
        if any(seat.by_library for seat in place.seats):
            return Policy(seats=seats, idle=IDLE_SECONDS, left_out=GRACE_SECONDS)
        if place.running and len(place.people) == 1:
            return Policy(deserted=SOLO_SECONDS, unlisted=WAITING_SECONDS if place.listed else inf)
        return Policy(seats=seats, deserted=WAITING_SECONDS, idle=IDLE_SECONDS, left_out=GRACE_SECONDS)

    def begin(self, place: Party, record: str, now: Now) -> Party:
        return rules.begin(place, place.creator or 0, record, self.hall.rng, now.uptime)

    def vacate(self, place: Party, seat: int, reason: str, now: Now) -> Party:
        return rules.leave(place, seat, now.uptime)

    def end(self, place: Party, winner: int | None, reason: str, now: Now) -> Party:
        """Everyone goes, and nobody wins by it."""
        return replace(place, seats=(), game=None, rematch=())

    def unlist(self, place: Party) -> Party:
        return replace(place, listed=False)

    def turn_ends(self, place: Party, here: Attendance) -> float:
        """An absent player keeps nobody waiting."""
        due, turn = autoplay.due_at(place), place.turn
        if turn is None or turn not in place.people:
            return due
        return min(due, max(place.since + autoplay.COMPUTER_SECONDS, here.held[turn] + GRACE_SECONDS))

    def live(self, place: Party, here: Attendance, company: Company) -> Live | None:
        live = super().live(place, here, company)
        if live is None or place.turn is None or not live.away[place.turn] or len(place.people) == 1:
            return live
        deadline = round(here.now.dated(self.turn_ends(place, here)), 1)
        return replace(live, deadline=deadline)

    def time_out(self, place: Party, here: Attendance) -> Party:
        play = autoplay.whole_turn if place.turn in place.people else autoplay.one_move
        return play(self.hall, place, here.now.uptime)

    def afresh(self, place: Party, now: Now) -> Party:
        return replace(place, since=now.uptime)

    def book(self, tx: Transaction, before: Party | None, after: Party) -> Party:
        directory.follow(tx, before, after)
        if before and before.running and after.state == "finished":
            records.keep(tx, after)
        if before and before.running:
            for seat in (seat for seat in before.people if after.seat_of(before.players[seat].uid) is None):
                records.keep_unfinished(self.hall, tx, before, seat)
            if after.origin and after.running and len(after.players) == 1 < len(before.players):
                # The last one may play on, but should not have to in order to win.
                left = origins.called_off(self.hall, GAME, after.players)
                origins.report(self.hall, tx, after.origin, replace(left, winner=0, reason="left"))
                return replace(after, origin=None)
        return after

    def discard(self, tx: Transaction, place: Party) -> None:
        directory.remove(tx, place)

    def record_keys(self, reader: Reader, record: str) -> Iterable[str]:
        return [records.document(record).key]

    def result(self, place: Party, now: Now) -> Result:
        return records.result(place, now.at)
