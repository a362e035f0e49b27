"""A shot on the training table, played out, and the ways that its balls took."""

from cmath import rect
from itertools import pairwise
from math import radians
from typing import Final

from game.pool.rules.club import cue
from game.pool.rules.club.motion import Stretch
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.club.tables import TABLES
from game.pool.rules.shot import Balls, Point, Stroke

EQUIPMENT: Final = "7ft"
"""Its balls are the largest on a phone."""
TABLE = TABLES[EQUIPMENT]
MOUTHS = [(complex(*pocket.mouth[0]) + complex(*pocket.mouth[1])) / 2 for pocket in TABLE.pockets]
_TOUCHING = 1e-6

Leg = tuple[complex, complex]


def stroke(degrees: float, percent: float, top: float = 0.0, right: float = 0.0) -> Stroke:
    """As the controls show it."""
    way, power = rect(1, radians(degrees)), percent / 100
    return Stroke(dx=way.real, dy=way.imag, power=power, speed=cue.speed_for(power), spin_x=right, spin_y=top)


def point(at: complex) -> Point:
    return at.real, at.imag


def place(way: Stretch) -> complex:
    return complex(way.x, way.y)


def distance(at: complex, leg: Leg) -> float:
    start, span = leg[0], leg[1] - leg[0]
    share = min(1.0, max(0.0, ((at - start) / span).real)) if span else 0.0
    return abs(at - start - share * span)


def rails_within(at: complex, reach: float) -> set[int]:
    gaps = at.imag, TABLE.right - at.real, TABLE.bottom - at.imag, at.real
    return {rail for rail, gap in enumerate(gaps) if gap < reach}


def rail_at(way: Stretch) -> int | None:
    """The cushion that a stretch begins on."""
    gaps = way.y, TABLE.right - way.x, TABLE.bottom - way.y, way.x
    return next((rail for rail, gap in enumerate(gaps) if abs(gap - TABLE.diameter / 2) < _TOUCHING), None)


class Course:
    def __init__(self, balls: Balls, played: Stroke) -> None:
        shot = Simulation(balls, played, EQUIPMENT)
        self.start, self.result, self.ways = balls, shot.finish(), shot.history
        first = self.result.first_hit
        self.contact = shot.now if first is None else self.ways[first][1].start
        """When the cue ball first hit another."""

    def after_contact(self, ball: int) -> list[Stretch]:
        return [way for way in self.ways[ball][1:] if way.start >= self.contact]

    def before_contact(self) -> list[Stretch]:
        return [way for way in self.ways[0] if way.start < self.contact]


def legs(ways: list[Stretch]) -> list[Leg]:
    """A curve is taken as two straight legs."""
    found: list[Leg] = []
    for way, following in pairwise(ways):
        middle = complex(*way.place_at((way.start + following.start) / 2))
        found += (place(way), middle), (middle, place(following))
    return [leg for leg in found if leg[0] != leg[1]]


def rails(ways: list[Stretch]) -> list[int]:
    return [rail for way in ways if (rail := rail_at(way)) is not None]
