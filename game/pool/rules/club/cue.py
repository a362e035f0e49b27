"""What the cue gives the ball."""

from math import sqrt
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.pool.rules.club.motion import Ball
from game.pool.rules.shot import FASTEST, Point, Stroke

SQUIRT = 0.035
"""The tangent of the angle by which full side spin sends the ball the other way."""
_SPIN = 1.25
"""A tip that is half a radius off centre gives the ball's surface this multiple of its speed."""
_RADIAN = 57.29577951308232

Number = TypeVar("Number", float, NDArray[np.float64])


def speed_for(power: Number) -> Number:
    """The lower half of the power goes up to 1.8 m/s, since most shots are played that softly."""
    return FASTEST * power * (0.2 + 0.8 * power * power * power)


def power_for(speed: Number) -> Number:
    """By Newton's method, which comes down on it from above."""
    power = speed * 0 + 1
    for _ in range(12):
        power = (speed / FASTEST + 2.4 * power**4) / (0.2 + 3.2 * power**3)
    return power


def strike(at: Point, stroke: Stroke) -> Ball:
    speed = stroke.speed or speed_for(stroke.power)
    offset = max(1.0, sqrt(stroke.spin_x * stroke.spin_x + stroke.spin_y * stroke.spin_y))
    right, top = stroke.spin_x / offset, stroke.spin_y / offset
    longer = max(abs(stroke.dx), abs(stroke.dy))  # Or their squares might overflow.
    dx, dy = stroke.dx / longer, stroke.dy / longer
    dx, dy = dx + SQUIRT * right * dy, dy - SQUIRT * right * dx
    length = sqrt(dx * dx + dy * dy)
    dx, dy = dx / length, dy / length
    raised = _sine(stroke.elevation / _RADIAN)
    level, spin = sqrt(1 - raised * raised), _SPIN * speed
    # A raised cue turns part of the side spin about the line of travel, and that curves the path.
    ahead, aside, pace = spin * top, spin * right * raised, speed * level
    sx, sy = ahead * dx - aside * dy, ahead * dy + aside * dx
    return Ball(*at, pace * dx, pace * dy, sx, sy, spin * right * level)


def _sine(x: float) -> float:
    square = x * x
    return x * (1 - square / 6 * (1 - square / 20 * (1 - square / 42 * (1 - square / 72))))
