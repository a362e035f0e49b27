"""One stroke's paths, and what can be read from them."""

from cmath import phase
from math import dist, inf

import numpy as np

from game.pool.coach.analysis.hand import HAND
from game.pool.coach.analysis.position import Position
from game.pool.computer.feel import Feel
from game.pool.computer.goal import Goal
from game.pool.computer.sight import Sight, pocket_points
from game.pool.rules.club import film
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.physics.batch.arrays import as_points
from game.pool.rules.physics.trace import Waypoint, trace
from game.pool.rules.shot import CUE_BALL, Balls, Point, Stroke

_TOUCHING = 1.02
"""In diameters, between centres; and in radii, from a cushion."""
_NEAR_POCKET = 2.0
"""In diameters, from the middle of its mouth."""


class Course:
    def __init__(self, position: Position, balls: Balls, stroke: Stroke) -> None:
        self.table, terms, self.balls, self.stroke = position.table, position.terms, balls, stroke
        if terms.equipment == "classic":
            self.result, self.paths = trace(balls, stroke, terms.diameter)
        else:
            played = Simulation(balls, stroke, terms.equipment)
            self.result, self.paths = played.finish(), film.paths(played)
        self._mouths = pocket_points(self.table)[:2].mean(0) if self.table.pockets else np.zeros(0, complex)

    def start(self, ball: int) -> complex:
        return complex(*self.paths[ball][0].at)

    def moves(self, ball: int) -> list[Waypoint]:
        """Its waypoints away from where it lay."""
        start, least = self.paths[ball][0].at, self.table.diameter / 100
        return [point for point in self.paths[ball] if dist(point.at, start) > least]

    def set_off(self, ball: int) -> float:
        """When it was first hit."""
        return next((point.time for point in self.paths[ball] if point.speed), inf)

    def cushions(self, ball: int, until: float = inf) -> list[Waypoint]:
        """Where it met one, a pocket's jaws aside."""
        return [
            point
            for point in self.moves(ball)
            if point.time < until and self._at_cushion(point.at) and self.pocket_near(point.at) is None
        ]

    @property
    def is_direct(self) -> bool:
        """Whether the cue ball met a ball before any cushion."""
        first = self.result.first_hit
        return first is not None and not self.cushions(self.stroke.cue, self.set_off(first))

    def pocket_near(self, at: Point) -> int | None:
        near = np.flatnonzero(np.abs(self._mouths - complex(*at)) < _NEAR_POCKET * self.table.diameter)
        return int(near[0]) if len(near) else None

    def heading_for(self, ball: int) -> tuple[int, float]:
        """The pocket that it set off most nearly for, and by how many degrees it was wide."""
        start, moves = self.start(ball), self.moves(ball)
        if not moves:
            return 0, inf
        wide = [abs(phase((mouth - start) / (complex(*moves[0].at) - start))) for mouth in self._mouths]
        return int(np.argmin(wide)), float(np.degrees(min(wide)))

    def first_obstacle(self, ball: int) -> int | None:
        """The resting ball that it ran into before any cushion."""
        until = min((point.time for point in self.cushions(ball)), default=inf)
        for point in self.moves(ball):
            for other, at in enumerate(self.balls):
                touches = at and dist(at, point.at) < _TOUCHING * self.table.diameter
                if touches and other != ball and self.set_off(other) == point.time <= until:
                    return other
        return None

    def aside(self, ball: int, angle: float) -> float:
        """How far a line from the cue ball passes this ball's centre, in diameters and with a sign."""
        line = (self.start(ball) - self.start(self.stroke.cue)) * np.exp(-1j * angle)
        return float(line.imag / self.table.diameter)

    def _at_cushion(self, at: Point) -> bool:
        table, (x, y) = self.table, at
        gap = min(x - table.left, table.right - x, y - table.top, table.bottom - y)
        return gap < _TOUCHING * table.diameter / 2


def easiest(balls: Balls, goal: Goal, feel: Feel) -> int:
    """The target with the likeliest pot."""
    layout = as_points(balls)
    chance = Sight(layout[None], goal, feel).chance(layout[[CUE_BALL]], HAND.aim_error)
    return goal.targets[int(chance[0].max(1).argmax())]
