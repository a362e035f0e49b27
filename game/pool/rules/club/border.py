"""What a ball can meet at the table's edge: a cushion's nose, a jaw, the point between them, or a hole."""

from functools import cache
from math import inf, sqrt

from msgspec import Struct

from game.pool.rules.club import meeting
from game.pool.rules.club.motion import Stretch
from game.pool.rules.club.tables import TABLES, Name
from game.pool.rules.geometry import Pocket
from game.pool.rules.shot import Point

JAW = -1
_MARGIN = 0.001

Box = tuple[float, float, float, float]


class Wall(Struct, frozen=True):
    x: float
    y: float
    nx: float
    ny: float
    """From the cloth into it. It runs clockwise from `x`, `y`."""
    length: float
    rail: int

    def gap(self, x: float, y: float) -> float:
        return (self.x - x) * self.nx + (self.y - y) * self.ny


class Round(Struct, frozen=True):
    """A ball's centre stops at `radius` from it. It is a pocket's hole, or else the point of a jaw."""

    x: float
    y: float
    radius: float
    pocket: int | None = None


class Border:
    def __init__(self, name: Name) -> None:
        table = TABLES[name]
        self._radius = radius = table.diameter / 2
        reach = radius + _MARGIN
        self._open = reach, reach, table.right - reach, table.bottom - reach
        self.noses = [_wall(one.outline[2], one.outline[3], one.rail) for one in table.cushions]
        self._noses = [
            (*_box(one.outline[2:4], reach), nose)
            for one, nose in zip(table.cushions, self.noses, strict=True)
        ]
        self._pockets = [
            (*_box((*one.mouth, *one.throat), reach), *_parts(one, number, radius))
            for number, one in enumerate(table.pockets)
        ]

    def cut_short(self, way: Stretch) -> Wall | Round | None:
        """Ends the stretch at the first thing that it meets."""
        left, top, right, bottom = self._open
        if way.left > left and way.top > top and way.right < right and way.bottom < bottom:
            return None
        met: Wall | Round | None = None
        for left, top, right, bottom, nose in self._noses:
            is_near = way.top < bottom and way.bottom > top and way.left < right and way.right > left
            if is_near and (t := self._time_to(nose, way)) < way.seconds:
                way.last_for(t)
                met = nose
        for left, top, right, bottom, jaws, rounds in self._pockets:
            if way.left < right and way.right > left and way.top < bottom and way.bottom > top:
                for jaw in jaws:
                    if (t := self._time_to(jaw, way)) < way.seconds:
                        way.last_for(t)
                        met = jaw
                for one in rounds:
                    x, y = way.x - one.x, way.y - one.y
                    t = meeting.circle(x, y, way.vx, way.vy, way.ax, way.ay, one.radius, way.seconds)
                    if t < way.seconds:
                        way.last_for(t)
                        met = one
        return met

    def _time_to(self, wall: Wall, way: Stretch) -> float:
        nx, ny = wall.nx, wall.ny
        gap = (wall.x - way.x) * nx + (wall.y - way.y) * ny - self._radius
        t = meeting.line(gap, way.vx * nx + way.vy * ny, way.ax * nx + way.ay * ny)
        if t >= way.seconds:
            return inf
        x, y = way.x + (way.vx + 0.5 * way.ax * t) * t, way.y + (way.vy + 0.5 * way.ay * t) * t
        return t if 0 <= (y - wall.y) * nx - (x - wall.x) * ny <= wall.length else inf


border = cache(Border)


def _wall(start: Point, end: Point, rail: int) -> Wall:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = sqrt(dx * dx + dy * dy)
    return Wall(*start, dy / length, -dx / length, length, rail)


def _parts(pocket: Pocket, number: int, radius: float) -> tuple[list[Wall], list[Round]]:
    jaws = [_wall(pocket.mouth[0], pocket.throat[0], JAW), _wall(pocket.throat[1], pocket.mouth[1], JAW)]
    points = [Round(*point, radius) for point in pocket.mouth]
    return jaws, [Round(*pocket.hole, pocket.radius, number), *points]


def _box(points: tuple[Point, ...], reach: float) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach
