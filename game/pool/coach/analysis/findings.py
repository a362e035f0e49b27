"""What the coach has found, as it is stored: codes and numbers, and no words."""

from typing import Literal

from msgspec import Struct

from game.pool.rules.shot import Point, Stroke

Intent = Literal["pot", "point", "safety", "break", "push_out"]
"""What a shot is for, and so what counts as its success."""


class Remark(Struct, frozen=True, omit_defaults=True):
    """One sentence. game/pool/coach/words.py has one for each code."""

    code: str
    ball: int = 0
    other: int = 0
    count: int = 0


class Suggestion(Struct, frozen=True, kw_only=True):
    spot: Point | None
    stroke: Stroke
    pocket: int | None
    ball: int | None
    intent: Intent
    chance: float
    remarks: tuple[Remark, ...]


class Rating(Struct, frozen=True, kw_only=True):
    intent: Intent
    chance: float
    made: bool
    remark: Remark
    otherwise: Remark | None = None
    """For the case that the next shot proves the remark wrong."""
    better: Suggestion | None
    cost: float
    """How much less its outcome was worth than the coach's shot is on average."""
    outlook: float
    """The best chance of scoring that the shooter had. It is what the shot before left."""
    snookered: bool
    targets: tuple[int, ...]
    ball_in_hand: bool
    behind_line: bool
    is_break: bool
