"""A year of daily shots: `python -m bench.daily`. How long one takes to make, and who solves it."""

from random import Random
from statistics import mean
from time import process_time

from bench.figures import at_least, at_most, conclude
from game.pool.rules.shot import Stroke
from game.pool.training.rules import daily, margin
from game.pool.training.rules.course import stroke
from game.pool.training.rules.daily import Puzzle
from game.pool.training.rules.goal import MOST_STARS
from game.pool.training.rules.judge import judge

DAYS, CAREFUL, BLIND = 365, 20, 300
LEAST_CAREFUL, MOST_BLIND, MOST_BLIND_ON_A_DAY, MOST_MS_UNPAUSED = 0.98, 0.005, 0.03, 20


def careful(puzzle: Puzzle, rng: Random) -> Stroke:
    return margin.strayed(puzzle.solution[0], *(rng.uniform(-1, 1) for _ in range(3)))


def blind(rng: Random) -> Stroke:
    return stroke(rng.uniform(0, 360), rng.uniform(2, 100), rng.uniform(-0.7, 0.7), rng.uniform(-0.7, 0.7))


def share_solving(puzzle: Puzzle, strokes: list[Stroke]) -> float:
    return mean(judge(puzzle, [one]).stars == MOST_STARS for one in strokes)


def made(day: int) -> tuple[Puzzle, float, float]:
    """With the milliseconds that it took in all, and at most between two pauses."""
    marks = [process_time()]
    puzzle = daily.make(day, Random(day), lambda: marks.append(process_time()))
    marks.append(process_time())
    return puzzle, 1000 * (marks[-1] - marks[0]), 1000 * max(map(float.__sub__, marks[1:], marks))


def main() -> None:
    rng = Random(1)
    puzzles, whole, unpaused = zip(*map(made, range(DAYS)), strict=True)
    within = mean(share_solving(one, [careful(one, rng) for _ in range(CAREFUL)]) for one in puzzles)
    by_luck = [share_solving(one, [blind(rng) for _ in range(BLIND)]) for one in puzzles]
    print(f"Making one takes {mean(whole):.0f} ms, and at most {max(whole):.0f}")
    conclude(
        at_most("making one, without a pause", max(unpaused), MOST_MS_UNPAUSED, "ms"),
        at_least("strokes within the margin that solve it", 100 * within, 100 * LEAST_CAREFUL, "%"),
        at_most("random strokes that solve it", 100 * mean(by_luck), 100 * MOST_BLIND, "%"),
        at_most("the same on the easiest day", 100 * max(by_luck), 100 * MOST_BLIND_ON_A_DAY, "%"),
    )


if __name__ == "__main__":
    main()
