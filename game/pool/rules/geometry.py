"""A table's shape, and the classic one's. static/pool/physics/geometry.js builds that for the browser."""

from functools import cache
from math import floor, sqrt

from msgspec import Struct

from game.pool.rules.shot import Point

WIDTH, HEIGHT = 1000, 620
LEFT, TOP, RIGHT, BOTTOM = 53.0, 53.0, 947.0, 547.0
HEAD_LINE = 260.0
HEAD_SPOT: Point = (HEAD_LINE, 300.0)
FOOT_SPOT: Point = (700.0, 300.0)
OPPOSITE_POCKET = (4, 3, 5, 1, 0, 2)

_APRON = 34
_JAW_DEPTH = 10
_MIDDLE_HOLE_REACH = 49  # Of the 53 px border.
_CLOCKWISE = ((0, 2, 0), (2, 1, 0), (1, 4, 1), (4, 5, 2), (5, 3, 2), (3, 0, 3))  # Two pockets, their rail.


class Pocket(Struct, frozen=True):
    """Pairs of points run clockwise round the table."""

    axis: Point
    """The unit vector from the mouth to the hole."""
    mouth: tuple[Point, Point]
    throat: tuple[Point, Point]
    """Where the jaws end and the corridor's walls begin."""
    back: tuple[Point, Point]
    """Where the walls end, on the hole's rim."""
    hole: Point
    radius: float


class Cushion(Struct, frozen=True):
    rail: int
    pockets: tuple[int, ...]
    """At its start and its end. A carom table has none."""
    outline: tuple[Point, ...]
    """Six points, clockwise, joined by a corridor wall, a jaw, the rail's face, a jaw and a wall."""


class Table(Struct, frozen=True, kw_only=True):
    diameter: float
    """Of a ball."""
    unit: float
    """The length that is one pixel on the classic table, at the same size on the screen."""
    left: float
    top: float
    right: float
    bottom: float
    head_spot: Point
    """The head line runs through it."""
    foot_spot: Point
    pockets: tuple[Pocket, ...]
    cushions: tuple[Cushion, ...]


@cache
def table(diameter: int) -> Table:
    """The pockets and cushions for balls of this size."""
    pockets = (
        _corner(LEFT, TOP, -1, -1, diameter),
        _corner(RIGHT, TOP, 1, -1, diameter),
        _middle(TOP, -1, diameter),
        _corner(LEFT, BOTTOM, -1, 1, diameter),
        _corner(RIGHT, BOTTOM, 1, 1, diameter),
        _middle(BOTTOM, 1, diameter),
    )
    return Table(
        diameter=diameter,
        unit=1,
        left=LEFT,
        top=TOP,
        right=RIGHT,
        bottom=BOTTOM,
        head_spot=HEAD_SPOT,
        foot_spot=FOOT_SPOT,
        pockets=pockets,
        cushions=cushions_between(pockets),
    )


def cushions_between(pockets: tuple[Pocket, ...]) -> tuple[Cushion, ...]:
    cushions = []
    for first, second, rail in _CLOCKWISE:
        a, b = pockets[first], pockets[second]
        outline = (a.back[1], a.throat[1], a.mouth[1], b.mouth[0], b.throat[0], b.back[0])
        cushions.append(Cushion(rail, (first, second), outline))
    return tuple(cushions)


def nearest_on_segment(point: Point, start: Point, end: Point) -> Point:
    ex, ey = end[0] - start[0], end[1] - start[1]
    share = ((point[0] - start[0]) * ex + (point[1] - start[1]) * ey) / (ex * ex + ey * ey)
    share = min(1.0, max(0.0, share))
    return start[0] + ex * share, start[1] + ey * share


def closer_than(a: Point, b: Point, distance: float) -> bool:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return dx * dx + dy * dy < distance * distance


def _corner(x: float, y: float, out_x: int, out_y: int, diameter: int) -> Pocket:
    ax, ay = out_x * sqrt(0.5), out_y * sqrt(0.5)
    mouth = 5.5 + 0.875 * diameter
    radius = 14.5 + 0.375 * diameter
    centre = (x - ax * mouth, y - ay * mouth)
    return _pocket(centre, (ax, ay), mouth, mouth - 0.1 * diameter, _JAW_DEPTH + _APRON, radius)


def _middle(y: float, out_y: int, diameter: int) -> Pocket:
    mouth = 9 + 0.75 * diameter
    radius = 17 + 0.25 * diameter
    throat = radius + 0.3 * (mouth - radius)
    return _pocket((WIDTH / 2, y), (0.0, float(out_y)), mouth, throat, _MIDDLE_HOLE_REACH - radius, radius)


def _pocket(centre: Point, axis: Point, mouth: float, throat: float, depth: float, radius: float) -> Pocket:
    """`centre` is the middle of the mouth; `mouth` and `throat` are half-widths."""

    def at(along: float, across: float) -> Point:
        return (
            _snap(centre[0] + axis[0] * along - axis[1] * across),
            _snap(centre[1] + axis[1] * along + axis[0] * across),
        )

    def pair(along: float, across: float) -> tuple[Point, Point]:
        return at(along, -across), at(along, across)

    return Pocket(axis, pair(0, mouth), pair(_JAW_DEPTH, throat), pair(depth, radius), at(depth, 0), radius)


def _snap(coordinate: float) -> float:
    """Removes rounding error, so that the tips of the jaws lie exactly on their rails."""
    return floor(coordinate * 1024 + 0.5) / 1024
