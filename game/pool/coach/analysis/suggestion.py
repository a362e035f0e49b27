"""A stroke that the search found, and how to tell a player about it."""

from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.pool.coach.analysis.course import Course, easiest
from game.pool.coach.analysis.findings import Intent, Remark, Suggestion
from game.pool.coach.analysis.search import Found
from game.pool.coach.analysis.trial import SAFE, Trial
from game.pool.rules.club.cue import speed_for
from game.pool.rules.disciplines.carom import RED
from game.pool.rules.physics.batch.arrays import as_points
from game.pool.rules.shot import CUSHION

_STRAIGHT, _THIN = 0.2, 0.75
"""How far aside of a ball's centre the aim goes, in diameters."""
_SOFT, _FIRM = 0.35, 0.7
_NO_SPIN = 0.2
_LONG_SHOT = 0.2
_UNCERTAIN, _SECOND_MEASURES = 0.3, 144


class _Purpose(NamedTuple):
    intent: Intent
    remarks: list[Remark]
    ball: int | None = None
    pocket: int | None = None


def suggest(trial: Trial, found: Found) -> Suggestion:
    position, at = trial.position, found.stroke.cue.item()
    stroke, balls = replace(found.stroke.stroke(0), cue=position.cue), position.match.balls
    if position.terms.is_club:
        stroke = replace(stroke, speed=speed_for(stroke.power))
    spot = (at.real, at.imag) if position.match.ball_in_hand else None
    if position.is_rack:
        purpose = _Purpose("break", [Remark("do_break")])
    else:
        trial.pause()
        purpose = _purpose(trial, found, Course(position, (spot, *balls[1:]) if spot else balls, stroke))
    return Suggestion(
        spot=spot,
        stroke=stroke,
        pocket=purpose.pocket,
        ball=purpose.ball,
        intent=purpose.intent,
        chance=round(_chance(trial, found, purpose.intent), 2),
        remarks=tuple(purpose.remarks),
    )


def _chance(trial: Trial, found: Found, intent: Intent) -> float:
    """One near a half is the least certain, and is measured once more."""
    first = found.measure.chance(intent)
    if abs(first - 0.5) > _UNCERTAIN:
        return first
    return (2 * first + 3 * trial.measure(found.stroke, found.call, _SECOND_MEASURES).chance(intent)) / 5


def _purpose(trial: Trial, found: Found, course: Course) -> _Purpose:
    position, first, pots = trial.position, course.result.first_hit, course.result.pocketed
    touch = list(_touch(course))
    if position.is_carom:
        return _Purpose("point", [_route(course) if found.scores else Remark("do_try"), *touch], first)
    is_safety = position.has_opponent and found.measure.is_safe >= SAFE
    if found.scores and pots and not (is_safety and found.measure.scores < _LONG_SHOT):
        ball, pocket = next((pot for pot in pots if pot[0] in position.goal.targets), pots[0])
        return _Purpose(
            "pot", [_pot(course, ball), *touch, *_sequel(trial, course, found.call)], ball, pocket
        )
    code = "do_safety" if is_safety else "do_hit" if course.is_direct else "do_kick"
    remark = Remark(code, first) if first and first in position.goal.targets else Remark("do_try")
    return _Purpose("safety", [remark, *touch], first, found.call)


def _pot(course: Course, ball: int) -> Remark:
    first = course.result.first_hit
    if first and first != ball:
        return Remark("do_combination", ball, first)
    if not course.is_direct:
        return Remark("do_kick_pot", ball)
    # A ball that brushes the cushion on its way is not banked.
    if course.cushions(ball) and course.heading_for(ball)[0] != dict(course.result.pocketed)[ball]:
        return Remark("do_bank", ball)
    aside = abs(course.aside(ball, float(np.arctan2(course.stroke.dy, course.stroke.dx))))
    return Remark("do_straight" if aside < _STRAIGHT else "do_cut" if aside < _THIN else "do_thin_cut", ball)


def _route(course: Course) -> Remark:
    if not course.is_direct or course.result.contacts[0] == CUSHION:
        return Remark("do_cushion_first")
    return Remark("do_red_first" if course.result.first_hit == RED else "do_other_first")


def _touch(course: Course) -> Iterator[Remark]:
    stroke = course.stroke
    yield Remark("do_soft" if stroke.power < _SOFT else "do_medium" if stroke.power < _FIRM else "do_firm")
    if hypot(stroke.spin_x, stroke.spin_y) < _NO_SPIN:
        return
    if abs(stroke.spin_y) >= _NO_SPIN / 2:
        yield Remark("do_follow" if stroke.spin_y > 0 else "do_draw")
    if abs(stroke.spin_x) >= _NO_SPIN / 2:
        yield Remark("do_right" if stroke.spin_x > 0 else "do_left")


def _sequel(trial: Trial, course: Course, call: int | None) -> Iterator[Remark]:
    result, position = course.result, trial.position
    goal = position.next_goal(position.judge(result, call), result.pocketed)
    if goal and trial.judge([result], as_points(result.balls)[None], [call]).ready[0] >= SAFE:
        yield Remark("do_leave", easiest(result.balls, goal, trial.feel))
