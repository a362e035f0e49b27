"""Plays the ideas out, then the best of them again with errors."""

from collections.abc import Callable

import numpy as np

from game.pool.computer.ideas import Idea
from game.pool.computer.levels import Level
from game.pool.computer.worth import MISS, POT, worths
from game.pool.rules import referee
from game.pool.rules.physics.batch import Batch, Strokes
from game.pool.rules.physics.batch.arrays import Reals
from game.pool.rules.physics.obstacles import nearest_pocket
from game.pool.rules.shot import EIGHT_BALL, ShotResult
from game.pool.rules.state import Match

# A batch is cut off at this count, not by a clock, so that a busy machine plays as well as an idle one.
MOST_WORK = 20_000
_DOUBT_IF_UNFINISHED = 0.15
# Errors to try, in standard deviations.
_AIM_SLIPS = np.array([-1.7, -1.0, -0.35, 0.35, 1.0, 1.7])
_POWER_SLIPS = np.array([0.4, -1.4, 1.0, -1.0, 1.4, -0.4])


def best(match: Match, level: Level, ideas: Idea, pause: Callable[[], None]) -> tuple[Strokes, int | None]:
    """One stroke, and the pocket to call with it."""
    worth, calls = _try(match, level, ideas.strokes, None, pause)
    hoped = np.where(worth < POT, worth, MISS + ideas.chance * (worth - MISS))
    ranked = np.argsort(-hoped, kind="stable")
    choice = ranked[0]
    if level.shortlist:
        shortlist = ranked[: level.shortlist]
        if level.looks_ahead:  # Or doubtful pots, which are many, would crowd out every safety.
            safeties = ranked[worth[ranked] < POT][: level.shortlist // 4]
            shortlist = np.union1d(shortlist, safeties)
        repeated = shortlist.repeat(len(_AIM_SLIPS))
        aim, power = np.tile(_AIM_SLIPS, len(shortlist)), np.tile(_POWER_SLIPS, len(shortlist))
        slipped = erring(ideas.strokes.take(repeated), level, aim, power)
        again, _ = _try(match, level, slipped, [calls[shot] for shot in repeated], pause)
        choice = shortlist[np.argmax(again.reshape(len(shortlist), -1).sum(1) + 2 * hoped[shortlist])]
    return ideas.strokes.take(np.array([choice])), calls[choice]


def erring(strokes: Strokes, level: Level, aim: Reals | float, power: Reals | float) -> Strokes:
    """The strokes, off by so many of the level's standard deviations."""
    return strokes._replace(
        angle=strokes.angle + np.radians(level.aim_error) * aim,
        power=np.minimum(1, strokes.power * (1 + level.power_error * power)),
    )


def _try(
    match: Match, level: Level, strokes: Strokes, calls: list[int | None] | None, pause: Callable[[], None]
) -> tuple[Reals, list[int | None]]:
    """Each stroke's worth and call. Without `calls`, each names the pocket that the 8 goes to."""
    pause()
    batch = Batch(match.balls, strokes, match.terms.diameter)
    while batch.work < MOST_WORK and batch.advance():
        pause()
    results = batch.results()
    pause()
    if calls is None:
        must_call = referee.must_call(match)
        calls = [_pocket_of_eight(result) if must_call else None for result in results]
    worth = worths(match, results, batch.places(), calls, level.looks_ahead, pause)
    worth[batch.rolling] -= _DOUBT_IF_UNFINISHED
    return worth, calls


def _pocket_of_eight(result: ShotResult) -> int:
    place = result.balls[EIGHT_BALL]
    return nearest_pocket(*place) if place else dict(result.pocketed).get(EIGHT_BALL, 0)
