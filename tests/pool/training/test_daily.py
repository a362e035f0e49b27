"""A year of daily shots."""

from collections import Counter
from random import Random
from statistics import mean

from bench.daily import blind, careful, share_solving
from game.pool.rules import layout
from game.pool.training.rules import daily
from game.pool.training.rules.course import TABLE
from game.pool.training.rules.sketches import KINDS


def test_every_day_of_a_year_has_its_own_shot_which_care_solves_and_luck_does_not():
    rng = Random(1)
    year = [daily.make(day, Random(day), lambda: None) for day in range(365)]
    assert len({puzzle.balls for puzzle in year}) == 365
    assert Counter(puzzle.kind for puzzle in year).keys() == KINDS.keys()
    assert {pocket for puzzle in year for _, pocket in puzzle.goals[0].pots} == set(range(6))
    for puzzle in year:
        assert layout.fault(puzzle.balls, TABLE) is None
        assert share_solving(puzzle, puzzle.solution) == 1
    assert mean(share_solving(puzzle, [careful(puzzle, rng)]) for puzzle in year) >= 0.98
    assert mean(share_solving(puzzle, [blind(rng) for _ in range(3)]) for puzzle in year) <= 0.005
