"""When two balls will touch: one quadratic for each pair, solved again when either changes its course."""

from heapq import heappop, heappush
from math import nan, sqrt

from game.pool.rules.physics.clock import NEVER

Line = tuple[float, float, float, float]
"""x, y, vx and vy: the ball is at (x + vx·u, y + vy·u) at time u."""

OFF_TABLE = (nan, nan, 0.0, 0.0)
"""The line of a ball that meets no other: every comparison with it is false."""

# Far above rounding error, so that two balls which have just collided never seem to be closing still.
LEAST_CLOSING = 1e-6


class Contacts:
    def __init__(self, resting: list[Line], diameter: int) -> None:
        self._lines, self._diameter = list(resting), diameter
        self._turned: set[int] = set()
        self._coming: list[tuple[float, int, int, Line, Line, float, float]] = []
        """A heap of times, each with its balls, their lines, and the terms that say if they still close."""

    def turn(self, ball: int, line: Line) -> None:
        self._lines[ball] = line
        self._turned.add(ball)

    def first(self, now: float) -> tuple[float, int, int]:
        """The earliest contact and its balls, the lower number first. Rounding may put it just before now."""
        while self._turned:
            self._look_ahead(self._turned.pop(), now)
        lines, coming = self._lines, self._coming
        while coming:
            time, a, b, line_a, line_b, closing, speed2 = coming[0]
            if lines[a] is line_a and lines[b] is line_b and closing + speed2 * now < -LEAST_CLOSING:
                return time, a, b
            heappop(coming)
        return NEVER, 0, 1

    def _look_ahead(self, ball: int, now: float) -> None:
        lines, diameter2 = self._lines, self._diameter * self._diameter
        own_x, own_y, own_vx, own_vy = lines[ball]
        for other, (x, y, vx, vy) in enumerate(lines):
            if vx == own_vx and vy == own_vy:
                continue
            dx, dy, dvx, dvy = x - own_x, y - own_y, vx - own_vx, vy - own_vy
            speed2, closing = dvx * dvx + dvy * dvy, dx * dvx + dy * dvy
            if closing + speed2 * now < -LEAST_CLOSING:
                miss = dx * dvy - dy * dvx
                if (room := speed2 * diameter2 - miss * miss) > 0:
                    a, b = (ball, other) if ball < other else (other, ball)
                    time = -(closing + sqrt(room)) / speed2
                    heappush(self._coming, (time, a, b, lines[a], lines[b], closing, speed2))
