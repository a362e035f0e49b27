"""What goes into a shot and what comes out of it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.wording import Wording

CUE_BALL = 0
EIGHT_BALL = 8

Point = tuple[float, float]
Balls = tuple[Point | None, ...]
"""Sixteen entries by ball number; None for a ball that is off the table."""
Pot = tuple[int, int]
"""A ball and the pocket that took it."""

Diameter = Annotated[int, Meta(ge=18, le=44)]
Pocket = Annotated[int, Meta(ge=0, le=5)]
Spin = Annotated[float, Meta(ge=-1, le=1)]
PlacementProblem = Literal["off_cloth", "near_pocket", "on_ball", "beyond_line"]


class Stroke(Struct, frozen=True, kw_only=True):
    """How the cue strikes. Positive spins are right and top."""

    dx: float
    dy: float
    power: Annotated[float, Meta(gt=0, le=1)]
    spin_x: Spin = 0.0
    spin_y: Spin = 0.0

    def __post_init__(self) -> None:
        if self.dx == 0 and self.dy == 0:
            raise ValueError(Wording("`dx` and `dy` must not both be zero"))


class Events(Struct, frozen=True, kw_only=True):
    """Where the balls came to rest and what happened on the way: all that a player reports."""

    balls: Balls
    pocketed: tuple[Pot, ...]
    first_hit: int | None
    rails: tuple[int, ...]


class ShotResult(Events, frozen=True, kw_only=True):
    seconds: float
    rail_after_contact: bool = False
    """Whether any ball reached a cushion after the first hit."""
