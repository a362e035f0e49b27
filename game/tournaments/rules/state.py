"""A tournament. Its pairings name entrants by their index, and are themselves numbered by theirs."""

from collections.abc import Iterator
from typing import Literal, Self
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from game.matches.rules.days import Period
from game.tournaments.rules.plan import Plan

State = Literal["open", "running", "finished", "cancelled"]
Departure = Literal["withdrew", "absent", "removed"]
Bracket = Literal["winners", "losers", "final"]
Ending = Literal["played", "bye", "forfeit", "nobody", "missed", "left", "decided", "seed"]
"""`nobody` came; both came but `missed` each other; one has `left`; the better `seed` won after draws."""
Deed = Literal[
    "started", "removed", "extended", "decided", "cancelled", "resumed",
    "paused", "too_few", "lapsed", "nobody_came",
]  # fmt: skip
ADMIN = "admin"
"""Stands for a uid."""
SIDES = (0, 1)
CROWD = 32
"""With more players, changes come too often to tell everyone of each."""


class Entrant(Struct, frozen=True, omit_defaults=True):
    uid: str
    rating: int
    checked_in: bool = True
    reminded: bool = False
    left: Departure | None = None
    prize: int = 0


class Source(Struct, frozen=True):
    pairing: int
    takes: Literal["winner", "loser"]


class Played(Struct, frozen=True, array_like=True):
    record: str
    """Empty if nothing was kept of the game."""
    winner: int | None
    """A side."""
    racks: tuple[int, ...] = ()
    """By side, where the game was a race of its own."""


class Table(Struct, frozen=True, array_like=True):
    page: str
    api: str | None
    watch: str | None


class Pairing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    round: int
    sides: tuple[int | None, int | None] = (None, None)
    """The first moves first in their first game."""
    bracket: Bracket | None = None
    sources: tuple[Source, ...] = ()
    state: Literal["waiting", "due", "playing", "finished"] = "waiting"
    wait: Period | None = None
    reminders: int = 0
    ready: tuple[float | None, float | None] = (None, None)
    """Since when, on the hall's uptime."""
    came: tuple[int, ...] = ()
    """The sides that have been ready for the next game at some time, the earlier first."""
    table: Table | None = None
    games: tuple[Played, ...] = ()
    call_offs: int = 0
    winner: int | None = None
    """A side."""
    ending: Ending | None = None

    @property
    def pair(self) -> tuple[int, int]:
        """Of one that is due or playing."""
        first, second = self.sides
        assert first is not None
        assert second is not None
        return first, second

    @property
    def is_draw(self) -> bool:
        return self.winner is None and self.ending in ("played", "missed", "decided")

    def sent_on(self, takes: str) -> int | None:
        return None if self.winner is None else self.sides[self.winner ^ (takes == "loser")]

    def wins(self, side: int) -> int:
        return sum(game.winner == side for game in self.games)

    def score(self, side: int) -> int:
        return sum(game.racks[side] if game.racks else game.winner == side for game in self.games)

    def ended(self, winner: int | None, ending: Ending) -> "Pairing":
        return Pairing(
            round=self.round,
            sides=self.sides,
            bracket=self.bracket,
            sources=self.sources,
            games=self.games,
            state="finished",
            winner=winner,
            ending=ending,
        )


class Act(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something that was done to the tournament, for everyone to see."""

    at: float
    act: Deed
    by: str | None = None
    """None for the hall itself."""
    players: tuple[str, ...] = ()
    winner: str | None = None
    minutes: int = 0


class Pause(Struct, frozen=True):
    at: float
    back: tuple[int, ...] = ()
    """The entrants who have been ready since."""


class Weekly(Struct, frozen=True):
    zone: str
    first: float
    """The start whose weekday and local time every later one has."""

    def __post_init__(self) -> None:
        try:
            ZoneInfo(self.zone)
        except (KeyError, OSError) as error:
            raise ValueError(f"there is no time zone {self.zone}") from error


class Tournament(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    version: int = 0
    plan: Plan
    organiser: str | None
    """None for the hall's own."""
    code: str | None
    """Until it starts."""
    state: State = "open"
    since: float
    """When it came into its state, by the calendar."""
    entrants: tuple[Entrant, ...] = ()
    """By seed, once it has started."""
    pairings: tuple[Pairing, ...] = ()
    last_call: Period | None = None
    """For those who have not checked in."""
    attended: float = 0.0
    """The uptime at which it started or was resumed."""
    pause: Pause | None = None
    log: tuple[Act, ...] = ()
    weekly: Weekly | None = None
    successor: str | None = None
    """The next edition of a weekly one, once that has been announced."""

    @property
    def is_live(self) -> bool:
        return self.state in ("open", "running")

    @property
    def is_crowded(self) -> bool:
        return len(self.entrants) > CROWD

    @property
    def pot(self) -> int:
        return self.plan.entry * len(self.entrants) if self.is_live else 0

    def entrant_of(self, uid: str | None) -> int | None:
        return next((index for index, one in enumerate(self.entrants) if one.uid == uid), None)

    def has_removed(self, uid: str) -> bool:
        return any(act.act == "removed" and uid in act.players for act in self.log)

    def uids(self, pairing: Pairing) -> tuple[str, ...]:
        return tuple(self.entrants[index].uid for index in pairing.sides if index is not None)

    def under_way(self) -> Iterator[tuple[int, Pairing]]:
        """Those that are due or playing. Outside a knockout, they are all in the last round."""
        first = 0 if self.plan.is_knockout else max(0, len(self.pairings) - len(self.entrants))
        numbered = enumerate(self.pairings[first:], first)
        return ((number, one) for number, one in numbered if one.state in ("due", "playing"))

    def pairing_of(self, entrant: int | None) -> int | None:
        return next((number for number, one in self.under_way() if entrant in one.sides), None)

    def with_pairing(self, number: int, pairing: Pairing) -> Self:
        return replace(self, pairings=(*self.pairings[:number], pairing, *self.pairings[number + 1 :]))

    def with_entrant(self, index: int, **changes: object) -> Self:
        changed = replace(self.entrants[index], **changes)
        return replace(self, entrants=(*self.entrants[:index], changed, *self.entrants[index + 1 :]))

    def noting(self, act: Act) -> Self:
        return replace(self, log=(*self.log, act))
