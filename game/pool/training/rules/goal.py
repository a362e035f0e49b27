"""What a shot has to do. A page draws it, and `judge` holds a stroke against it."""

from msgspec import Struct

from game.pool.rules.shot import Balls, Point, Stroke

MOST_STARS = 3


class Zone(Struct, frozen=True):
    """Rings for the cue ball's centre to stop in. Each one that it misses costs a star."""

    at: Point
    radii: tuple[float, ...]


class Goal(Struct, frozen=True, kw_only=True):
    """No ball but those in `pots` may drop. If there are none, some ball must reach a cushion."""

    first: int = 1
    """The ball that must be hit first."""
    pots: tuple[tuple[int, int | None], ...] = ()
    """Balls, each with its pocket, or None if any will do."""
    kick: bool = False
    """The cue ball must come off a cushion before its first hit."""
    bank: bool = False
    """The first ball must come off a cushion that its pocket does not lie on."""
    hide: bool = False
    """Another ball must end up between the cue ball and the first."""
    zone: Zone | None = None


class Task(Struct, frozen=True, kw_only=True):
    """A position, with a goal and a stroke that reaches it for each shot."""

    balls: Balls
    goals: tuple[Goal, ...]
    solution: tuple[Stroke, ...]
