"""Which pots are on, and how hard they are, by geometry alone. Arrays are by layout, target and pocket."""

from functools import cache

import numpy as np

from game.pool.computer.feel import Feel
from game.pool.computer.goal import Goal
from game.pool.rules.geometry import OPPOSITE_POCKET, Table
from game.pool.rules.physics.batch.arrays import Flags, Points, Reals, dot, unit
from game.pool.rules.shot import EIGHT_BALL

# A ball that brushes a jaw still drops, so it needs only this share of its diameter as room there.
_JAW_ROOM = 0.38
_WIDEST_WINDOW = 0.6
# The window of a ball about a fifth of the table's length from its pocket.
_EASY_WINDOW = 0.1
_THINNEST_CUT = np.cos(np.radians(82))


class Sight:
    """Lines from the targets to the pockets. Balls that are off the table have none."""

    @np.errstate(divide="ignore", invalid="ignore")
    def __init__(self, layouts: Points, goal: Goal, feel: Feel) -> None:
        self._table, self._range = feel.table, feel.full_range
        self._diameter = diameter = feel.table.diameter
        self._others = layouts[:, 1:][:, ~np.isnan(layouts[:, 1:]).all(0)]
        balls = layouts[:, goal.targets, None]
        self.heading, self._window = self._lines(balls)
        self.ghost: Points = balls - diameter * self.heading
        """Where the cue ball has to be at the hit."""
        self.distance: Reals = np.abs(pocket_points(self._table)[2] - balls)
        if goal.pocket is not None:
            self._window[:, :, np.arange(6) != goal.pocket] = 0
        self.sequel: Reals = np.ones((len(layouts), 1, 6))
        """From 0 to 1: how good a pocket is, given where it would bind the 8 to go."""
        if goal.fixes_eight:
            _, eights = self._lines(layouts[:, [EIGHT_BALL], None])
            self.sequel = 0.3 + 0.7 * _ease(eights)[:, :, OPPOSITE_POCKET]

    def ease(self) -> Reals:
        """From 0 to 1, wherever the cue ball is."""
        return _ease(self._window) * self.sequel

    @np.errstate(divide="ignore", invalid="ignore")
    def chance(self, cues: Points, aim_error: float) -> Reals:
        """Of potting from one cue ball a layout, or from many on a single layout."""
        approach = self.ghost - cues[:, None, None]
        length, cut = np.abs(approach), dot(unit(approach), self.heading)
        swing = np.radians(aim_error) * (1 + length / (self._diameter * cut))
        on = (cut > _THINNEST_CUT) & (self._window > 0)
        on &= length + self.distance / cut < self._range
        layout = np.nonzero(on)[0]
        others = self._others[layout % len(self._others)]
        on[on] = is_clear(cues[layout], approach[on], others, self._diameter)
        # tanh(0.85 z) is within 0.03 of the share of a normal error that lies within z deviations.
        return np.where(on, np.tanh(0.85 * self._window / swing), 0)

    def _lines(self, balls: Points) -> tuple[Points, Reals]:
        """The best heading between the jaws, and by how many radians it may err: 0 if there is no way."""
        diameter = self._diameter
        first, second, hole = (point - balls for point in pocket_points(self._table))
        low = np.angle(first / hole) + np.arcsin(np.minimum(1, _JAW_ROOM * diameter / np.abs(first)))
        high = np.angle(second / hole) - np.arcsin(np.minimum(1, _JAW_ROOM * diameter / np.abs(second)))
        low, high = np.maximum(low, -_WIDEST_WINDOW), np.minimum(high, _WIDEST_WINDOW)
        heading = unit(hole) * np.exp(0.5j * (low + high))
        on = (high > low) & (self._on_cloth(balls - diameter * heading) | ~self._on_cloth(balls))
        layout, target, _ = np.nonzero(on)
        start, others = balls[layout, target, 0], self._others[layout]
        ghost_free = ~(np.abs(others - (start - diameter * heading[on])[:, None]) < 0.99 * diameter).any(1)
        on[on] = ghost_free & is_clear(start, (heading * np.abs(hole))[on], others, diameter)
        return heading, np.where(on, (high - low) / 2, 0)

    def _on_cloth(self, places: Points) -> Flags:
        table, radius, x, y = self._table, self._diameter / 2, places.real, places.imag
        return (
            (x >= table.left + radius)
            & (x <= table.right - radius)
            & (y >= table.top + radius)
            & (y <= table.bottom - radius)
        )


def is_clear(start: Points, way: Points, others: Points, diameter: float) -> Flags:
    """Whether a ball can roll each way without meeting another, but for one that it ends up touching."""
    length = np.abs(way)[:, None]
    seen = (others - start[:, None]) * unit(way).conj()[:, None]
    aside = np.hypot(np.maximum(0, seen.real - length), seen.imag)
    blocked: Flags = np.asarray(((seen.real > 0) & (aside < 0.999 * diameter)).any(1))
    return ~blocked


@cache
def pocket_points(table: Table) -> Points:
    """Rows of each pocket's first jaw, its second jaw and its hole."""
    return np.array([[complex(*point) for point in (*each.mouth, each.hole)] for each in table.pockets]).T


def _ease(window: Reals) -> Reals:
    return np.tanh(window / _EASY_WINDOW) ** 0.5
