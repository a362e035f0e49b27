"""The computer against random play, and the deep perft counts: `python -m bench.boards [PART ...]`.

A part is a game's name or `perft`; without any, all are run.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from time import process_time

from game.boards.catalogue import ENGINES
from game.boards.engine import Engine, S
from game.boards.search import choose

GAMES, LEAST_WINS, MOST_MILLISECONDS = 100, 95, 300
PUBLISHED_PERFT = {"checkers": {8: 929_902, 9: 4_570_615}, "morris": {5: 5_140_800}}

Findings = Iterator[tuple[str, bool]]
"""Each line of the report, and whether it meets its target."""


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


def against_random(engine: Engine[S]) -> Findings:
    results: Counter[str] = Counter()
    thoughts: list[list[float]] = []
    for seed in range(GAMES):
        rng, seat, state = random.Random(seed), seed % 2, engine.begin()
        while not (outcome := engine.outcome(state)):
            if engine.turn(state) == seat:
                state = engine.play(state, timed_move(engine, state, rng, thoughts))
            else:
                state = engine.play(state, rng.choice(engine.legal(state)))
        results[{seat: "won", None: "drawn"}.get(outcome.winner, "lost")] += 1
    score = ", ".join(f"{results[result]} {result}" for result in ("won", "drawn", "lost"))
    yield f"{engine.name} against random play: {score}", results["won"] >= LEAST_WINS
    totals, stretch = [sum(thought) for thought in thoughts], max(map(max, thoughts))
    times = f"median {median(totals):.0f} ms, at most {max(totals):.0f}, {stretch:.0f} without a pause"
    yield f"{engine.name}, CPU for {len(totals)} moves: {times}", max(totals) <= MOST_MILLISECONDS


def deep_perft(engine: Engine[S]) -> Findings:
    for depth, published in PUBLISHED_PERFT.get(engine.name, {}).items():
        count = perft(engine, engine.begin(), depth)
        yield f"{engine.name} perft {depth}: {count}, published {published}", count == published


def findings(parts: list[str]) -> Findings:
    for engine in ENGINES:
        if engine.name in parts:
            yield from against_random(engine)
        if "perft" in parts:
            yield from deep_perft(engine)


def main() -> None:
    known, missed = [*(engine.name for engine in ENGINES), "perft"], False
    if not set(sys.argv[1:]) <= set(known):
        sys.exit(f"The parts are {', '.join(known)}.")
    for line, met in findings(sys.argv[1:] or known):
        print(line if met else f"{line}  MISSED", flush=True)
        missed |= not met
    sys.exit(missed)


if __name__ == "__main__":
    main()
