"""The coach against the top computer level and against its own word: `python -m bench.coach [POSITIONS]`.

The positions come from games between the computer's levels 1 and 2 on every table. Each stroke is played with
fresh random errors, through the rules that judge a real game.
"""

import random
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, pairwise
from statistics import mean, median
from time import process_time
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from bench.computer import MOST_SHOTS, PLAYERS, TERMS, take_shot
from bench.figures import Figure, at_least, at_most, conclude
from game.pool.coach.analysis import rating, search
from game.pool.coach.analysis.findings import Suggestion
from game.pool.coach.analysis.hand import HAND
from game.pool.coach.analysis.position import Position
from game.pool.coach.analysis.suggestion import suggest
from game.pool.coach.analysis.trial import Trial
from game.pool.computer.feel import Pause
from game.pool.computer.levels import LEVELS, Level
from game.pool.computer.planner import intend
from game.pool.computer.search import erring
from game.pool.rules import disciplines
from game.pool.rules import match as rules
from game.pool.rules.disciplines.carom import is_point
from game.pool.rules.disciplines.discipline import WINNING_STROKES
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import as_points
from game.pool.rules.state import Match, Terms

POSITIONS, FROM_A_GAME, TRIES = 200, 5, 100
DOUBTFUL, MORE_TRIES = 0.06, 1000
"""A chance that seems so far off is tried again, since 100 tries are themselves up to 10 points off."""
MOST_POINTS_OFF, MOST_STRETCH = 10, 25
BANDS = 0, 0.2, 0.4, 0.6, 0.8, 1.01
TABLES = [terms for family in TERMS.values() for terms in family]


class Timed(NamedTuple):
    """CPU time in milliseconds."""

    total: float
    stretch: float


class Case(NamedTuple):
    terms: Terms
    stated: float
    happened: float
    """By what the coach said the shot was for."""
    surely: float
    """The same with more tries, where it was doubtful."""
    unsteady: tuple[float, float]
    steady: tuple[float, float]
    """How often the coach and the computer scored, with either hand. A safety counts as a failure."""
    time: Timed


def timed(work: Callable[[Pause], object]) -> Timed:
    times = [process_time()]
    work(lambda: times.append(process_time()))
    times.append(process_time())
    return Timed(1000 * (times[-1] - times[0]), 1000 * max(b - a for a, b in pairwise(times)))


def game(terms: Terms, seed: int) -> list[Match]:
    """As it stood before each shot, and at its end."""
    rng = random.Random(seed)
    states = [rules.begin(terms, PLAYERS, None, rng, 0)]
    while not states[-1].outcome and len(states) < MOST_SHOTS:
        states.append(take_shot(states[-1], 1 + states[-1].turn, rng, []))
    return states


def positions(first_seed: int) -> Iterator[Match]:
    for seed in count(first_seed):
        states = game(TABLES[seed % len(TABLES)], seed)[:-1]
        yield from random.Random(seed).sample(states, min(FROM_A_GAME, len(states)))


def outcome(
    match: Match, meant: Strokes, call: int | None, hand: Level, seed: int, times: int = TRIES
) -> tuple[float, float]:
    """How often it scores, and how often it scores or is safe. Both strokes of a case get the same errors."""
    at, discipline = meant.cue.item(), disciplines.of(match.terms)
    if match.ball_in_hand:
        match = rules.place_cue(match, match.turn, (at.real, at.imag))
    tries = erring(
        meant.take(np.zeros(times, int)), hand, *np.random.default_rng(seed).normal(size=(2, times))
    )
    strokes = (replace(tries.stroke(index), cue=discipline.cue_ball(match)) for index in range(times))
    results = [match.terms.gear.simulate(match.balls, stroke) for stroke in strokes]
    verdicts = [discipline.judge(match, result, call) for result in results]
    if match.terms.discipline == "carom":
        points = [is_point(result.contacts, match.terms.cushions) for result in results]
        return (mean(point and not one.foul for point, one in zip(points, verdicts, strict=True)),) * 2
    places = np.array([as_points(result.balls) for result in results])
    safe = Trial(Position(match), lambda: None).judge(results, places, [call] * times).safe
    return mean(one.keeps_turn or one.ending in WINNING_STROKES for one in verdicts), float(safe.mean())


def compare(match: Match, seed: int) -> Case:
    found: list[Suggestion] = []

    def advise(pause: Pause) -> None:
        trial = Trial(Position(match), pause)
        found.append(suggest(trial, search.best(trial)))

    time = timed(advise)
    advice, stroke = found[0], found[0].stroke
    cue = complex(*advice.spot) if advice.spot else as_points(match.balls)[stroke.cue]
    meant = Strokes.of(cue, np.arctan2(stroke.dy, stroke.dx), stroke.power, stroke.spin_x, stroke.spin_y)
    scores, is_safe = outcome(match, meant, advice.pocket, HAND, seed)
    rival = intend(match, LEVELS[3], random.Random(seed), np.random.default_rng(seed + 1), lambda: None)
    happened = surely = is_safe if advice.intent == "safety" else scores
    if abs(happened - advice.chance) > DOUBTFUL:
        surely = outcome(match, meant, advice.pocket, HAND, seed + 10**6, MORE_TRIES)[
            advice.intent == "safety"
        ]
    unsteady = scores, outcome(match, *rival, HAND, seed)[0]
    steady = (
        outcome(match, meant, advice.pocket, LEVELS[3], seed)[0],
        outcome(match, *rival, LEVELS[3], seed)[0],
    )
    return Case(match.terms, advice.chance, happened, surely, unsteady, steady, time)


def strength(cases: list[Case]) -> Iterator[Figure]:
    groups = {
        name: [case.unsteady for case in cases if case.terms in tables] for name, tables in TERMS.items()
    }
    groups["all"] = [case.unsteady for case in cases]
    groups["all, with level 3's own hand"] = [case.steady for case in cases]
    for name, shares in groups.items():
        if shares:
            coach, computer = 100 * np.mean(shares, 0)
            yield at_least(f"scores as often as level 3, {name}", coach, computer, "%")


def honesty(cases: list[Case]) -> Iterator[Figure]:
    for low, high in pairwise(BANDS):
        if band := [case for case in cases if low <= case.stated < high]:
            off = 100 * abs(mean(case.stated - case.happened for case in band))
            yield at_most(f"{len(band)} chances from {low:.0%}, off by", off, MOST_POINTS_OFF, "points")
    worst = max(100 * abs(case.stated - case.surely) for case in cases)
    yield at_most("a single chance, off by", worst, MOST_POINTS_OFF, "points")


def speed(cases: list[Case]) -> Iterator[Figure]:
    totals, stretch = [case.time.total for case in cases], max(case.time.stretch for case in cases)
    print(f"CPU for a hint: median {median(totals):.0f} ms, at most {max(totals):.0f}")
    for terms in TABLES:
        shots = game(terms, 0)[-1].unsealed
        each = [timed(partial(rating.rate, terms, shots, index)) for index in range(len(shots))]
        totals, stretch = [one.total for one in each], max(stretch, *(one.stretch for one in each))
        times = f"{sum(totals) / 1000:.1f} s for {len(shots)} shots, at most {max(totals):.0f} ms for one"
        print(f"CPU for a review, {terms.discipline}, {terms.name}: {times}")
    yield at_most("the longest without a pause", stretch, MOST_STRETCH, "ms")


def main() -> None:
    wanted = max(1, int(sys.argv[1])) if sys.argv[1:] else POSITIONS
    cases = [compare(match, seed) for seed, match in zip(range(wanted), positions(0), strict=False)]
    conclude(*strength(cases), *honesty(cases), *speed(cases))


if __name__ == "__main__":
    main()
