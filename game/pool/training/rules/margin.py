"""How far a hand may stray from a solution and still succeed."""

from cmath import phase
from collections.abc import Iterator
from itertools import product
from math import degrees

from game.pool.rules.shot import Stroke
from game.pool.training.rules.course import stroke

DEGREES, PERCENT, SPIN = 0.2, 2, 0.1
"""Either way. The dial turns 0.02° a pixel, the power goes in steps of 1, and the hit point in about 0.04."""


def strayed(solution: Stroke, aim: float, power: float, height: float) -> Stroke:
    """Each error is a share of the margin, from -1 to 1."""
    return stroke(
        degrees(phase(complex(solution.dx, solution.dy))) + aim * DEGREES,
        100 * solution.power + power * PERCENT,
        solution.spin_y + height * SPIN,
        solution.spin_x,
    )


def corners(solution: Stroke) -> Iterator[Stroke]:
    """With all three errors at their largest."""
    return (strayed(solution, *errors) for errors in product((-1, 1), repeat=3))
