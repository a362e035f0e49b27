"""Plays the ideas out, then the best of them again with errors."""

from collections.abc import Callable
from math import ceil, dist

import numpy as np

from game.pool.computer.feel import Feel
from game.pool.computer.ideas import Idea
from game.pool.computer.levels import Level
from game.pool.computer.worth import MISS, POT, worths
from game.pool.rules import disciplines
from game.pool.rules.geometry import Table
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import Reals
from game.pool.rules.shot import EIGHT_BALL, ShotResult
from game.pool.rules.state import Match

_DOUBT_IF_UNFINISHED = 0.15
# Errors to try, in standard deviations.
AIM_SLIPS = np.array([-1.7, -1.0, -0.35, 0.35, 1.0, 1.7])
POWER_SLIPS = np.array([0.4, -1.4, 1.0, -1.0, 1.4, -0.4])


def best(
    match: Match, level: Level, feel: Feel, ideas: Idea, pause: Callable[[], None]
) -> tuple[Strokes, int | None]:
    """One stroke, and the pocket to call with it."""
    worth, calls = _try(match, level, feel, ideas.strokes, None, pause)
    hoped = np.where(worth < POT, worth, MISS + ideas.chance * (worth - MISS))
    ranked = np.argsort(-hoped, kind="stable")
    choice = ranked[0]
    if count := ceil(level.shortlist * feel.thrift):
        shortlist = ranked[:count]
        if level.looks_ahead:  # Or doubtful pots, which are many, would crowd out every safety.
            safeties = ranked[worth[ranked] < POT][: count // 4]
            shortlist = np.union1d(shortlist, safeties)
        repeated = shortlist.repeat(len(AIM_SLIPS))
        aim, power = np.tile(AIM_SLIPS, len(shortlist)), np.tile(POWER_SLIPS, len(shortlist))
        slipped = erring(ideas.strokes.take(repeated), level, aim, power)
        again, _ = _try(match, level, feel, slipped, [calls[shot] for shot in repeated], pause)
        choice = shortlist[np.argmax(again.reshape(len(shortlist), -1).sum(1) + 2 * hoped[shortlist])]
    return ideas.strokes.take(np.array([choice])), calls[choice]


def erring(strokes: Strokes, level: Level, aim: Reals | float, power: Reals | float) -> Strokes:
    """The strokes, off by so many of the level's standard deviations."""
    return strokes._replace(
        angle=strokes.angle + np.radians(level.aim_error) * aim,
        power=np.minimum(1, strokes.power * (1 + level.power_error * power)),
    )


def _try(
    match: Match,
    level: Level,
    feel: Feel,
    strokes: Strokes,
    calls: list[int | None] | None,
    pause: Callable[[], None],
) -> tuple[Reals, list[int | None]]:
    """Each stroke's worth and call. Without `calls`, each names the pocket that the 8 goes to."""
    pause()
    results, places, unfinished = feel.play(match.balls, strokes, pause)
    pause()
    if calls is None:
        must_call = disciplines.of(match.terms).must_call(match)
        calls = [pocket_of_eight(result, feel.table) if must_call else None for result in results]
    worth = worths(match, results, places, calls, level.looks_ahead, feel, pause)
    worth[unfinished] -= _DOUBT_IF_UNFINISHED
    return worth, calls


def pocket_of_eight(result: ShotResult, table: Table) -> int:
    place = result.balls[EIGHT_BALL]
    if place is None:
        return dict(result.pocketed).get(EIGHT_BALL, 0)
    return min(range(len(table.pockets)), key=lambda pocket: dist(place, table.pockets[pocket].hole))
