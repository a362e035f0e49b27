"""Who is at a place, and the deadlines that follow from that and from its game's policy.

A request meets its deadlines before its own heartbeat is recorded. So a player who is present when one is
found due has been polling right through it. All times are on the hall's uptime.
"""

from math import inf
from operator import itemgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from game.hall.live.moment import Now
from game.matches.rules import consent
from game.matches.rules.state import Place

PRESENT_SECONDS = 5.0
"""Someone heard from within this time counts as being there."""
REMATCH_SECONDS = 10.0
"""A silent player's wish for a rematch lapses after this."""
GRACE_SECONDS = 3.0
"""Nothing falls due so soon after an outage, so that a move which was turned away can be sent again."""
WAITING_SECONDS = 600
"""A host switches apps to send the link, and their browser stops polling meanwhile."""
SOLO_SECONDS = 24 * 3600
"""For a game that keeps no other person waiting."""


class Attendance(Struct, frozen=True):
    now: Now
    heard: tuple[float, ...]
    """When each seat's player last made a request there."""
    held: tuple[float, ...]
    """The same, or when they were given their full time if that is later."""
    visitor: int | None
    """The seat of whoever is asking."""

    def is_present(self, seat: int) -> bool:
        return self.now.uptime - self.heard[seat] <= PRESENT_SECONDS

    def is_back(self, seat: int) -> bool:
        """From the last long outage."""
        return self.heard[seat] >= self.now.long_break

    def silence(self, seat: int) -> float:
        return 0.0 if seat == self.visitor else self.now.uptime - self.held[seat]


class Policy(NamedTuple):
    """How long a game waits, in seconds."""

    seats: tuple[float, ...] = ()
    """For each seat's silent player. Without any, seats are kept for good."""
    deserted: float | None = None
    """A game that rests while nobody is present is called off after this. With None it does not rest."""
    unlisted: float = inf
    """A game that rests gives up its name in the lobby after this."""
    idle: float = inf
    """Until a place goes at which nothing happens and no player is heard."""
    unwilling: float = inf
    """For a player who keeps a willing opponent waiting."""
    opponent: float = inf
    """No game begins against someone who has been silent for longer."""
    left_out: float = inf
    """A rematch goes ahead without someone who has been silent for longer."""
    flag_falls: bool = False
    """Whether the end of a turn loses the game."""
    near: float | None = None
    """A slow game calls its player only this long before it would be lost. Any other has None."""
    closes_at: float = inf
    """The uptime at which the place goes, whoever is there."""


Due = Literal["turn", "seat", "consent", "deserted", "unlisted", "afresh", "idle"]


class Deadline(NamedTuple):
    at: float
    of: Due
    seat: int = 0


def seat_deadline(policy: Policy, here: Attendance, seat: int) -> float:
    return here.held[seat] + policy.seats[seat] if policy.seats else inf


def start_deadline(place: Place, policy: Policy) -> Deadline | None:
    waiting = consent.kept_waiting(place)
    return Deadline(waiting[0] + policy.unwilling, "seat", waiting[1]) if waiting else None


def is_resting(place: Place, policy: Policy, here: Attendance) -> bool:
    """Then nobody forfeits, since nobody is there who could gain by it."""
    return policy.deserted is not None and place.is_running and not any(map(here.is_present, place.people))


def is_excused(place: Place, policy: Policy, here: Attendance, seat: int) -> bool:
    """Whether the game would be lost unawares: never seen, or at rest since a long outage."""
    is_stranded = policy.deserted is not None and seat != here.visitor and not here.is_back(seat)
    return place.taken(seat).unseen or is_stranded


def next_deadline(place: Place, policy: Policy, here: Attendance, turn_ends: float) -> Deadline:
    now, visitor = here.now, here.visitor
    is_back = visitor is not None and now.uptime - here.held[visitor] > PRESENT_SECONDS
    is_of_another_count = place.changed < now.began or now.is_ahead(place.changed)
    if (is_of_another_count or (is_back and is_resting(place, policy, here))) and place.people:
        return Deadline(now.uptime, "afresh")
    at, of, seat = min(_deadlines(place, policy, here, turn_ends), key=itemgetter(0))
    return Deadline(max(at, now.resumed + GRACE_SECONDS), of, seat)


def lost_at(place: Place, policy: Policy, here: Attendance, seat: int, turn_ends: float) -> float:
    """When staying away would cost this player the game or the seat. Infinite for never."""
    is_alone = len(place.people) == 1
    if policy.deserted is not None and place.is_running and (is_alone or is_resting(place, policy, here)):
        return _last_life(place, here) + policy.deserted
    return min(
        seat_deadline(policy, here, seat),
        turn_ends if policy.flag_falls and place.turn == seat else inf,
        _last_life(place, here) + policy.idle if is_alone else inf,
        policy.closes_at,
    )


def _deadlines(
    place: Place, policy: Policy, here: Attendance, turn_ends: float
) -> list[tuple[float, Due, int]]:
    """Of two at the same time, the earlier in this order is applied first."""
    people, last_life, held = place.people, _last_life(place, here), here.held
    found: list[tuple[float, Due, int]]
    if is_resting(place, policy, here):
        found = [
            (last_life + (policy.deserted or 0), "deserted", 0),
            (last_life + policy.unlisted, "unlisted", 0),
        ]
    else:
        found = [(turn_ends, "turn", 0)]
        found += [(seat_deadline(policy, here, seat), "seat", seat) for seat in people]
    if not place.is_running:
        if unwilling := start_deadline(place, policy):
            found.append(unwilling)
        asking = [seat for seat in people if place.state == "finished" and place.consent_of(seat) is not None]
        found += [(held[seat] + REMATCH_SECONDS, "consent", seat) for seat in asking]
        found += [(held[seat] + policy.left_out, "seat", seat) for seat in people if asking]
    return [*found, (min(last_life + policy.idle, policy.closes_at), "idle", 0)]


def _last_life(place: Place, here: Attendance) -> float:
    return max(place.changed, here.now.began, *map(here.held.__getitem__, place.people))
