"""Two seats and their match. It counts time in ticks, and touches neither clock nor store."""

import random
from math import inf
from typing import Any, NamedTuple

import msgspec

from game.hall.people import accounts
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.mace import protocol
from game.mace.peer import Peer
from game.mace.rules import match as rules
from game.mace.rules import sparring
from game.mace.rules.arena import TICK_RATE
from game.mace.seat import PARTNER, Seat
from game.mace.spectators.stands import Stands
from game.mace.stored.bookings import Billing
from game.mace.stored.players import Sitting
from game.matches.rules.absence import WAITING_SECONDS

RETURN_TICKS = 15 * TICK_RATE
WAITING_RETURN_TICKS = WAITING_SECONDS * TICK_RATE
"""Before a match and in sparring there is more time, since no person stands in the arena meanwhile."""
IDLE_TICKS = 1800 * TICK_RATE
AFTERMATH_TICKS = 10 * TICK_RATE
"""Whoever goes missing or gives up so soon after a stall is taken to have been put out by it."""
WAY_BACK_TICKS = 10 * TICK_RATE
"""Nobody loses by absence unless the hall has had tickets for them for so long."""
PAUSES = 3
"""For each player and match. After that the match goes on while they are away."""
QUEUED_INPUTS = 30
CALLED_OFF = "abandoned"


class Ending(NamedTuple):
    players: tuple[Player, ...]
    winner: int | None
    reason: str
    rounds: int
    code: str
    number: int = 1
    is_casual: bool = False
    absent: tuple[int, ...] = ()
    """The seats that did not see it end."""
    reserved: str | None = None
    """For a booked match, the id that its result is to have."""
    no_shows: tuple[int, ...] = ()
    """The seats that never saw a match which was called off."""


class Reservation(NamedTuple):
    players: tuple[Player, ...]
    record: str


class Room:
    def __init__(self, code: str | None, host: Peer, stands: Stands, reserved: Reservation | None) -> None:
        """Without a code it is for sparring."""
        self.code = code
        self.address = host.ticket.address
        self.booked = reserved.players if reserved else ()
        """Whom each seat is kept for, until their match has ended."""
        self._billing = Billing(code, reserved.record) if code and reserved else None
        self._stands = stands
        self.seats: list[Seat | None] = [None, None if code else Seat(PARTNER, None)]
        self.level = sparring.USUAL_LEVEL
        """The sparring partner's."""
        self.match: rules.Match | None = None
        self.is_running = False
        self.number = 0
        """Of the match: 1 for the first."""
        self.ratings: list[protocol.Rating] | None = None
        self.endings: list[Ending] = []
        """For the caller to take."""
        self._rng = random.Random()
        self._idle = 0
        self._since_stall = self._since_lockout = inf
        self._is_casual = False
        self._no_shows: tuple[int, ...] = ()
        self.admit(host)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat and seat.player is not PARTNER]

    @property
    def is_over(self) -> bool:
        return self.match is not None and not self.is_running

    @property
    def worth(self) -> tuple[bool, ...]:
        """Of a player's two rooms, the one with more is kept."""
        return not self.is_over, self.code is not None, self.is_running

    def check_admits(self) -> None:
        if None not in self.seats:
            raise Refusal("full")
        if self.match:  # Whoever has stayed is looking at its result, and has asked for no other.
            raise Refusal("no_room")

    def admit(self, peer: Peer) -> None:
        uids = [player.uid for player in self.booked]
        number = uids.index(peer.uid) if uids else self.seats.index(None)
        self.seats[number] = Seat(self.booked[number] if uids else peer.ticket.player, peer)
        self._begin_if_ready()

    def reconnect(self, peer: Peer) -> None:
        """The seat keeps its name, whatever the new ticket says."""
        number, seat = self._find(peer.uid)
        if self.match:
            self.match = rules.rejoin(self.match, number)
        seat.peer, seat.last_seq, seat.wants_rematch = peer, -1, False
        seat.inputs.clear()
        self._welcome(seat)

    def disconnect(self, uid: str) -> None:
        _, seat = self._find(uid)
        seat.drops += seat.is_present
        seat.peer, seat.wants_rematch = None, False
        self.announce()

    def attend(self, uid: str) -> None:
        """Their page has been hidden, or is shown again."""
        _, seat = self._find(uid)
        if seat.is_present:
            self._welcome(seat)
        else:
            seat.drops += 1
            seat.wants_rematch = False
            self.announce()

    def hand_over(self, guest: str, player: Player) -> None:
        """The account comes by a connection of its own, and has the full time for that."""
        _, seat = self._find(guest)
        seat.player, seat.peer, seat.away, seat.wants_rematch = player, None, 0, False
        self.booked = tuple(player if one.uid == guest else one for one in self.booked)
        self.announce()

    def remove(self, uid: str, reason: str) -> None:
        """It costs them a running match."""
        number, _ = self._find(uid)
        if self.match and self.is_running:
            self.match = rules.forfeit(self.match, number, reason)
            self._end()
        self.seats[number] = None
        for seat in self.people:
            seat.wants_rematch = False
        self.announce()

    def steer(self, uid: str, sent: protocol.Input) -> None:
        _, seat = self._find(uid)
        if sent.seq <= seat.last_seq:
            raise Refusal("out_of_order")
        seat.last_seq = sent.seq
        if self.is_running:
            seat.unseen, seat.silent = False, 0
            seat.inputs.append(rules.Input(**msgspec.structs.asdict(sent)))
            del seat.inputs[:-QUEUED_INPUTS]

    def ask_rematch(self, uid: str, *, wanted: bool) -> None:
        if wanted and (not self.is_over or None in self.seats):
            raise Refusal("no_rematch")
        _, seat = self._find(uid)
        seat.wants_rematch = wanted and seat.is_present
        if all(seat.wants_rematch for seat in self.people):
            self.match = self.ratings = None
        self._begin_if_ready()

    def note_stall(self) -> None:
        """The process stood still, and its players' pages may have given up on it."""
        self._since_stall = 0
        for seat in self.people:
            seat.drops = 0

    def note_lockout(self) -> None:
        """The hall is down, so nobody can get a ticket to come back with."""
        self._since_lockout = 0
        for seat in self.people:
            if self.match is None:
                seat.away = 0

    def tick(self) -> list[str]:
        """Returns the uids of those whose time is up."""
        self._since_stall += 1
        self._since_lockout += 1
        away = [seat for seat in self.people if not seat.is_present]
        for seat in away:
            seat.away += 1
        late = [seat for seat in away if seat.away >= self._patience]
        if self.match and self.is_running and late:
            self.match = rules.forfeit(self.match, self._find(late[0].player.uid)[0], "walkover")
            self._end()
        elif self.is_running:
            pausing = (seat.away for seat in away if seat.drops <= PAUSES or not self.code)
            self._play(max(pausing, default=0))
        self._idle = 0 if self.is_running else self._idle + 1
        # A page that is merely hidden keeps the result for its player.
        gone = [seat for seat in late if not (self.is_over and seat.peer)]
        return [seat.player.uid for seat in (self.people if self._idle >= IDLE_TICKS else gone)]

    def announce(self) -> None:
        awaited = [Seat(player, None).person for player in self.booked]
        players = [
            seat.person if seat else awaited[n] if awaited else None for n, seat in enumerate(self.seats)
        ]
        rematch = [number for number, seat in enumerate(self.seats) if seat and seat.wants_rematch]
        is_booked, no_shows = bool(self._billing), self._no_shows if self.is_over else ()
        for number, seat in enumerate(self.seats):
            if seat and seat.peer:
                seat.peer.send(
                    protocol.Room(self.code, number, players, rematch, self.ratings, is_booked, no_shows)
                )

    def sitting(self, uid: str, uptime: float) -> Sitting:
        _, seat = self._find(uid)
        return Sitting(
            code=self.code,
            match=self.number,
            opponent=next((accounts.nameless(one.player) for one in self.people if one is not seat), None),
            patience=self._patience / TICK_RATE,
            away_since=None if seat.is_present else uptime - seat.away / TICK_RATE,
        )

    @property
    def _patience(self) -> int:
        return RETURN_TICKS if self.is_over or (self.match and self.code) else WAITING_RETURN_TICKS

    def _welcome(self, seat: Seat) -> None:
        seat.away = 0
        self._begin_if_ready()
        self._show(events=[])

    def _begin_if_ready(self) -> None:
        if self.match is None and all(seat and seat.is_present for seat in self.seats):
            self.match, self.is_running = rules.begin(), True
            self.number += 1
            self.seats = [seat and Seat(seat.player, seat.peer) for seat in self.seats]
            # Or a guest who is ahead could log in and take the other's rating.
            self._is_casual = any(seat.player.kind == "guest" for seat in self.people)
        self.announce()

    def _play(self, paused_for: int) -> None:
        first, second = self.seats
        assert self.match
        assert first
        assert second
        if not paused_for:
            if second.player is PARTNER:
                second.inputs = [sparring.decide(self.match, 1, self._rng, self.level)]
            self.match = rules.step(self.match, (first.inputs, second.inputs))
        for seat, ack in zip((first, second), self.match.acks, strict=True):
            seat.inputs = [] if paused_for else [one for one in seat.inputs if one.seq > ack]
            seat.silent += not paused_for
        if self.match.phase == "over":
            self._end()
        elif not paused_for:
            self._show()
        elif any(seat.is_present for seat in self.people):
            self._show(phase="paused", left=RETURN_TICKS - paused_for, events=[])

    def _show(self, **changes: Any) -> None:  # noqa: ANN401
        if self.match is None:
            return
        # Encoded once for both: they differ only in `ack`.
        common = protocol.encode({**rules.view(self.match), **changes})[1:]
        for seat, ack in zip(self.seats, self.match.acks, strict=True):
            if seat and seat.peer and (seat.is_present or self.is_over):
                text = f'{{"type":"state","ack":{ack},{common}'
                seat.peer.send_state(text, is_last=self.is_over)
        if self._billing and self.booked:
            self._stands.note(self._billing, self.match, changes)

    def _end(self) -> None:
        assert self.match
        self.is_running = False
        if self.code:
            seats = self.people
            if is_void := self._is_void(self.match):
                self.match = self.match._replace(winner=None, reason=CALLED_OFF)
            absent = tuple(number for number, seat in enumerate(seats) if not seat.is_watching)
            # Whoever waits out a pause from the very start has sent no input either, but is there.
            self._no_shows = tuple(number for number in absent if is_void and seats[number].unseen)
            ending = Ending(
                players=tuple(seat.player for seat in seats),
                winner=self.match.winner,
                reason=self.match.reason or "",
                rounds=sum(self.match.wins),
                code=self.code,
                number=self.number,
                is_casual=self._is_casual,
                absent=absent,
                reserved=self._billing.record if self._billing and self.booked else None,
                no_shows=self._no_shows,
            )
            self.endings.append(ending)
        self._show()
        if self._no_shows:
            self.announce()
        self.booked = ()

    def _is_void(self, match: rules.Match) -> bool:
        """Nobody loses a match that they never saw, or that an outage put them out of."""
        if match.winner is None:
            return False
        winner, loser = self.people[match.winner], self.people[1 - match.winner]
        was_put_out = self._since_stall <= loser.away + AFTERMATH_TICKS
        if match.reason in ("left", "removed"):
            return was_put_out
        is_deserted = match.reason == CALLED_OFF or (match.reason == "walkover" and not winner.is_present)
        was_locked_out = loser.peer is None and self._since_lockout < WAY_BACK_TICKS
        return is_deserted or loser.unseen or was_locked_out or (was_put_out and not loser.is_present)

    def _find(self, uid: str) -> tuple[int, Seat]:
        return next((n, seat) for n, seat in enumerate(self.seats) if seat and seat.player.uid == uid)
