"""What the search has to know about the equipment: how hard to hit, where to aim, and what comes of it."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from game.pool.rules import geometry
from game.pool.rules.physics import clock
from game.pool.rules.physics.batch import Batch, Strokes
from game.pool.rules.physics.batch.arrays import Flags, Indices, Points, Reals
from game.pool.rules.physics.simulation import BASE_DIAMETER, FULL_SPEED
from game.pool.rules.shot import Balls, ShotResult

Pause = Callable[[], None]

# A search is cut off at a count, not by a clock, so that a busy machine plays as well as an idle one.
MOST_WORK = 20_000
_SWEEP_ANGLES, _SWEEP_RAILS = 360, 3


class Played(NamedTuple):
    results: list[ShotResult]
    places: Points
    unfinished: Flags


class Feel(Protocol):
    @property
    def table(self) -> geometry.Table: ...

    @property
    def full_range(self) -> float:
        """How far a ball rolls at full power."""

    @property
    def thrift(self) -> float:
        """The share of a level's ideas for which there is time."""

    @property
    def side(self) -> float:
        """The share of a level's spin that goes to the side."""

    def power(self, approach: Reals, onward: Reals, cut: Reals, spare: Reals) -> Reals:
        """For the cue ball to come so far and send a ball so much further. `spare` is in classic pixels."""

    def corrected(self, strokes: Strokes, targets: Points, headings: Points, pause: Pause) -> Strokes:
        """From strokes at the ghost ball, those that really send each target on its heading."""

    def sweep(
        self, balls: Balls, cue: complex, rng: np.random.Generator, pause: Pause
    ) -> tuple[Strokes, Indices]:
        """Strokes all round the circle, and the ball that each hits first, if it does so soon."""

    def play(self, balls: Balls, strokes: Strokes, pause: Pause) -> Played: ...


class ClassicFeel:
    thrift, side = 1.0, 0.0

    def __init__(self, diameter: int, patience: int = 1) -> None:
        """`patience` multiplies the work after which a round of strokes is cut off."""
        self._most_work = patience * MOST_WORK
        self._diameter, self.table = diameter, geometry.table(diameter)
        self.full_range = FULL_SPEED * diameter / BASE_DIAMETER * clock.LIMIT

    def power(self, approach: Reals, onward: Reals, cut: Reals, spare: Reals) -> Reals:
        """A ball's speed falls in step with the way that it has come."""
        return np.minimum(1, (approach + onward / cut + spare) / self.full_range)

    def corrected(self, strokes: Strokes, targets: Points, headings: Points, pause: Pause) -> Strokes:
        return strokes

    def sweep(
        self, balls: Balls, cue: complex, rng: np.random.Generator, pause: Pause
    ) -> tuple[Strokes, Indices]:
        angles = (np.arange(_SWEEP_ANGLES) + rng.random()) * 2 * np.pi / _SWEEP_ANGLES
        batch = Batch(balls, Strokes.of(cue, angles, 1.0), self._diameter)
        for _ in range(_SWEEP_RAILS + 1):
            pause()
            batch.advance()
        return Strokes.of(cue, angles, rng.uniform(0.3, 1, _SWEEP_ANGLES)), batch.first_hit

    def play(self, balls: Balls, strokes: Strokes, pause: Pause) -> Played:
        batch = Batch(balls, strokes, self._diameter)
        while batch.work < self._most_work and batch.advance():
            pause()
        unfinished = np.zeros(len(strokes.cue), dtype=bool)
        unfinished[batch.rolling] = True
        return Played(batch.results(), batch.places(), unfinished)
