"""How the table turns a ball: off a cushion, off a corridor's wall, and down the gutter."""

from math import sqrt

from game.pool.rules.geometry import Pocket
from game.pool.rules.physics.obstacles import unit
from game.pool.rules.shot import Point

RESTITUTION = 0.8
_GUTTER_SHARE = 0.6  # Of the way that a ball could still creep; the last of it would take many seconds.


def off_cushion(vx: float, vy: float, nx: float, ny: float) -> Point:
    closing = -(vx * nx + vy * ny)
    if closing <= 0:
        return vx, vy
    push = (1 + RESTITUTION) * closing
    return vx + push * nx, vy + push * ny


def off_wall(x: float, y: float, vx: float, vy: float, nx: float, ny: float, pocket: Pocket) -> Point:
    """A corridor's wall sends the ball on toward the middle of the hole, so nothing rattles back out."""
    to_x, to_y = unit(pocket.hole[0] - x, pocket.hole[1] - y)
    speed = RESTITUTION * sqrt(vx * vx + vy * vy)
    return off_cushion(to_x * speed, to_y * speed, nx, ny)


def down_gutter(x: float, y: float, vx: float, vy: float, time_left: float, pocket: Pocket) -> Point | None:
    """The velocity with which a ball that would stop close to the hole creeps into it instead, if it does."""
    if (x - pocket.mouth[0][0]) * pocket.axis[0] + (y - pocket.mouth[0][1]) * pocket.axis[1] <= 0:
        return None
    to_x, to_y = pocket.hole[0] - x, pocket.hole[1] - y
    distance = sqrt(to_x * to_x + to_y * to_y)
    speed = sqrt(vx * vx + vy * vy)
    if distance - pocket.radius >= _GUTTER_SHARE * speed * time_left:
        return None
    return to_x / distance * speed, to_y / distance * speed
