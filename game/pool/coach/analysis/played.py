"""A recorded shot, and what would have come of it with one thing changed."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from game.pool.coach.analysis.course import Course
from game.pool.coach.analysis.position import Position
from game.pool.coach.analysis.trial import Outcomes, Trial
from game.pool.computer.feel import Pause
from game.pool.rules.disciplines.carom import is_point
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import Reals, as_points
from game.pool.rules.state import JudgedShot

SOFTER, HARDER = (0.9, 0.8, 0.68, 0.55), (1.12, 1.25, 1.5, 2.0)


class Played:
    def __init__(self, position: Position, shot: JudgedShot, pause: Pause) -> None:
        self.position, self.shot, self.result = position, shot, shot.result
        stroke, self.trial = shot.stroke, Trial(position, pause, shot.stroke.elevation)
        self.angle = float(np.arctan2(stroke.dy, stroke.dx))
        cue = as_points(shot.start)[stroke.cue]
        self.stroke = Strokes.of(cue, self.angle, stroke.power, stroke.spin_x, stroke.spin_y)
        self.verdict = position.judge(shot.result, shot.pocket)
        if position.is_carom:
            self.scored = self.safe = not shot.foul and is_point(
                shot.result.contacts, position.terms.cushions
            )
            self.worth, self.ready = float(self.scored), 0.0
        else:
            found = self.trial.judge([shot.result], as_points(shot.result.balls)[None], [shot.pocket])
            self.scored, self.safe = bool(found.scored[0]), bool(found.safe[0])
            self.worth, self.ready = float(found.worth[0]), float(found.ready[0])

    @cached_property
    def course(self) -> Course | None:
        """None if today's physics does not bear out the record. Then no cause is named."""
        self.trial.pause()
        course = Course(self.position, self.shot.start, self.shot.stroke)
        self.trial.pause()
        again, kept = course.result, self.result
        return course if (again.first_hit, again.pocketed) == (kept.first_hit, kept.pocketed) else None

    def with_power(self, factors: Sequence[float]) -> Strokes:
        return self.changed(power=np.minimum(1, self.stroke.power * np.array(factors)))

    def changed(self, **fields: Reals) -> Strokes:
        return Strokes.of(*self.stroke._replace(**fields))  # type: ignore[arg-type]

    def instead(self, strokes: Strokes) -> Outcomes:
        return self.trial.play(strokes, [self.shot.pocket] * len(strokes.cue))
