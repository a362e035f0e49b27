"""When a point on a parabola first comes within a distance of the origin, or reaches a line."""

from math import inf, sqrt

_TOUCHING = 1e-11
"""Of the squared distance."""
_MOST_STEPS = 100
BEHIND = -2e-4
"""A ball that is less than this beyond a line has only had its position rounded."""


def circle(
    x: float, y: float, vx: float, vy: float, ax: float, ay: float, radius: float, until: float
) -> float:
    """Infinite for never. The squared distance is a quartic in time.

    Each step goes to the root of a parabola that stays below the quartic, so none can pass over a graze.
    """
    c0 = x * x + y * y - radius * radius
    if c0 < 0:
        c0 = 0.0
    c1 = 2 * (x * vx + y * vy)
    c2 = vx * vx + vy * vy + x * ax + y * ay
    c3 = vx * ax + vy * ay
    c4 = 0.25 * (ax * ax + ay * ay)
    flattest = -0.25 * c3 / c4 if c4 > 0 else 0.0
    if flattest > until:
        flattest = until
    t, value, slope = 0.0, c0, c1
    for _ in range(_MOST_STEPS):
        if value <= _TOUCHING:
            if slope < 0:
                return t
            value = _TOUCHING
        at = flattest if flattest > t else t
        bend = (6 * c4 * at + 3 * c3) * at + c2
        room = slope * slope - 4 * bend * value
        if room < 0 or (slope >= 0 and bend >= 0):
            return inf
        t += 2 * value / (sqrt(room) - slope) if slope < 0 else (slope + sqrt(room)) / (-2 * bend)
        if t > until:
            return inf
        value = (((c4 * t + c3) * t + c2) * t + c1) * t + c0
        slope = ((4 * c4 * t + 3 * c3) * t + 2 * c2) * t + c1
    return t


def line(gap: float, closing: float, gaining: float) -> float:
    """Takes the speed and the acceleration toward it. From behind the line, the point must come out first."""
    comes_out = closing < 0 and closing * closing + 2 * gaining * gap >= 0
    if BEHIND < gap < 0 and not comes_out:
        gap = 0.0
    room = closing * closing + 2 * gaining * gap
    if room < 0:
        return inf
    if closing > 0:
        return 2 * gap / (closing + sqrt(room)) if gap >= 0 else inf
    return (sqrt(room) - closing) / gaining if gaining > 0 else inf
