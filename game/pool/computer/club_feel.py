"""The computer on a club table. It tries its strokes one by one, with the engine that judges them."""

from cmath import phase
from math import inf

import numpy as np
from msgspec.structs import replace

from game.pool.computer.feel import Pause, Played
from game.pool.rules.club import cue
from game.pool.rules.club.simulation import Simulation
from game.pool.rules.club.tables import TABLES, Name
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import Indices, Points, Reals, as_points
from game.pool.rules.shot import CUE_BALL, FASTEST, Balls

MOST_EVENTS = 3_600
"""For one round of strokes together."""
_SWEEP_ANGLES, _SWEEP_EVENTS, _SWEEP_POWER = 120, 8, 0.62
_UNSPUN = 1.4
"""A ball without spin keeps five sevenths of its speed by the time that it rolls."""
_PIXELS_A_SPEED = 550


class ClubFeel:
    thrift, side, full_range = 0.6, 0.6, inf

    def __init__(self, name: Name, patience: int = 1, elevation: float = 0.0) -> None:
        self._most_events, self._elevation = patience * MOST_EVENTS, elevation
        self._name, self.table = name, TABLES[name]

    def power(self, approach: Reals, onward: Reals, cut: Reals, spare: Reals) -> Reals:
        way = approach + onward * (_UNSPUN / cut) ** 2
        speed = _UNSPUN * np.sqrt(2 * self.table.materials.rolling * way) + spare / _PIXELS_A_SPEED
        return np.minimum(1, cue.power_for(np.minimum(speed, FASTEST)))

    def corrected(self, strokes: Strokes, targets: Points, headings: Points, pause: Pause) -> Strokes:
        """Squirt is known beforehand. Throw is seen in a trial with the two balls alone."""
        offset = np.maximum(1, np.hypot(strokes.spin_x, strokes.spin_y))
        aimed = strokes._replace(angle=strokes.angle + np.arctan(cue.SQUIRT * strokes.spin_x / offset))
        thrown = np.zeros(len(targets))
        for index, target in enumerate(targets.tolist()):
            pause()
            shot = self._begin(((0, 0), (target.real, target.imag)), aimed, index)
            if self._first_hit(shot, 2):
                sent = shot.ways[1]
                thrown[index] = phase(complex(sent.vx, sent.vy) / headings[index])
        ghosts = targets - self.table.diameter * headings * np.exp(-1j * thrown)
        return aimed._replace(angle=np.angle(ghosts - strokes.cue) + aimed.angle - strokes.angle)

    def sweep(
        self, balls: Balls, cue: complex, rng: np.random.Generator, pause: Pause
    ) -> tuple[Strokes, Indices]:
        angles = (np.arange(_SWEEP_ANGLES) + rng.random()) * 2 * np.pi / _SWEEP_ANGLES
        strokes, hits = Strokes.of(cue, angles, _SWEEP_POWER), []
        for index in range(_SWEEP_ANGLES):
            pause()
            hits.append(self._first_hit(self._begin(balls, strokes, index), _SWEEP_EVENTS))
        return strokes, np.array(hits)

    def play(self, balls: Balls, strokes: Strokes, pause: Pause) -> Played:
        """No stroke may take more than three times its share of the events that are left."""
        count, left = len(strokes.cue), self._most_events
        results, unfinished = [], []
        for index in range(count):
            pause()
            shot, most, goes_on = (
                self._begin(balls, strokes, index),
                min(left, 3 * left / (count - index)),
                True,
            )
            while goes_on and shot.events < most:
                goes_on = shot.advance() and CUE_BALL in shot.ways
            left -= shot.events
            results.append(shot.result())
            unfinished.append(goes_on)
        return Played(results, np.array([as_points(one.balls) for one in results]), np.array(unfinished))

    def _begin(self, balls: Balls, strokes: Strokes, index: int) -> Simulation:
        at = strokes.cue.item(index)
        stroke = replace(strokes.stroke(index), elevation=self._elevation)
        return Simulation(((at.real, at.imag), *balls[1:]), stroke, self._name)

    @staticmethod
    def _first_hit(shot: Simulation, most_events: int) -> int:
        while shot.first_hit is None and shot.events < most_events and shot.advance():
            pass
        return shot.first_hit or CUE_BALL
