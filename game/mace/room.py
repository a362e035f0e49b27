"""Two seats and their match. It counts time in ticks, and touches neither clock nor store."""

import random
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from game.hall.player import Player
from game.hall.refusal import Refusal
from game.mace import protocol
from game.mace.peer import Peer
from game.mace.rules import match as rules
from game.mace.rules import sparring
from game.mace.rules.arena import TICK_RATE

RETURN_TICKS = 15 * TICK_RATE
WAITING_RETURN_TICKS = 300 * TICK_RATE
"""Before a match there is more time: a phone drops the connection while its owner passes the code on."""
IDLE_TICKS = 1800 * TICK_RATE
PAUSES = 3
"""For each player and match. After that the match goes on while they are away."""
QUEUED_INPUTS = 30
PARTNER = Player("computer", "Computer", kind="computer")


@dataclass
class Seat:
    player: Player
    peer: Peer | None
    inputs: list[rules.Input] = field(default_factory=list)
    last_seq: int = -1
    away: int = 0
    """Ticks since the connection was lost."""
    drops: int = 0
    wants_rematch: bool = False

    @property
    def is_present(self) -> bool:
        return self.peer is not None or self.player is PARTNER


class Ending(NamedTuple):
    players: tuple[Player, ...]
    winner: int | None
    reason: str
    rounds: int
    code: str


class Room:
    def __init__(self, code: str | None, host: Peer) -> None:
        """Without a code it is for sparring."""
        self.code = code
        self.address = host.ticket.address
        self.seats: list[Seat | None] = [None, None if code else Seat(PARTNER, None)]
        self.match: rules.Match | None = None
        self.is_running = False
        self.number = 0
        """Of the match: 1 for the first."""
        self.ratings: list[protocol.Rating] | None = None
        self.endings: list[Ending] = []
        """For the caller to take."""
        self._rng = random.Random()
        self._idle = 0
        self.admit(host)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat and seat.player is not PARTNER]

    def admit(self, peer: Peer) -> None:
        if None not in self.seats:
            raise Refusal("full")
        if self.match:  # Whoever has stayed is looking at its result, and has asked for no other.
            raise Refusal("no_room")
        self.seats[self.seats.index(None)] = Seat(peer.ticket.player, peer)
        self._begin_if_ready()

    def reconnect(self, peer: Peer) -> None:
        """The seat keeps its name, whatever the new ticket says."""
        number, seat = self._find(peer.uid)
        if self.match:
            self.match = rules.rejoin(self.match, number)
        seat.peer, seat.away, seat.last_seq = peer, 0, -1
        seat.inputs.clear()
        self._begin_if_ready()
        self._show(events=[])

    def disconnect(self, uid: str) -> None:
        _, seat = self._find(uid)
        seat.peer, seat.wants_rematch = None, False
        seat.drops += 1
        self.announce()

    def remove(self, uid: str, reason: str) -> None:
        """It costs them a running match."""
        number, _ = self._find(uid)
        if self.match and self.is_running:
            self.match = rules.forfeit(self.match, number, reason)
            self._show()
            self._end(abandoned=reason == "walkover" and not any(seat.peer for seat in self.people))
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
            seat.inputs.append(rules.Input(**msgspec.structs.asdict(sent)))
            del seat.inputs[:-QUEUED_INPUTS]

    def ask_rematch(self, uid: str) -> None:
        if self.match is None or self.is_running or None in self.seats:
            raise Refusal("no_rematch")
        self._find(uid)[1].wants_rematch = True
        if all(seat.wants_rematch for seat in self.people):
            self.match = self.ratings = None
        self._begin_if_ready()

    def tick(self) -> list[str]:
        """Returns the uids of those whose time is up."""
        away = [seat for seat in self.people if seat.peer is None]
        for seat in away:
            seat.away += 1
        if self.is_running:
            self._play(max((seat.away for seat in away if seat.drops <= PAUSES), default=0))
        self._idle = 0 if self.is_running else self._idle + 1
        patience = RETURN_TICKS if self.match else WAITING_RETURN_TICKS
        return [seat.player.uid for seat in self.people if seat.away >= patience or self._idle >= IDLE_TICKS]

    def announce(self) -> None:
        players = [_person(seat) if seat else None for seat in self.seats]
        rematch = [number for number, seat in enumerate(self.seats) if seat and seat.wants_rematch]
        for number, seat in enumerate(self.seats):
            if seat and seat.peer:
                seat.peer.send(protocol.Room(self.code, number, players, rematch, self.ratings))

    def _begin_if_ready(self) -> None:
        if self.match is None and all(seat and seat.is_present for seat in self.seats):
            self.match, self.is_running = rules.begin(), True
            self.number += 1
            self.seats = [seat and Seat(seat.player, seat.peer) for seat in self.seats]
        self.announce()

    def _play(self, paused_for: int) -> None:
        first, second = self.seats
        assert self.match
        assert first
        assert second
        if paused_for:
            self._show(phase="paused", left=RETURN_TICKS - paused_for, events=[])
        else:
            if second.player is PARTNER:
                second.inputs = [sparring.decide(self.match, 1, self._rng)]
            self.match = rules.step(self.match, (first.inputs, second.inputs))
            self._show()
        for seat, ack in zip((first, second), self.match.acks, strict=True):
            seat.inputs = [] if paused_for else [one for one in seat.inputs if one.seq > ack]
        if self.match.phase == "over":
            self._end()

    def _show(self, **changes: Any) -> None:  # noqa: ANN401
        if self.match is None:
            return
        # Encoded once for both: they differ only in `ack`.
        common = protocol.encode({**rules.view(self.match), **changes})[1:]
        for seat, ack in zip(self.seats, self.match.acks, strict=True):
            if seat and seat.peer:
                text = f'{{"type":"state","ack":{ack},{common}'
                seat.peer.send_state(text, is_last=self.match.phase == "over")

    def _end(self, *, abandoned: bool = False) -> None:
        assert self.match
        self.is_running = False
        if self.code:
            winner, reason = (None, "abandoned") if abandoned else (self.match.winner, self.match.reason)
            players = tuple(seat.player for seat in self.people)
            self.endings.append(Ending(players, winner, reason or "", sum(self.match.wins), self.code))

    def _find(self, uid: str) -> tuple[int, Seat]:
        return next((n, seat) for n, seat in enumerate(self.seats) if seat and seat.player.uid == uid)


def _person(seat: Seat) -> protocol.Person:
    player = seat.player
    return protocol.Person(player.login, player.rank, player.avatar, player.kind, seat.is_present)
