"""The computer's strength and speed, and the deep perft counts: `python -m bench.boards [PART ...]`.

A game's name plays its strongest level against random moves, `levels` plays each level against the one below,
and `perft` counts. Without any part, all are run.
"""

import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from statistics import median
from time import process_time

from bench.figures import Figure, at_least, at_most, conclude
from game.boards.catalogue import ENGINES
from game.boards.engine import Engine, S
from game.boards.levels import SKILLS
from game.boards.search import choose

GAMES, LEAST_WINS, MOST_MILLISECONDS = 100, 95, 300
LEAST_WINS_OVER_THE_LEVEL_BELOW, MOST_WINS_OVER_A_GRABBER = 70, 50
PUBLISHED_PERFT = {"checkers": {8: 929_902, 9: 4_570_615}, "morris": {5: 5_140_800}}

Findings = Iterator[Figure]
Mover = Callable[[S, random.Random], str]


def perft(engine: Engine[S], state: S, depth: int) -> int:
    """How many sequences of `depth` moves there are."""
    moves = engine.legal(state)
    if depth == 1:
        return len(moves)
    return sum(perft(engine, engine.play(state, move), depth - 1) for move in moves)


def timed_move(engine: Engine[S], state: S, rng: random.Random, thoughts: list[list[float]]) -> str:
    """Adds to `thoughts` the milliseconds of CPU from each pause to the next."""
    times = [process_time()]
    move = choose(engine, state, rng, lambda: times.append(process_time()))
    times.append(process_time())
    thoughts.append([1000 * (after - before) for before, after in pairwise(times)])
    return move


def at_random(engine: Engine[S], state: S, rng: random.Random) -> str:
    return rng.choice(engine.legal(state))


def grabbing(engine: Engine[S], state: S, rng: random.Random) -> str:
    """A beginner who never looks ahead: it mates if it can, else takes anything, else moves at random."""
    labels = {move: engine.label(state, move) for move in engine.legal(state)}
    mates, captures = ([move for move, label in labels.items() if sign in label] for sign in "#x")
    return rng.choice(mates or captures or list(labels))


def at_level(engine: Engine[S], level: int, times: list[float], state: S, rng: random.Random) -> str:
    """With its clock stopped, so every machine plays the same games. Adds its milliseconds to `times`."""
    began = process_time()
    move = choose(engine, state, rng, lambda: None, cpu=lambda: 0, level=level)
    times.append(1000 * (process_time() - began))
    return move


def series(engine: Engine[S], player: Mover[S], opponent: Mover[S]) -> tuple[int, str]:
    """The player's wins, and their whole score in words. The colours alternate."""
    results: Counter[str] = Counter()
    for seed in range(GAMES):
        rng, seat, state = random.Random(seed), seed % 2, engine.begin()
        while not (outcome := engine.outcome(state)):
            state = engine.play(state, (player if engine.turn(state) == seat else opponent)(state, rng))
        results[{seat: "won", None: "drawn"}.get(outcome.winner, "lost")] += 1
    return results["won"], ", ".join(f"{results[result]} {result}" for result in ("won", "drawn", "lost"))


def ladder(engine: Engine[S]) -> Findings:
    times: dict[int, list[float]] = {level: [] for level in SKILLS}
    players = {level: partial(at_level, engine, level, times[level]) for level in SKILLS}
    _, score = series(engine, players[1], partial(at_random, engine))
    print(f"{engine.name}, level 1 against random play: {score}")
    wins, score = series(engine, players[1], partial(grabbing, engine))
    yield at_most(f"{engine.name}, level 1 against a grabber", wins, MOST_WINS_OVER_A_GRABBER)._replace(
        measured=score
    )
    for below, level in pairwise(SKILLS):
        wins, score = series(engine, players[level], players[below])
        name = f"{engine.name}, level {level} against {below}"
        yield at_least(name, wins, LEAST_WINS_OVER_THE_LEVEL_BELOW)._replace(measured=score)
    for level, spent in times.items():
        print(f"{engine.name}, level {level}: {median(spent):.1f} ms a move at the median")
        yield at_most(f"{engine.name}, level {level}'s slowest move", max(spent), MOST_MILLISECONDS, "ms")


def against_random(engine: Engine[S]) -> Findings:
    thoughts: list[list[float]] = []
    wins, score = series(engine, partial(timed_move, engine, thoughts=thoughts), partial(at_random, engine))
    yield at_least(f"{engine.name}, against random play", wins, LEAST_WINS)._replace(measured=score)
    totals, stretch = [sum(thought) for thought in thoughts], max(map(max, thoughts))
    print(f"{engine.name}: {median(totals):.0f} ms a move at the median, and {stretch:.0f} without a pause")
    yield at_most(f"{engine.name}, the slowest move", max(totals), MOST_MILLISECONDS, "ms")


def deep_perft(engine: Engine[S]) -> Findings:
    for depth, published in PUBLISHED_PERFT.get(engine.name, {}).items():
        count = perft(engine, engine.begin(), depth)
        yield Figure(f"{engine.name}, perft {depth}", str(count), str(published), count == published)


def findings(parts: list[str]) -> Findings:
    for engine in ENGINES:
        if engine.name in parts:
            yield from against_random(engine)
        if "levels" in parts:
            yield from ladder(engine)
        if "perft" in parts:
            yield from deep_perft(engine)


def main() -> None:
    known = [*(engine.name for engine in ENGINES), "levels", "perft"]
    if not set(sys.argv[1:]) <= set(known):
        sys.exit(f"The parts are {', '.join(known)}.")
    conclude(*findings(sys.argv[1:] or known))


if __name__ == "__main__":
    main()
