"""A stroke that the search found, and how to tell a player about it."""

from collections.abc import Iterator
from math import hypot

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


def suggest(trial: Trial, found: Found) -> Suggestion:
    position, at = trial.position, found.stroke.cue.item()
    stroke, balls = replace(found.stroke.stroke(0), cue=position.cue), position.match.balls
    if position.terms.is_club:
        stroke = replace(stroke, speed=speed_for(stroke.power))
    spot = (at.real, at.imag) if position.match.ball_in_hand else None
    trial.pause()
    course = Course(position, (spot, *balls[1:]) if spot else balls, stroke)
    trial.pause()
    intent: Intent = "break" if position.is_rack else "point" if position.is_carom else "safety"
    ball, pocket, chance = course.result.first_hit, found.call, found.measure.scores
    if position.is_rack:
        ball, remarks = None, [Remark("do_break")]
    elif position.is_carom:
        remarks = [_route(course) if found.scores else Remark("do_try"), *_touch(course)]
    elif found.scores and (pots := course.result.pocketed):
        ball, pocket = next((pot for pot in pots if pot[0] in position.goal.targets), pots[0])
        intent, remarks = "pot", [_pot(course, ball), *_touch(course), *_sequel(trial, course, found.call)]
    else:
        chance = found.measure.is_safe
        code = (
            "do_safety"
            if position.has_opponent and chance >= SAFE
            else "do_hit"
            if course.is_direct
            else "do_kick"
        )
        remarks = [Remark(code, ball) if ball in position.goal.targets else Remark("do_try"), *_touch(course)]
    return Suggestion(
        spot=spot,
        stroke=stroke,
        pocket=pocket,
        ball=ball,
        intent=intent,
        chance=round(chance, 2),
        remarks=tuple(remarks),
    )


def _pot(course: Course, ball: int) -> Remark:
    first = course.result.first_hit
    if first and first != ball:
        return Remark("do_combination", ball, first)
    if not course.is_direct:
        return Remark("do_kick_pot", ball)
    start = course.start(ball)
    # A ball that runs along its cushion is not banked.
    bounces = (complex(*point.at) - start for point in course.cushions(ball))
    if next(bounces, None) and course.heading_for(ball)[0] != dict(course.result.pocketed)[ball]:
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
