"""What the coach replies."""

from typing import Literal

from msgspec import Struct

from game.pool.rules.shot import Point, Stroke

Intent = Literal["pot", "point", "safety", "break", "push_out"]
"""What a shot is for, and so what counts as its success."""


class Advice(Struct, frozen=True, kw_only=True):
    spot: Point | None
    """Where to place the ball in hand first."""
    stroke: Stroke
    pocket: int | None
    """Where the ball is meant to drop. It is also the call, where the rules ask for one."""
    ball: int | None
    """The one that is meant to drop, or else to be hit first."""
    intent: Intent
    chance: float
    reason: str


class Left(Struct, frozen=True):
    seat: int
    """Who shoots next."""
    quality: float
    """From 0 to 1: about the chance of their best shot."""
    text: str


class Rated(Struct, frozen=True, kw_only=True):
    intent: Intent
    chance: float
    made: bool
    left: Left | None
    """None after a game's last shot."""
    turning: bool
    reason: str
    better: Advice | None
    targets: tuple[int, ...]
    ball_in_hand: bool
    behind_line: bool
    """These three are as they were before the shot, for trying it in practice."""


class Review(Struct, frozen=True, kw_only=True):
    done: int
    """How many shots are rated. The review is complete when it equals `total`."""
    total: int
    wait: int
    """Seconds to let pass before asking for the next portion."""
    shots: list[Rated]
