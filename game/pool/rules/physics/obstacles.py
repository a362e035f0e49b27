"""The table as a ball's centre meets it: straight edges, and circles round their ends and the holes."""

from functools import cache
from math import sqrt
from typing import Literal

from msgspec import Struct

from game.pool.rules import geometry
from game.pool.rules.geometry import BOTTOM, LEFT, RIGHT, TOP
from game.pool.rules.physics.clock import NEVER
from game.pool.rules.shot import Point

Kind = Literal["rail", "jaw", "wall", "hole"]

# A ball that rolls along a rail must not hit it, or the tip of a jaw, by rounding error alone.
LEAST_SPEED = 1e-9
GRAZE = 1e-6
_MIDDLE_X, _MIDDLE_Y = (LEFT + RIGHT) / 2, (TOP + BOTTOM) / 2
_QUARTER = (RIGHT - LEFT) / 4


class Obstacle(Struct, frozen=True):
    """An edge that starts at (x, y) and faces (nx, ny) or, if it has no length, a circle round (x, y)."""

    kind: Kind
    number: int
    """Of its rail, or else of its pocket."""
    x: float
    y: float
    reach: float
    """How far from it a ball's centre is when they touch."""
    nx: float = 0.0
    ny: float = 0.0
    length: float = 0.0

    def contact_time(self, x: float, y: float, vx: float, vy: float) -> float:
        """How long until a ball that is now at (x, y) touches it, or NEVER."""
        x -= self.x
        y -= self.y
        if self.length:
            closing = -(vx * self.nx + vy * self.ny)
            if closing <= LEAST_SPEED:
                return NEVER
            wait = max(0.0, (x * self.nx + y * self.ny - self.reach) / closing)
            along = (x + vx * wait) * self.ny - (y + vy * wait) * self.nx
            return wait if 0 <= along <= self.length else NEVER
        closing = -(x * vx + y * vy)
        if closing <= LEAST_SPEED:
            return NEVER
        speed2 = vx * vx + vy * vy
        miss = x * vy - y * vx
        room = speed2 * (self.reach * self.reach) - miss * miss
        return max(0.0, (closing - sqrt(room)) / speed2) if room > speed2 * GRAZE else NEVER

    def normal(self, x: float, y: float) -> Point:
        """The unit vector from the obstacle to a ball that touches it."""
        return (self.nx, self.ny) if self.length else unit(x - self.x, y - self.y)


class Obstacles:
    """Finds what a ball meets next. On the open cloth that takes a division or two."""

    def __init__(self, diameter: int) -> None:
        table, radius = geometry.table(diameter), diameter / 2
        self.left, self.right = LEFT + radius, RIGHT - radius
        self.top, self.bottom = TOP + radius, BOTTOM - radius
        self.faces: list[list[Obstacle]] = [[], [], [], []]
        self.pockets = [[Obstacle("hole", n, *p.hole, p.radius)] for n, p in enumerate(table.pockets)]
        for cushion in table.cushions:
            points, (first, second) = cushion.outline, cushion.pockets
            self.faces[cushion.rail].append(_edge("rail", cushion.rail, points[2], points[3], radius))
            self.pockets[first] += [
                _edge("wall", first, points[0], points[1], radius),
                _edge("jaw", first, points[1], points[2], radius),
                Obstacle("wall", first, *points[1], radius),
                Obstacle("jaw", first, *points[2], radius),
            ]
            self.pockets[second] += [
                _edge("wall", second, points[4], points[5], radius),
                _edge("jaw", second, points[3], points[4], radius),
                Obstacle("wall", second, *points[4], radius),
                Obstacle("jaw", second, *points[3], radius),
            ]

    def on_open_cloth(self, x: float, y: float) -> bool:
        """Whether the whole ball is inside the four rails' lines."""
        return self.left - GRAZE <= x <= self.right + GRAZE and self.top - GRAZE <= y <= self.bottom + GRAZE

    def first_met(
        self, x: float, y: float, vx: float, vy: float, within: float
    ) -> tuple[float, Obstacle | None]:
        """How long until a ball at (x, y) meets an obstacle, and which; None if it takes `within` or more."""
        met = None
        if not self.on_open_cloth(x, y):
            within, met = _earliest(self.pockets[nearest_pocket(x, y)], x, y, vx, vy, within, met)
        across = _crossing(x, vx, self.left, self.right, 3, 1)
        down = _crossing(y, vy, self.top, self.bottom, 0, 2)
        for wait, rail in (across, down) if across[0] <= down[0] else (down, across):
            if wait >= within:
                break
            at_x, at_y = x + vx * wait, y + vy * wait
            for face in self.faces[rail]:
                if 0 <= (at_x - face.x) * face.ny - (at_y - face.y) * face.nx <= face.length:
                    return wait, face
            within, met = _earliest(self.pockets[nearest_pocket(at_x, at_y)], x, y, vx, vy, within, met)
        return within, met


@cache
def obstacles(diameter: int) -> Obstacles:
    return Obstacles(diameter)


def nearest_pocket(x: float, y: float) -> int:
    column = 0 if x < _MIDDLE_X - _QUARTER else 1 if x > _MIDDLE_X + _QUARTER else 2
    return column if y < _MIDDLE_Y else column + 3


def unit(x: float, y: float) -> Point:
    length = sqrt(x * x + y * y)
    return x / length, y / length


def _edge(kind: Kind, number: int, start: Point, end: Point, radius: float) -> Obstacle:
    ex, ey = end[0] - start[0], end[1] - start[1]
    length = sqrt(ex * ex + ey * ey)
    return Obstacle(kind, number, *start, radius, -ey / length, ex / length, length)


def _crossing(
    at: float, speed: float, low: float, high: float, low_rail: int, high_rail: int
) -> tuple[float, int]:
    """How long until one coordinate reaches the rail's line that it is heading for, and that rail."""
    if speed > LEAST_SPEED:
        return (high - at) / speed if at < high else 0.0, high_rail
    if speed < -LEAST_SPEED:
        return (low - at) / speed if at > low else 0.0, low_rail
    return NEVER, low_rail


def _earliest(
    candidates: list[Obstacle], x: float, y: float, vx: float, vy: float, within: float, met: Obstacle | None
) -> tuple[float, Obstacle | None]:
    for obstacle in candidates:
        wait = obstacle.contact_time(x, y, vx, vy)
        if wait < within:
            within, met = wait, obstacle
    return within, met
