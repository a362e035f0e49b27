"""The cue ball's spin in every shot of a batch: `physics.spin`, method for method."""

import numpy as np

from game.pool.rules.physics import clock, spin
from game.pool.rules.physics.batch.arrays import Indices, Points, Reals, Strokes, dot, steps_after
from game.pool.rules.physics.clock import NEVER


class CueSpins:
    def __init__(self, strokes: Strokes) -> None:
        self.side, self.top = strokes.spin_x.astype(float), strokes.spin_y.astype(float)
        self.due = np.where(self.side != 0, clock.steps_after(0, spin.CURVE_STEPS), NEVER)
        self.gripping = np.zeros(len(self.due), bool)
        self._grip = np.zeros(len(self.due), complex)
        self._nudges = np.full(len(self.due), spin.CURVE_NUDGES)

    def nudge(self, shots: Indices, velocity: Points) -> Points:
        gripping = self.gripping[shots]
        self._nudges[shots] -= 1
        self.due[shots] = steps_after(self.due[shots], np.where(gripping, spin.GRIP_STEPS, spin.CURVE_STEPS))
        self.end_nudges(shots[self._nudges[shots] == 0])
        half_turn = 1 + 1j * spin.CURVE_HALF_TURN * self.side[shots]
        return np.where(gripping, velocity + self._grip[shots], velocity * half_turn / half_turn.conj())

    def end_nudges(self, shots: Indices) -> None:
        self.due[shots], self.gripping[shots] = NEVER, False

    def hit_first_ball(self, shots: Indices, now: Reals, lost: Points) -> None:
        top = self.top[shots]
        share = top * np.where(top > 0, spin.FOLLOW, spin.DRAW * (1 - now / clock.LIMIT))
        self._grip[shots] = lost * share / spin.GRIP_NUDGES
        self._nudges[shots] = spin.GRIP_NUDGES
        self.gripping[shots] = top != 0
        self.due[shots] = np.where(top != 0, steps_after(now, 1), NEVER)

    def throw(self, shots: Indices, before: Points, after: Points, normal: Points) -> Points:
        thrown = after + 1j * normal * dot(before, normal) * spin.RAIL_THROW * self.side[shots]
        limited: Points = thrown / np.maximum(1, np.abs(thrown) / np.abs(before))
        return limited

    def hit_cushion(self, shots: Indices) -> None:
        self.side[shots] *= spin.KEPT_OFF_CUSHION
        self.top[shots] *= spin.KEPT_OFF_CUSHION
        self.end_nudges(shots[~self.gripping[shots]])
