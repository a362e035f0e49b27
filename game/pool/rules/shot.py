"""What goes into a shot and what comes out of it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.wording import Wording

CUE_BALL = 0
EIGHT_BALL = 8
CUSHION = -1
FASTEST = 12
"""In metres a second."""
STEEPEST = 75

Point = tuple[float, float]
Balls = tuple[Point | None, ...]
"""By ball number; None for a ball that is off the table."""
Pot = tuple[int, int]
"""A ball and the pocket that took it."""

Diameter = Annotated[int, Meta(ge=18, le=44)]
Pocket = Annotated[int, Meta(ge=0, le=5)]
Power = Annotated[float, Meta(gt=0, le=1)]
Speed = Annotated[float, Meta(gt=0, le=FASTEST)]
Spin = Annotated[float, Meta(ge=-1, le=1)]
PlacementProblem = Literal["off_cloth", "near_pocket", "on_ball", "beyond_line"]


class Aim(Struct, frozen=True, kw_only=True):
    """Where the cue points, and where it meets the ball. Positive spins are right and top."""

    dx: float
    dy: float
    spin_x: Spin = 0.0
    spin_y: Spin = 0.0
    elevation: Annotated[float, Meta(ge=0, le=STEEPEST)] = 0.0
    """In degrees, on a club table."""

    def __post_init__(self) -> None:
        if self.dx == 0 and self.dy == 0:
            raise ValueError(Wording("`dx` and `dy` must not both be zero"))


class Stroke(Aim, frozen=True, kw_only=True):
    power: Power
    speed: Speed | None = None
    """On a club table, where it decides. The power then only says how far the cue is drawn back."""
    cue: int = CUE_BALL
    """The ball that is struck. In carom each player has their own."""


class AskedStroke(Aim, frozen=True, kw_only=True):
    """A stroke as it is sent. Its direction `dx`, `dy` is not zero. Positive spins are right and top."""

    power: Power | None = None
    """The classic table needs it. A club table takes either this or `speed`."""
    speed: Speed | None = None
    """In metres a second, on a club table only. It counts if both are given."""


class Events(Struct, frozen=True, kw_only=True):
    """Where the balls came to rest and what happened on the way: all that a player reports."""

    balls: Balls
    """By number; None for one that is off the table."""
    pocketed: tuple[Pot, ...]
    """Each a ball and its pocket, in order."""
    first_hit: int | None
    rails: tuple[int, ...]


class ShotResult(Events, frozen=True, kw_only=True):
    seconds: float
    rail_after_contact: bool = False
    """Whether any ball reached a cushion after the first hit."""
    railed: tuple[int, ...] = ()
    """On a club table: the balls that did."""
    crossed_line: bool = False
    """On a club table: whether the cue ball was beyond the head line at any time before its first hit."""
    contacts: tuple[int, ...] = ()
    """On the carom table: what the struck ball met, in order. Each is a ball, or -1 for a cushion."""
