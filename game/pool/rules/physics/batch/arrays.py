"""Points, strokes and times as arrays."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from game.pool.rules.physics import clock
from game.pool.rules.shot import Balls, Stroke

Points = NDArray[np.complex128]
"""x + y·j, for places and velocities. A ball that is off the table is at NaN, and so meets nothing."""
Reals = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

_STEP_TIMES = np.array(clock.STEP_TIMES)


class Strokes(NamedTuple):
    """Each from its own place of the cue ball."""

    cue: Points
    angle: Reals
    power: Reals
    spin_x: Reals
    spin_y: Reals

    @classmethod
    def of(
        cls,
        cue: Points | complex,
        angle: Reals | float,
        power: Reals | float,
        spin_x: Reals | float = 0.0,
        spin_y: Reals | float = 0.0,
    ) -> Self:
        """Every combination that the arguments broadcast to."""
        fields = np.broadcast_arrays(cue, angle, power, spin_x, spin_y)
        return cls(fields[0].astype(complex).ravel(), *(field.astype(float).ravel() for field in fields[1:]))

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def take(self, which: Indices) -> Self:
        return type(self)(self.cue[which], *(field[which] for field in self[1:]))

    def stroke(self, index: int) -> Stroke:
        angle, power, spin_x, spin_y = (field.item(index) for field in self[1:])
        dx, dy = float(np.cos(angle)), float(np.sin(angle))
        return Stroke(dx=dx, dy=dy, power=power, spin_x=spin_x, spin_y=spin_y)


def as_points(balls: Balls) -> Points:
    return np.array([complex(*ball) if ball else np.nan for ball in balls], dtype=complex)


def as_balls(places: Points) -> Balls:
    return tuple([(at.real, at.imag) if at == at else None for at in places.tolist()])


def unit(vectors: Points) -> Points:
    return vectors * (1 / np.abs(vectors))


def dot(a: Points, b: Points) -> Reals:
    return (a * b.conj()).real


def steps_after(times: Reals, steps: Indices | int) -> Reals:
    """As `clock.steps_after`."""
    return _STEP_TIMES.take(_STEP_TIMES.searchsorted(times, "right") - 1 + steps, mode="clip")
