"""The clock on which every ball moves at constant speed.

Each step, friction slows all balls by the same factor f. Against u = dt·(1 + f + f² + …) a ball therefore
keeps its velocity until it hits something, and the simulation can jump from contact to contact. Times in
this package are values of u, and velocities are per unit of u, unless they are called seconds or real.
"""

from bisect import bisect_right
from math import inf

STEPS_PER_SECOND = 240
FRICTION = 0.997
LAST_STEP = 15 * STEPS_PER_SECOND
NEVER = inf
LIMIT = 1 / STEPS_PER_SECOND / (1 - FRICTION)
"""What u tends to."""


def _step_times() -> tuple[float, ...]:
    times, length = [0.0], 1 / STEPS_PER_SECOND
    for _ in range(LAST_STEP):
        times.append(times[-1] + length)
        length *= FRICTION
    return tuple(times)


STEP_TIMES = _step_times()
END = STEP_TIMES[LAST_STEP]


def steps_after(time: float, steps: int) -> float:
    """The end of a later step; the one under way counts as the first."""
    step = bisect_right(STEP_TIMES, time) - 1 + steps
    return STEP_TIMES[step] if step < LAST_STEP else END


def pace(time: float) -> float:
    """What friction has left of any velocity: multiply by this for real pixels a second."""
    return 1 - time / LIMIT


def seconds(time: float) -> float:
    step = min(bisect_right(STEP_TIMES, time), LAST_STEP) - 1
    start, end = STEP_TIMES[step], STEP_TIMES[step + 1]
    return (step + (time - start) / (end - start)) / STEPS_PER_SECOND
