"""Where the cue ball may be put. static/pool/physics/placement.js gives the same answers."""

from collections.abc import Iterator
from itertools import count
from math import cos, sin, sqrt, tau

from game.pool.rules.geometry import Table, closer_than, nearest_on_segment
from game.pool.rules.shot import Balls, PlacementProblem, Point

POCKET_CLEARANCE = 15
_RING_SPACING = 2
_SPOTTING_GAP = 0.05


def problem(balls: Balls, spot: Point, table: Table, *, behind_line: bool) -> PlacementProblem | None:
    """Why the cue ball may not lie on this spot, if it may not. Its present place does not matter."""
    radius = table.diameter / 2
    x, y = spot
    if not (
        table.left + radius <= x <= table.right - radius and table.top + radius <= y <= table.bottom - radius
    ):
        return "off_cloth"
    for pocket in table.pockets:
        if closer_than(spot, nearest_on_segment(spot, *pocket.mouth), radius + POCKET_CLEARANCE * table.unit):
            return "near_pocket"
    if any(ball is not None and closer_than(spot, ball, table.diameter) for ball in balls[1:]):
        return "on_ball"
    if behind_line and x > table.head_spot[0]:
        return "beyond_line"
    return None


def nearest_legal(balls: Balls, spot: Point, table: Table, *, behind_line: bool = False) -> Point:
    """The spot itself if it is legal, or else a legal one as near as a search in 2 px rings finds.

    Fifteen balls cover under a third of the cloth, so there always is one.
    """
    radius = table.diameter / 2
    start = (
        min(table.right - radius, max(table.left + radius, spot[0])),
        min(table.bottom - radius, max(table.top + radius, spot[1])),
    )
    return next(
        at
        for at in _rings(start, _RING_SPACING * table.unit)
        if problem(balls, at, table, behind_line=behind_line) is None
    )


def behind_foot_spot(balls: Balls, table: Table) -> Point:
    """Where the WPA spots a ball: the first free place from the foot spot to the rail, or else before it."""
    (foot, y), reach = table.foot_spot, table.diameter + _SPOTTING_GAP * table.unit
    aside = [(at[0], sqrt(reach * reach - (at[1] - y) ** 2)) for at in balls if at and abs(at[1] - y) < reach]
    edges = [x + way * half for x, half in aside for way in (1, -1)]
    in_order = sorted([foot, *edges], key=lambda x: (x < foot, abs(x - foot)))
    return next((x, y) for x in in_order if not problem((None, *balls), (x, y), table, behind_line=False))


def _rings(centre: Point, spacing: float) -> Iterator[Point]:
    yield centre
    for ring in count(1):
        reach, spots = ring * spacing, ring * 4
        for index in range(spots):
            angle = tau * index / spots
            yield centre[0] - reach * cos(angle), centre[1] + reach * sin(angle)
