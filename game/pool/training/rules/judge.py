"""Holds strokes against their goals, and names what went wrong."""

from cmath import phase
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.pool.rules.shot import CUE_BALL, Stroke
from game.pool.training.rules.course import MOUTHS, TABLE, Course, distance, legs, place, rails, rails_within
from game.pool.training.rules.goal import MOST_STARS, Goal, Task, Zone

Flaw = Literal[
    "no_contact",
    "wrong_ball",
    "scratch",
    "no_kick",
    "untouched",
    "too_soft",
    "too_thin",
    "too_full",
    "missed",
    "wrong_pocket",
    "no_bank",
    "stray",
    "no_rail",
    "in_sight",
    "short",
    "long",
    "wide",
]

_ON_LINE = 0.035
"""A ball whose line passes this near the middle of a pocket's mouth would have dropped."""


class Verdict(Struct, frozen=True):
    stars: int
    flaw: Flaw | None = None
    """Why there are no more."""
    ball: int = 0
    centimetres: int = 0
    """By which the cue ball missed the next ring."""
    goes_on: bool = False
    """All is well so far, and another shot is due."""


def judge(task: Task, strokes: Sequence[Stroke]) -> Verdict:
    """In a run of several shots, the stars go by how many were made."""
    balls, shots = task.balls, len(task.goals)
    for made, (goal, stroke) in enumerate(zip(task.goals, strokes, strict=False)):
        course = Course(balls, stroke)
        if (verdict := assess(goal, course)).flaw:
            return verdict if shots == 1 else replace(verdict, stars=MOST_STARS * made // shots)
        balls = course.result.balls
    return Verdict(MOST_STARS * len(strokes) // shots, goes_on=len(strokes) < shots)


def assess(goal: Goal, course: Course) -> Verdict:
    if found := _foul(goal, course) or _failure(goal, course):
        return Verdict(0, *found)
    return _position(goal.zone, course) if goal.zone else Verdict(MOST_STARS)


def _foul(goal: Goal, course: Course) -> tuple[Flaw, int] | None:
    result = course.result
    if result.first_hit != goal.first:
        return ("no_contact", goal.first) if result.first_hit is None else ("wrong_ball", result.first_hit)
    if result.balls[CUE_BALL] is None:
        return "scratch", CUE_BALL
    if goal.kick and not rails(course.before_contact()):
        return "no_kick", goal.first
    return None if result.pocketed or result.rail_after_contact or goal.pots else ("no_rail", goal.first)


def _failure(goal: Goal, course: Course) -> tuple[Flaw, int] | None:
    dropped = dict(course.result.pocketed)
    for ball, pocket in goal.pots:
        if ball not in dropped:
            return _why_up(goal, course, ball, pocket), ball
        if pocket not in (None, dropped[ball]):
            return "wrong_pocket", ball
    if strays := dropped.keys() - dict(goal.pots).keys():
        return "stray", min(strays)
    if goal.bank:
        beside = rails_within(MOUTHS[dropped[goal.first]], TABLE.diameter)
        if beside.issuperset(rails(course.after_contact(goal.first))):
            return "no_bank", goal.first
    return ("in_sight", goal.first) if goal.hide and not _is_hidden(course, goal.first) else None


def _why_up(goal: Goal, course: Course, ball: int, pocket: int | None) -> Flaw:
    path = legs(course.after_contact(ball))
    if not path:
        return "untouched"
    start, heading = path[0][0], path[0][1] - path[0][0]
    nearest = min(MOUTHS, key=lambda mouth: abs(phase((mouth - start) / heading)))
    mouth, (last, end) = nearest if pocket is None else MOUTHS[pocket], path[-1]
    if distance(mouth, (end, end + (end - last) / abs(end - last))) < min(_ON_LINE, abs(mouth - end)):
        return "too_soft"
    if ball != goal.first or goal.bank or goal.kick:
        return "missed"
    approach = place(course.after_contact(CUE_BALL)[0]) - place(course.ways[CUE_BALL][0])
    cut, wanted = phase(heading / approach), phase((mouth - start) / approach)
    return "too_thin" if abs(cut) > abs(wanted) else "too_full"


def _is_hidden(course: Course, ball: int) -> bool:
    """Whether a straight shot at its centre would meet another ball first."""
    spots = {number: complex(*at) for number, at in enumerate(course.result.balls) if at}
    cue, target = spots.pop(CUE_BALL), spots.pop(ball)
    contact = target - (target - cue) / abs(target - cue) * TABLE.diameter
    return any(distance(other, (cue, contact)) < TABLE.diameter for other in spots.values())


def _position(zone: Zone, course: Course) -> Verdict:
    centre, ways = complex(*zone.at), course.after_contact(CUE_BALL)
    end, path = place(ways[-1]), legs(ways)
    missed = [radius for radius in zone.radii if abs(end - centre) > radius]
    if not missed:
        return Verdict(MOST_STARS)
    ring = max(missed)
    flaw: Flaw = "wide"
    if any(distance(centre, leg) <= ring for leg in path):
        flaw = "long"
    elif not path or distance(centre, (end, end + (end - path[-1][0]) / abs(end - path[-1][0]))) <= ring:
        flaw = "short"
    return Verdict(MOST_STARS - len(missed), flaw, CUE_BALL, max(1, round(100 * (abs(end - centre) - ring))))
