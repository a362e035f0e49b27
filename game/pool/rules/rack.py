"""The balls as they stand before the break."""

import random
from math import sqrt

from game.pool.rules.geometry import Table
from game.pool.rules.shot import EIGHT_BALL, Balls, Point

# Each ball lies a little off its place, or one learned break would win every game. No gap reaches 0.2 px:
# a looser rack breaks weakly.
_MEAN_GAP = 0.06
_JITTER = 0.02
_MIDDLE, _BACK_CORNERS = 4, (10, 14)


def rack(rng: random.Random, table: Table) -> Balls:
    """The cue ball on its spot and a triangle with the 8 inside and one of each group on the back corners."""
    solids, stripes = list(range(1, 8)), list(range(9, 16))
    rng.shuffle(solids)
    rng.shuffle(stripes)
    corners = [solids.pop(), stripes.pop()]
    order = solids + stripes
    rng.shuffle(corners)
    rng.shuffle(order)
    for place, ball in zip((_MIDDLE, *_BACK_CORNERS), (EIGHT_BALL, *corners), strict=True):
        order.insert(place, ball)
    places = dict(zip(order, _rows(rng, table, (2, 3, 4, 5)), strict=True))
    return (table.head_spot, *(places[ball] for ball in range(1, 16)))


def diamond(rng: random.Random, table: Table) -> Balls:
    """For 9-ball: the 1 in front and the 9 in the middle."""
    order = [1, *rng.sample(range(2, 9), 7)]
    order.insert(_MIDDLE, 9)
    places = dict(zip(order, _rows(rng, table, (2, 3, 2, 1)), strict=True))
    return (table.head_spot, *(places[ball] for ball in range(1, 10)))


def _rows(rng: random.Random, table: Table, widths: tuple[int, ...]) -> list[Point]:
    """Behind a ball on the foot spot."""
    pitch, jitter = table.diameter + _MEAN_GAP * table.unit, _JITTER * table.unit
    places = [table.foot_spot]
    for row, width in enumerate(widths, 1):
        for column in range(width):
            x = table.foot_spot[0] + row * pitch * sqrt(0.75)
            y = table.foot_spot[1] + (column - (width - 1) / 2) * pitch
            places.append((x + rng.uniform(-jitter, jitter), y + rng.uniform(-jitter, jitter)))
    return places
