"""Why a pot left its player badly placed."""

from itertools import pairwise
from math import dist

import numpy as np
from msgspec.structs import replace

from game.pool.coach.analysis.course import Course, easiest
from game.pool.coach.analysis.findings import Remark
from game.pool.coach.analysis.played import HARDER, SOFTER, Played
from game.pool.computer.sight import is_clear
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import as_points
from game.pool.rules.shot import CUE_BALL, Balls

_CLEARLY_BETTER = 0.3
_SPINS = 0.7, -0.7
_ACROSS = np.linspace(-0.95, 0.95, 9)
"""Lines to a ball, in diameters from its centre."""


def of_position(played: Played) -> Remark:
    result, position, course = played.result, played.position, played.course
    goal = position.next_goal(played.verdict, result.pocketed)
    if goal and is_snookered(result.balls, goal.targets, position.table.diameter):
        return Remark("snookered_self")
    if not (goal and course):
        return Remark("no_position")
    powers = played.with_power(SOFTER + HARDER)
    strokes = Strokes.join([powers, played.changed(spin_y=np.array(_SPINS))])
    tried = played.instead(strokes)
    cures = np.flatnonzero(tried.scored & (tried.ready > played.ready + _CLEARLY_BETTER))
    if not len(cures):
        return Remark("no_position")
    # The power is the plainer lesson, so spin is named only if no power would have done.
    cure = int(max(cures, key=lambda one: (one < len(powers.cue), tried.ready[one])))
    stroke = replace(strokes.stroke(cure), elevation=played.shot.stroke.elevation)
    ball = easiest(Course(position, played.shot.start, stroke).result.balls, goal, played.trial.feel)
    if cure < len(SOFTER):
        return Remark("ran_past" if _ran_past(course, ball) else "ran_far", ball)
    if cure < len(powers.cue):
        return Remark("stopped_short", ball)
    return Remark("needed_follow" if stroke.spin_y > played.shot.stroke.spin_y else "needed_draw", ball)


@np.errstate(invalid="ignore", divide="ignore")
def is_snookered(balls: Balls, targets: tuple[int, ...], diameter: float) -> bool:
    """Whether no part of any target can be hit in a straight line."""
    layout = as_points(balls)
    cue, line = layout[CUE_BALL], (layout[list(targets)] - layout[CUE_BALL])[:, None]
    aside = _ACROSS * diameter
    length = np.sqrt(np.abs(line) ** 2 - aside**2) - np.sqrt(diameter**2 - aside**2)
    ways = (length * np.exp(1j * (np.angle(line) + np.arcsin(aside / np.abs(line))))).ravel()
    others = np.delete(layout, [CUE_BALL, *targets])
    return not is_clear(np.full(len(ways), cue), ways, others, diameter).any()


def _ran_past(course: Course, ball: int) -> bool:
    """Whether the cue ball drew nearer to it after the hit, and ended up going away from it."""
    at, hit = course.result.balls[ball], course.set_off(course.result.first_hit or ball)
    path = [point.at for point in course.paths[CUE_BALL] if point.time >= hit]
    if at is None or len(path) < 2:
        return False
    way = np.concatenate([np.linspace(a, b, 8) for a, b in pairwise(path)])
    nearest = min(dist(point, at) for point in way.tolist())
    return nearest + course.table.diameter < min(dist(path[0], at), dist(path[-1], at))
