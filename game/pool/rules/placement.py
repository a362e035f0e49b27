"""Where the cue ball may be put. static/pool/physics/placement.js gives the same answers."""

from collections.abc import Iterator
from itertools import count
from math import cos, sin, tau

from game.pool.rules import geometry
from game.pool.rules.geometry import BOTTOM, HEAD_LINE, LEFT, RIGHT, TOP, closer_than, nearest_on_segment
from game.pool.rules.shot import Balls, PlacementProblem, Point

POCKET_CLEARANCE = 15
_RING_SPACING = 2


def problem(balls: Balls, spot: Point, diameter: int, *, behind_line: bool) -> PlacementProblem | None:
    """Why the cue ball may not lie on this spot, if it may not. Its present place does not matter."""
    radius = diameter / 2
    x, y = spot
    if not (LEFT + radius <= x <= RIGHT - radius and TOP + radius <= y <= BOTTOM - radius):
        return "off_cloth"
    for pocket in geometry.table(diameter).pockets:
        if closer_than(spot, nearest_on_segment(spot, *pocket.mouth), radius + POCKET_CLEARANCE):
            return "near_pocket"
    if any(ball is not None and closer_than(spot, ball, diameter) for ball in balls[1:]):
        return "on_ball"
    if behind_line and x > HEAD_LINE:
        return "beyond_line"
    return None


def nearest_legal(balls: Balls, spot: Point, diameter: int) -> Point:
    """The spot itself if it is legal, or else a legal one as near as a search in 2 px rings finds.

    Fifteen balls cover under a third of the cloth, so there always is one.
    """
    radius = diameter / 2
    start = (
        min(RIGHT - radius, max(LEFT + radius, spot[0])),
        min(BOTTOM - radius, max(TOP + radius, spot[1])),
    )
    return next(at for at in _rings(start) if problem(balls, at, diameter, behind_line=False) is None)


def _rings(centre: Point) -> Iterator[Point]:
    yield centre
    for ring in count(1):
        reach, spots = ring * _RING_SPACING, ring * 4
        for index in range(spots):
            angle = tau * index / spots
            yield centre[0] - reach * cos(angle), centre[1] + reach * sin(angle)
