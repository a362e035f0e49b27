"""The kinds of daily shot. Each begins with a stroke, and puts the balls where that stroke needs them."""

from cmath import phase, rect
from collections.abc import Callable
from itertools import product
from math import degrees, radians
from random import Random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.pool.rules.club.motion import Stretch
from game.pool.rules.shot import Balls, Stroke
from game.pool.training.rules.course import (
    MOUTHS,
    TABLE,
    Course,
    distance,
    legs,
    place,
    point,
    rail_at,
    rails,
    rails_within,
    stroke,
)
from game.pool.training.rules.goal import Goal, Zone

Kind = Literal["position", "bank", "combination", "kick", "double", "round_trip", "carom"]

ZONE_RADIUS = 0.18
_ROOM = 0.08
"""Between a ball's centre and a cushion."""
_WIDEST_CUT = radians(35)


class DeadEndError(Exception):
    """Chance has led to no such shot."""


class Sketch(NamedTuple):
    balls: Balls
    goal: Goal
    stroke: Stroke
    screened: tuple[complex, ...] = ()
    """Where other balls should stand in the way of an easier shot."""


def require(condition: object) -> None:
    if not condition:
        raise DeadEndError


def is_roomy(at: complex) -> bool:
    return not rails_within(at, _ROOM)


def _position(rng: Random) -> Sketch:
    """With follow or draw, to where the same stroke without them does not go."""
    top, cut = rng.choice((-1.0, -1.0, 1.0)), rng.choice((-1, 1)) * rng.uniform(8, 28)
    sketch = _pot(rng, cut, rng.randint(35, 43), top, rng.uniform(0.14, 0.24))
    sketch, course = _with_zone(sketch)
    plain, end = Course(sketch.balls, replace(sketch.stroke, spin_y=0.0)), place(course.ways[0][-1])
    require(abs(place(plain.ways[0][-1]) - end) > 1.5 * ZONE_RADIUS)
    return sketch


def _round_trip(rng: Random) -> Sketch:
    cut = rng.choice((-1, 1)) * rng.uniform(30, 55)
    sketch, course = _with_zone(_pot(rng, cut, rng.randint(42, 52), 0.8, rng.uniform(0.3, 0.45)))
    require(len(set(rails(course.after_contact(0)))) >= 2)
    return sketch


def _bank(rng: Random) -> Sketch:
    pocket, radius = rng.randrange(6), TABLE.diameter / 2
    mouth, along = MOUTHS[pocket], rng.choice((-1, 1))
    rail = radius if mouth.imag > TABLE.bottom / 2 else TABLE.bottom - radius
    ball = complex(
        mouth.real + along * rng.uniform(0.2, 0.5),
        rail + (mouth.imag - rail) * rng.uniform(0.1, 0.4),
    )
    # A cut from this side leaves a far wider margin than one from the other.
    side = along * (1 if rail < mouth.imag else -1)
    mirrored = complex(mouth.real, 2 * rail - mouth.imag)
    balls, aim = _lined_up(ball, mirrored, side * rng.uniform(0, 25), rng.uniform(0.2, 0.32))
    played = _corrected(balls, aim, rng.randint(48, 58), 0.0, mouth, cushions=1)
    return Sketch(balls, Goal(pots=((1, pocket),), bank=True), played)


def _kick(rng: Random) -> Sketch:
    cue, played = anywhere(rng), stroke(rng.uniform(0, 360), rng.randint(40, 52))
    ways = Course((point(cue),), played).ways[0]
    ball, pocket = _in_the_way(rng, _between_cushions(ways, 1), 0.2)
    require(abs(ball - cue) > 0.6)
    screen = cue + (ball - cue) * rng.uniform(0.35, 0.65)
    return Sketch((point(cue), point(ball)), Goal(pots=((1, pocket),), kick=True), played, (screen,))


def _combination(rng: Random) -> Sketch:
    pocket, second = _near_a_pocket(rng, 0.12, 0.26)
    (first, _), _ = _lined_up(second, MOUTHS[pocket], rng.uniform(-25, 25), rng.uniform(0.18, 0.35))
    assert first
    ghost = _ghost(second, MOUTHS[pocket])
    balls, aim = _lined_up(complex(*first), ghost, rng.uniform(-35, 35), rng.uniform(0.3, 0.5))
    played = _corrected(balls, aim, rng.randint(38, 48), 0.0, ghost)
    return Sketch((*balls, point(second)), Goal(pots=((2, pocket),)), played)


def _double(rng: Random) -> Sketch:
    """The cue ball pots one ball, and goes on to pot another."""
    cut = rng.choice((-1, 1)) * rng.uniform(25, 50)
    sketch = _pot(rng, cut, rng.randint(42, 54), rng.choice((0.0, 0.8, 0.8)), rng.uniform(0.25, 0.4))
    onward = Course(sketch.balls, sketch.stroke).after_contact(0)
    ball, pocket = _in_the_way(rng, _between_cushions(onward, 0) + _between_cushions(onward, 1), 0.14)
    require(pocket != sketch.goal.pots[0][1])
    return Sketch((*sketch.balls, point(ball)), Goal(pots=(*sketch.goal.pots, (2, pocket))), sketch.stroke)


def _carom(rng: Random) -> Sketch:
    """The cue ball glances off one ball and pots another."""
    first, cut = anywhere(rng), rng.choice((-1, 1)) * rng.uniform(25, 45)
    balls, aim = _lined_up(first, anywhere(rng), cut, rng.uniform(0.3, 0.55))
    played = stroke(aim, rng.randint(36, 46), 0.6)
    ball, pocket = _in_the_way(rng, _between_cushions(Course(balls, played).after_contact(0), 0), 0.16)
    require(abs(ball - first) > 0.35)
    return Sketch((*balls, point(ball)), Goal(pots=((2, pocket),)), played)


KINDS: dict[Kind, Callable[[Random], Sketch]] = {
    "position": _position,
    "bank": _bank,
    "combination": _combination,
    "kick": _kick,
    "double": _double,
    "round_trip": _round_trip,
    "carom": _carom,
}


def anywhere(rng: Random) -> complex:
    return complex(rng.uniform(_ROOM, TABLE.right - _ROOM), rng.uniform(_ROOM, TABLE.bottom - _ROOM))


def _near_a_pocket(rng: Random, nearest: float, farthest: float) -> tuple[int, complex]:
    pocket = rng.randrange(6)
    outward = complex(*TABLE.pockets[pocket].axis)
    return pocket, MOUTHS[pocket] - outward * rect(rng.uniform(nearest, farthest), rng.uniform(-0.55, 0.55))


def _ghost(ball: complex, target: complex) -> complex:
    """Where another ball has to be as it sends this one to the target."""
    return ball - rect(TABLE.diameter, phase(target - ball))


def _lined_up(ball: complex, target: complex, cut: float, reach: float) -> tuple[Balls, float]:
    """A cue ball for this one, and about where to aim it."""
    heading = phase(target - ball) + radians(cut)
    cue = _ghost(ball, target) - rect(reach, heading)
    require(is_roomy(ball) and is_roomy(cue))
    return (point(cue), point(ball)), degrees(heading)


def _pot(rng: Random, cut: float, percent: int, top: float, reach: float) -> Sketch:
    pocket, ball = _near_a_pocket(rng, 0.2, 0.5)
    balls, aim = _lined_up(ball, MOUTHS[pocket], cut, reach)
    return Sketch(balls, Goal(pots=((1, pocket),)), _corrected(balls, aim, percent, top, MOUTHS[pocket]))


def _corrected(
    balls: Balls, aim: float, percent: int, top: float, target: complex, cushions: int = 0
) -> Stroke:
    """Geometry knows nothing of throw or of real cushions. Two trials show how far to turn."""

    def error(angle: float) -> float:
        ways = Course(balls, stroke(angle, percent, top)).after_contact(1)
        path = legs(_between_cushions(ways, cushions))
        require(path)
        start, end = path[-1] if cushions else path[0]
        return phase((end - start) / (target - (path[0][0] if cushions else start)))

    here, beside = error(aim), error(aim + 0.2)
    require(here != beside)
    return stroke(round(aim + 0.2 * here / (here - beside), 2), percent, top)


def _between_cushions(ways: list[Stretch], passed: int) -> list[Stretch]:
    """From the start, or from that many cushions on, up to the next."""
    marks = [0, *(index for index, way in enumerate(ways) if index and rail_at(way) is not None), len(ways)]
    return ways[marks[passed] : marks[passed + 1] + 1] if passed + 1 < len(marks) else []


def _in_the_way(rng: Random, ways: list[Stretch], reach: float) -> tuple[complex, int]:
    """A place for a ball that this path would knock into a pocket within reach, and that pocket."""
    found = []
    for (start, end), (pocket, mouth) in product(legs(ways), enumerate(MOUTHS)):
        steps = int(abs(end - start) / 0.03) if distance(mouth, (start, end)) < reach else 0
        for at in (start + (end - start) * step / steps for step in range(steps)):
            ball, cut = at + rect(TABLE.diameter, phase(mouth - at)), phase((mouth - at) / (end - start))
            if 0.06 < abs(mouth - ball) < reach and abs(cut) < _WIDEST_CUT and not rails_within(ball, 0.04):
                found.append((ball, pocket))
    require(found)
    return rng.choice(found)


def _with_zone(sketch: Sketch) -> tuple[Sketch, Course]:
    course = Course(sketch.balls, sketch.stroke)
    onward = course.after_contact(0)
    require(onward and course.result.balls[0])
    end = place(onward[-1])
    require(not rails_within(end, 0.6 * ZONE_RADIUS) and abs(end - place(onward[0])) > 1.5 * ZONE_RADIUS)
    zone = Zone((round(end.real, 3), round(end.imag, 3)), (ZONE_RADIUS,))
    return sketch._replace(goal=replace(sketch.goal, zone=zone)), course
