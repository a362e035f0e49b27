"""Why a shot did not score. Aim or power is blamed only if the stroke scores once that is put right."""

import numpy as np

from game.pool.coach.analysis.course import Course
from game.pool.coach.analysis.findings import Remark
from game.pool.coach.analysis.played import HARDER, SOFTER, Played
from game.pool.computer.goal import Goal
from game.pool.computer.sight import Sight, pocket_points
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import as_points, unit
from game.pool.rules.shot import CUSHION

_MEANT_FOR_POCKET = 14
"""A ball that set off within so many degrees of a pocket was probably meant for it."""
_NUDGES = np.radians([0.15, -0.15, 0.3, -0.3, 0.5, -0.5, 0.8, -0.8, 1.2, -1.2, 1.7, -1.7, 2.4, -2.4])
_CENTRAL = 0.06
"""In diameters. So near a full hit, neither thin nor full says which way to go."""


def tried_to_pot(played: Played) -> bool:
    course, ball = played.course, played.result.first_hit
    return bool(course and ball and course.heading_for(ball)[1] < _MEANT_FOR_POCKET)


def of_pot(played: Played) -> Remark:
    course, ball = played.course, played.result.first_hit
    if not (course and ball):
        return Remark("no_pot")
    is_meant, rest = tried_to_pot(played), played.result.balls[ball]
    obstacle = is_meant and course.first_obstacle(ball)
    is_short = is_meant and not obstacle and rest and _fell_short(course, ball)
    if is_short and played.instead(played.with_power(HARDER)).scored.any():
        return Remark("too_soft", ball)
    if fault := _aim(played, course, ball, _true_aim(played, course, ball)):
        return fault
    if obstacle:
        return Remark("blocked", ball, obstacle)
    if is_meant and any(course.pocket_near(point.at) is not None for point in course.moves(ball)[:2]):
        is_too_hard = played.instead(played.with_power(SOFTER)).scored.any()
        return Remark("too_hard" if is_too_hard else "jaws", ball)
    return Remark("wide", ball) if is_meant else Remark("no_pot")


def of_point(played: Played) -> Remark:
    contacts, course = played.result.contacts, played.course
    balls = list(dict.fromkeys(met for met in contacts if met != CUSHION))
    if len(balls) > 1:
        count = contacts[: contacts.index(balls[1])].count(CUSHION)
        return Remark("few_cushions", other=played.position.terms.cushions, count=count)
    if not (balls and course):
        return Remark("no_second" if balls else "no_contact")
    if played.instead(played.with_power(HARDER[:2])).scored.all():
        return Remark("point_soft")
    if fault := _aim(played, course, balls[0], played.changed(angle=played.angle + _NUDGES)):
        return Remark(f"point_{fault.code}")
    if played.instead(played.with_power(SOFTER[:2])).scored.all():
        return Remark("point_hard")
    return Remark("no_second")


def _aim(played: Played, course: Course, ball: int, others: Strokes) -> Remark | None:
    """By the nearest of the other aims that scores."""
    if not course.is_direct:
        return None
    angles = others.angle[played.instead(others).scored]
    if not len(angles):
        return None
    was = course.aside(ball, played.angle)
    right = min((course.aside(ball, angle) for angle in angles), key=lambda aside: abs(aside - was))
    if was * right < 0 and min(abs(was), abs(right)) > _CENTRAL:
        return Remark("wrong_side", ball)
    return Remark("too_thin" if abs(was) > abs(right) else "too_full", ball)


def _true_aim(played: Played, course: Course, ball: int) -> Strokes:
    """The same stroke, aimed for the pocket that the ball came nearest to, and a hair to either side."""
    trial, layout, (pocket, _) = played.trial, as_points(played.shot.start), course.heading_for(ball)
    heading = Sight(layout[None], Goal((ball,), None, False), trial.feel).heading[0, 0, [pocket]]
    if not np.isfinite(heading).all():
        heading = unit(pocket_points(course.table)[2, [pocket]] - layout[ball])
    ghost = layout[ball] - course.table.diameter * heading
    aimed = played.changed(angle=np.angle(ghost - played.stroke.cue))
    aimed = trial.feel.corrected(aimed, layout[[ball]], heading, trial.pause)
    return played.changed(angle=aimed.angle + np.append(0, _NUDGES[:4]))


def _fell_short(course: Course, ball: int) -> bool:
    """It never got as far as the hole, and never turned back."""
    hole = complex(*course.table.pockets[course.heading_for(ball)[0]].hole)
    away = [abs(complex(*point.at) - hole) for point in course.paths[ball]]
    return away[-1] == min(away)
