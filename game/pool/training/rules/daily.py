"""Makes a day's shot from a sketch, and proves that a hand can play it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import combinations
from random import Random

from game.pool.rules.shot import Point
from game.pool.training.rules import margin
from game.pool.training.rules.course import TABLE, Course, distance, legs, point
from game.pool.training.rules.goal import Task
from game.pool.training.rules.judge import assess
from game.pool.training.rules.sketches import KINDS, DeadEndError, Kind, Sketch, anywhere, require

_CLEARANCE = 2 * TABLE.diameter
_BALLS = 9


class Puzzle(Task, frozen=True, kw_only=True):
    kind: Kind


def make(day: int, rng: Random, pause: Callable[[], None]) -> Puzzle:
    """Each day of the week has its kind."""
    kind = list(KINDS)[day % len(KINDS)]
    while True:
        pause()
        with suppress(DeadEndError):
            return _proven(kind, KINDS[kind](rng), rng)


def _proven(kind: Kind, sketch: Sketch, rng: Random) -> Puzzle:
    spots = [complex(*at) for at in sketch.balls if at]
    require(all(abs(one - other) > _CLEARANCE for one, other in combinations(spots, 2)))
    course = Course(sketch.balls, sketch.stroke)
    require(not assess(sketch.goal, course).flaw)
    balls: list[Point | None] = [*sketch.balls, *[None] * (_BALLS + 1 - len(spots))]
    others = _bystanders(sketch, course, rng)
    for number, at in zip(rng.sample(range(len(spots), _BALLS + 1), len(others)), others, strict=True):
        balls[number] = point(at)
    strokes = *margin.corners(sketch.stroke), sketch.stroke
    require(not any(assess(sketch.goal, Course(tuple(balls), one)).flaw for one in strokes))
    return Puzzle(kind=kind, balls=tuple(balls), goals=(sketch.goal,), solution=(sketch.stroke,))


def _bystanders(sketch: Sketch, course: Course, rng: Random) -> list[complex]:
    """Balls that the solution passes by, and other strokes may not."""
    taken = [leg for ways in course.ways for leg in legs(ways)]
    placed: list[complex] = []
    for at in (*sketch.screened, *(anywhere(rng) for _ in range(rng.randint(3, 5)))):
        if all(distance(at, leg) > _CLEARANCE for leg in taken):
            placed.append(at)
            taken.append((at, at))
    require(len(placed) >= 2 and set(sketch.screened) <= set(placed))
    return placed
