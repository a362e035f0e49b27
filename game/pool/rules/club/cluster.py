"""The cue ball's first hit on a rack or another cluster, by the classic table's springs."""

from collections.abc import Sequence

from game.pool.rules.club.motion import Ball
from game.pool.rules.physics import cluster
from game.pool.rules.shot import CUE_BALL, Point

LEAST_BALLS = 4
"""With the cue ball. Fewer are met pair by pair, which gives two frozen balls their throw."""
_PIXELS = 28
_RESTITUTION = 0.92
"""Of the whole cluster, in which many contacts take their share."""


def touching_cue(places: Sequence[Point | None], diameter: float) -> dict[int, Point]:
    """In the springs' own units."""
    scale = _PIXELS / diameter
    return cluster.touching_cue([place and (place[0] * scale, place[1] * scale) for place in places], _PIXELS)


def scatter(places: dict[int, Point], balls: dict[int, Ball]) -> None:
    cue = balls[CUE_BALL]
    mean_x, mean_y = cue.vx / len(balls), cue.vy / len(balls)
    for number, (vx, vy) in cluster.scatter(places, cue.vx, cue.vy, _PIXELS).items():
        balls[number].vx = mean_x + _RESTITUTION * (vx - mean_x)
        balls[number].vy = mean_y + _RESTITUTION * (vy - mean_y)
