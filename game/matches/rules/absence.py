"""Who is at a place, and the deadlines that follow from that and from its game's policy.

A request meets its deadlines before its own heartbeat is recorded. So a player who is present when one is
found due has been polling right through it.
"""

from collections.abc import Iterator
from math import inf
from typing import Literal, NamedTuple

from game.matches.rules import consent
from game.matches.rules.state import Now, Place

PRESENT_SECONDS = 5.0
"""Someone heard from within this time counts as being there."""


class Attendance(NamedTuple):
    now: Now
    heard: tuple[float, ...]
    """When each seat's player last made a request there."""
    held: tuple[float, ...]
    """The same, or when they were given their full time if that is later."""
    visitor: int | None
    """The seat of whoever is asking."""

    def is_present(self, seat: int) -> bool:
        return self.now.at - self.heard[seat] <= PRESENT_SECONDS

    def silence(self, seat: int) -> float:
        return 0.0 if seat == self.visitor else self.now.at - self.held[seat]


class Policy(NamedTuple):
    """How long a game waits, in seconds."""

    seats: tuple[float, ...] = ()
    """For each seat's silent player. Without any, seats are kept for good."""
    deserted: float | None = None
    """A game that rests while nobody is present is called off after this. With None it does not rest."""
    idle: float = inf
    """Until a place goes at which nothing happens and no player is heard."""
    unwilling: float = inf
    """For a player who keeps a willing opponent waiting."""
    opponent: float = inf
    """No game begins against someone who has been silent for longer."""


class Deadline(NamedTuple):
    at: float
    of: Literal["turn", "seat", "deserted", "return", "idle"]
    seat: int = 0


def seat_deadline(policy: Policy, here: Attendance, seat: int) -> float:
    return here.held[seat] + policy.seats[seat] if policy.seats else inf


def start_deadline(place: Place, policy: Policy) -> Deadline | None:
    waiting = consent.kept_waiting(place)
    return Deadline(waiting[0] + policy.unwilling, "seat", waiting[1]) if waiting else None


def is_resting(place: Place, policy: Policy, here: Attendance) -> bool:
    """Then nobody forfeits, since nobody is there who could gain by it."""
    return policy.deserted is not None and place.is_running and not any(map(here.is_present, place.people))


def deadlines(place: Place, policy: Policy, here: Attendance, turn_ends: float) -> Iterator[Deadline]:
    """Of two at the same time, the earlier in this order is applied first."""
    people = place.people
    if is_resting(place, policy, here):
        yield Deadline(max(here.held[seat] for seat in people) + (policy.deserted or 0), "deserted")
        if here.visitor is not None and here.now.at - here.held[here.visitor] > PRESENT_SECONDS:
            yield Deadline(here.now.at, "return")
    else:
        yield Deadline(turn_ends, "turn")
        yield from (Deadline(seat_deadline(policy, here, seat), "seat", seat) for seat in people)
        if unwilling := start_deadline(place, policy):
            yield unwilling
    yield Deadline(max([place.changed, *(here.heard[seat] for seat in people)]) + policy.idle, "idle")
