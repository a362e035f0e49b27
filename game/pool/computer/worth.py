"""What a shot's result is worth to the shooter: roughly, the chance of going on to win."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from game.pool.computer.feel import Feel
from game.pool.computer.goal import Goal
from game.pool.computer.sight import Sight
from game.pool.rules import disciplines
from game.pool.rules.disciplines.discipline import WINNING_STROKES, Verdict
from game.pool.rules.physics.batch.arrays import Points, Reals
from game.pool.rules.shot import CUE_BALL, Pot, ShotResult
from game.pool.rules.state import Match

WIN, POT, MISS, FOUL, LOSS = 1.3, 0.65, 0.2, -0.25, -1.0
# What each of these adds at its best.
_OPEN_BALLS, POSITION, SAFETY = 0.15, 0.35, 0.5
# Positions are rated for a hand this unsteady, in degrees, so that an easy shot beats a possible one.
_RATING_ERROR = 0.45
_BALLS_BETWEEN_PAUSES = 400


def worths(
    match: Match,
    results: Sequence[ShotResult],
    layouts: Points,
    calls: Sequence[int | None],
    looks_ahead: bool,
    feel: Feel,
    pause: Callable[[], None],
) -> Reals:
    """`layouts` holds the results' balls. The referee judges each, so all rules are played alike."""
    alike: dict[tuple[Verdict, tuple[Pot, ...]], list[int]] = defaultdict(list)
    for shot, (result, call) in enumerate(zip(results, calls, strict=True)):
        alike[disciplines.of(match.terms).judge(match, result, call), result.pocketed].append(shot)
    pause()

    worth = np.zeros(len(results))
    own: dict[tuple[Goal, bool], list[int]] = defaultdict(list)
    theirs: dict[Goal, list[int]] = defaultdict(list)
    for (verdict, pocketed), shots in alike.items():
        worth[shots] = plain_worth(verdict)
        if not verdict.ending and not verdict.foul:
            after = replace(match, groups=verdict.groups, pocketed=match.pocketed + pocketed)
            own[Goal.of(after, match.turn), verdict.keeps_turn] += shots
            if looks_ahead and not verdict.keeps_turn:
                theirs[Goal.of(after, 1 - match.turn)] += shots

    for (goal, keeps_turn), shots in own.items():
        for some in portions(shots, goal, pause):
            sight = Sight(layouts[some], goal, feel)
            worth[some] += _OPEN_BALLS * sight.ease().max(2).mean(1)
            if looks_ahead and keeps_turn:
                worth[some] += POSITION * readiness(sight, layouts[some, CUE_BALL])
    for goal, shots in theirs.items():
        for some in portions(shots, goal, pause):
            sight = Sight(layouts[some], goal, feel)
            worth[some] += SAFETY * (0.5 - readiness(sight, layouts[some, CUE_BALL]))
    return worth


def plain_worth(verdict: Verdict) -> float:
    if verdict.ending:
        return WIN if verdict.ending in WINNING_STROKES else LOSS
    return FOUL if verdict.foul else POT if verdict.keeps_turn else MISS


def readiness(sight: Sight, cues: Points) -> Reals:
    """From 0 to 1: mostly the best pot's chance, and a little that of the next best ball."""
    by_ball = np.sort((sight.chance(cues, _RATING_ERROR) * sight.sequel).max(2), axis=1)
    best, second = by_ball[:, -1], by_ball[:, -min(2, by_ball.shape[1])]
    blend: Reals = 0.8 * best + 0.2 * second
    return blend


def portions(shots: list[int], goal: Goal, pause: Callable[[], None]) -> Iterator[list[int]]:
    size = _BALLS_BETWEEN_PAUSES // len(goal.targets)
    for start in range(0, len(shots), size):
        pause()
        yield shots[start : start + size]
