"""When two balls will touch: one quadratic for each of the 120 pairs, all solved at once."""

import numpy as np
from numpy.typing import NDArray

from game.pool.rules.physics.clock import NEVER

Lines = NDArray[np.float64]
"""Rows x, y, vx and vy with a column for each ball, which is at (x + vx·u, y + vy·u) at time u."""

OFF_TABLE = (np.nan, np.nan, 0.0, 0.0)
"""The line of a ball that meets no other: every comparison with it is false."""

_FIRST, _SECOND = np.triu_indices(16, 1)
_BALLS = list(zip(_FIRST.tolist(), _SECOND.tolist(), strict=True))
# Far above rounding error, so that two balls which have just collided never seem to be closing still.
LEAST_CLOSING = 1e-6


def contact_times(lines: Lines, now: float, diameter: int) -> NDArray[np.float64]:
    """When each pair touches, or NEVER."""
    x, y, vx, vy = lines.take(_FIRST, 1) - lines.take(_SECOND, 1)
    speed2 = vx * vx + vy * vy
    closing = x * vx + y * vy
    miss = x * vy - y * vx
    room = speed2 * (diameter * diameter) - miss * miss
    meet = (room > 0) & (closing + speed2 * now < -LEAST_CLOSING)
    times = np.full(meet.shape, NEVER)
    times[meet] = -(closing[meet] + np.sqrt(room[meet])) / speed2[meet]
    return times


def next_pair(lines: Lines, now: float, diameter: int) -> tuple[float, int, int]:
    """The earliest contact and its balls, the lower number first. Rounding may put it just before now."""
    times = contact_times(lines, now, diameter)
    pair = int(times.argmin())
    return (times.item(pair), *_BALLS[pair])
