"""Kniffel as a kind of match."""

from collections.abc import Sequence
from math import inf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.hall.live import uptime
from game.hall.player import Player
from game.hall.results import Result
from game.hall.upkeep import orphans
from game.kniffel import autoplay, directory, records, rules, solitaire, tokens, view
from game.kniffel.state import GAME, MOST_PLAYERS, Party
from game.matches import attendance, origins
from game.matches.rooms import IDLE_SECONDS, RoomGame
from game.matches.rules.absence import Attendance, Policy
from game.matches.rules.state import Now, Seat
from game.store import Document, Reader, Transaction

GRACE_SECONDS = 33
"""A gap of 30 s, and the longest that the poll before it can have been held."""


class Wishes(Struct):
    complete: bool = True


class Kniffel(RoomGame[Party]):
    name = GAME
    has_section = False
    scored = (GAME,)
    shape = Party
    status = staticmethod(view.status)

    def titles(self) -> list[str]:
        return [GAME]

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

    def is_ticking(self, place: Party) -> bool:
        return True

    def open(self, tx: Transaction, players: Sequence[Player], terms: origins.Terms) -> Party:
        complete = origins.read(terms, Wishes, players, seats=(1, MOST_PLAYERS)).complete
        (room_id, code), now = self.new_names(tx), self.now()
        title = f"Kniffel {room_id[:8]}"
        party = Party(id=room_id, code=code, title=title, size=len(players), complete=complete, seats=())
        for player in players:
            party = rules.join(party, Seat(player=player, since=now.at), now.uptime)
        return party

    def policy(self, place: Party) -> Policy:
        """Nobody could be heard from during an outage, so everyone's grace begins again after one."""
        resumed, held = uptime.resumed_at(self.hall), attendance.take(self, place).held
        return Policy(seats=tuple(GRACE_SECONDS + max(0, resumed - at) for at in held), idle=IDLE_SECONDS)

    def begin(self, place: Party, record: str, now: Now) -> Party:
        return rules.begin(place, place.creator or 0, record, self.hall.rng, now.uptime)

    def vacate(self, place: Party, seat: int, reason: str, now: Now) -> Party:
        return rules.leave(place, seat, now.uptime)

    def turn_ends(self, place: Party, here: Attendance) -> float:
        lost = place.since > here.now.uptime + 1
        return -inf if lost else here.now.at + autoplay.due_at(place) - here.now.uptime

    def time_out(self, place: Party, here: Attendance) -> Party:
        if place.since > here.now.uptime + 1:
            return self.afresh(place, here.now)
        play = autoplay.whole_turn if place.turn in place.people else autoplay.one_move
        return play(self.hall, place, here.now.uptime)

    def afresh(self, place: Party, now: Now) -> Party:
        return replace(place, since=now.uptime)

    def book(self, tx: Transaction, before: Party | None, after: Party) -> Party:
        directory.follow(tx, before, after)
        if before and before.running and after.state == "finished":
            records.keep(tx, after)
        return super().book(tx, before, after)

    def discard(self, tx: Transaction, place: Party) -> None:
        directory.remove(tx, place)
        super().discard(tx, place)

    def result(self, place: Party, now: Now) -> Result:
        return records.result(place, now.at)
