"""Whether balls lie as a shot could have left them."""

from itertools import combinations, pairwise

from game.pool.rules.geometry import Table, closer_than, nearest_on_segment
from game.pool.rules.shot import CUE_BALL, Balls, Point
from game.wording import Wording

SLACK = 0.01
"""Pixels of overlap that still count as touching, so that rounded positions will do."""
CLUB_SLACK = 0.0001
"""The same in metres."""


def fault(balls: Balls, table: Table, cue: int = CUE_BALL) -> str | None:
    """Why no shot can start from here, if none can."""
    if cue >= len(balls) or balls[cue] is None:
        return "the cue ball is not on the table"
    return overlap(balls, table, SLACK if table.unit == 1 else CLUB_SLACK)


def overlap(balls: Balls, table: Table, slack: float) -> str | None:
    """Names a ball that is inside a cushion, a hole or another ball, or outside the table."""
    present, radius = [(ball, place) for ball, place in enumerate(balls) if place], table.diameter / 2
    for ball, (x, y) in present:
        is_inside = table.left + radius <= x <= table.right - radius
        is_inside &= table.top + radius <= y <= table.bottom - radius
        if not is_inside and not _clear_of_table((x, y), table, slack):
            return Wording("ball %(ball)s is off the table, in a cushion or over a hole", ball=ball)
    for (a, at_a), (b, at_b) in combinations(present, 2):
        if closer_than(at_a, at_b, table.diameter - slack):
            return Wording("balls %(first)s and %(second)s overlap", first=a, second=b)
    return None


def _clear_of_table(place: Point, table: Table, slack: float) -> bool:
    outline = [point for cushion in table.cushions for point in cushion.outline]
    edges = list(pairwise([*outline, outline[0]]))
    x, y = place
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) / (by - ay) * (bx - ax) for (ax, ay), (bx, by) in edges
    )
    cushions = (
        edge for cushion in table.cushions for edge in pairwise(cushion.outline) if edge[0] != edge[1]
    )
    return (
        crossings % 2 == 1
        and not any(closer_than(place, pocket.hole, pocket.radius - slack) for pocket in table.pockets)
        and not any(
            closer_than(place, nearest_on_segment(place, *e), table.diameter / 2 - slack) for e in cushions
        )
    )
