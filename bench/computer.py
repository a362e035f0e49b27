"""The computer's levels against each other, by the rules: `python -m bench.computer [GAMES [FAMILY…]]`."""

import random
import sys
from collections.abc import Iterator
from itertools import pairwise
from math import inf
from statistics import median
from time import process_time

import numpy as np
from msgspec import Struct

from bench.figures import Figure, at_least, at_most, conclude
from bench.physics import DIAMETER, ordinary_shot
from game.hall.player import Player
from game.pool.computer import plan
from game.pool.rules import geometry
from game.pool.rules import match as rules
from game.pool.rules.physics import simulate
from game.pool.rules.physics.batch import Batch, Strokes
from game.pool.rules.state import Match, RuleSet, Score, Terms

GAMES = 100
LEAST_WINS, MOST_VISITS, MOST_MILLISECONDS, LEAST_RATIO = 0.7, 3, 300, 3
LEAST_AVERAGE = 0.8
MOST_SHOTS = 600
RULE_SETS: tuple[RuleSet, ...] = ("classic", "standard")
TERMS: dict[str, list[Terms]] = {
    "classic": [Terms(name=f"{rule_set} rules", rules=rule_set) for rule_set in RULE_SETS],
    "club": [Terms(name=size).on(size) for size in ("7ft", "9ft")],
    "9-ball": [Terms(name=size, discipline="nineball").on(size) for size in ("7ft", "9ft")],
    "three-cushion": [Terms(name="10 points", discipline="carom").on("carom")],
}
"""Each family's games go by turns to its tables."""
PLAYERS = Player("a", "A", kind="computer"), Player("b", "B", kind="computer")


class Thought(Struct, frozen=True):
    """One plan's CPU time in milliseconds: all of it, and the longest stretch without a pause."""

    level: int
    total: float
    stretch: float


class Game(Struct, frozen=True):
    """As the first seat fared."""

    terms: Terms
    won: bool
    visits: float
    """Its turns at the table, a break included, if it won by potting the 8; otherwise infinite."""
    score: Score


def take_shot(match: Match, level: int, rng: random.Random, thoughts: list[Thought]) -> Match:
    times = [process_time()]
    chosen = plan(match, level, rng, lambda: times.append(process_time()))
    times.append(process_time())
    thoughts.append(
        Thought(level, 1000 * (times[-1] - times[0]), 1000 * max(b - a for a, b in pairwise(times)))
    )
    if chosen.spot:
        match = rules.place_cue(match, match.turn, chosen.spot)
    return rules.conclude(rules.shoot(match, match.turn, match.next_shot, chosen.stroke, 0, chosen.pocket), 0)


def play(terms: Terms, levels: tuple[int, int], seed: int, thoughts: list[Thought]) -> Game:
    rng = random.Random(seed)
    match, visits = rules.begin(terms, PLAYERS, None, rng, 0), set()
    while not match.outcome and match.shots < MOST_SHOTS:
        if match.turn == 0:
            visits.add(match.turns)
        match = take_shot(match, levels[match.turn], rng, thoughts)
    won = bool(match.outcome and match.outcome.winner == 0)
    cleared = won and match.outcome and match.outcome.reason == "eight_potted"
    return Game(terms, won, len(visits) if cleared else inf, match.score)


def batch_ratio() -> float:
    """256 strokes in all directions, with top or bottom, on each of five scattered layouts."""
    rng, together, singly = random.Random(1), 0.0, 0.0
    for _ in range(5):
        balls, _stroke = ordinary_shot(rng, geometry.table(DIAMETER))
        angle, power, spin = np.random.default_rng(rng.getrandbits(32)).uniform(-1, 1, (3, 256))
        strokes = Strokes.of(complex(*balls[0] or ()), np.pi * angle, 0.6 + 0.3 * power, spin_y=spin)
        each, start = [strokes.stroke(index) for index in range(256)], process_time()
        batch = Batch(balls, strokes, DIAMETER)
        while batch.advance():
            pass
        batch.results()
        middle = process_time()
        for stroke in each:
            simulate(balls, stroke, DIAMETER)
        together, singly = together + middle - start, singly + process_time() - middle
    return singly / together


def findings(count: int, families: list[str]) -> Iterator[Figure]:
    yield at_least("a batch, faster than one by one", batch_ratio(), LEAST_RATIO, "times")
    for family in families:
        yield from (one._replace(name=f"{family}, {one.name}") for one in contest(TERMS[family], count))


def contest(tables: list[Terms], count: int) -> Iterator[Figure]:
    thoughts: list[Thought] = []
    for level in (2, 3):
        games = [
            play(tables[seed % len(tables)], (level, level - 1), seed, thoughts) for seed in range(count)
        ]
        wins = sum(game.won for game in games)
        yield at_least(f"level {level} beats level {level - 1}", 100 * wins / count, 100 * LEAST_WINS, "%")
    if tables[0].discipline == "carom":
        points, innings = (
            sum(getattr(game.score, name)[0] for game in games) for name in ("points", "innings")
        )
        yield at_least("level 3's points an inning", points / innings, LEAST_AVERAGE)
    for terms in (terms for terms in tables if terms.discipline == "pool"):
        visits = median(game.visits for game in games if game.terms == terms)
        yield at_most(f"level 3's visits to clear, {terms.name}", visits, MOST_VISITS)
    for level in (1, 2, 3):
        own = [thought for thought in thoughts if thought.level == level]
        totals, stretch = [thought.total for thought in own], max(thought.stretch for thought in own)
        print(
            f"Level {level} thinks {median(totals):.0f} ms at the median, and {stretch:.0f} without a pause"
        )
        yield at_most(f"level {level}'s longest thought", max(totals), MOST_MILLISECONDS, "ms")


def main() -> None:
    conclude(*findings(max(2, int(sys.argv[1])) if sys.argv[1:] else GAMES, sys.argv[2:] or list(TERMS)))


if __name__ == "__main__":
    main()
