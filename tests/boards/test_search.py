import random
from itertools import pairwise

import pytest

from game.boards import search
from game.boards.catalogue import ENGINES
from game.boards.checkers import Checkers
from game.boards.chess import Chess, set_up
from game.boards.levels import SKILLS
from game.boards.morris import Morris
from tests.boards.diagrams import after, checkers_state

CHESS, CHECKERS, MORRIS = Chess(), Checkers(), Morris()


def choose(engine, state, seed=0):
    """With the clock stopped, the choice depends on the seed alone."""
    return search.choose(engine, state, random.Random(seed), lambda: None, cpu=lambda: 0)


@pytest.mark.parametrize(
    ("fen", "move"),
    [
        ("r5k1/8/8/8/8/7Q/5PPP/6K1 b - - 0 1", "a8a1"),
        ("k7/8/8/3q4/8/8/8/3R3K w - - 0 1", "d1d5"),
        ("q3k3/8/8/3N4/8/8/7P/6K1 w - - 0 1", "d5c7"),
    ],
    ids=["mate", "a free queen", "a fork"],
)
def test_it_sees(fen, move):
    assert choose(CHESS, set_up(fen)) == move


def test_it_gives_a_man_to_take_two():
    state = checkers_state("""
        8   .   .   .   .
        7 .   .   .   .
        6   .   .   .   .
        5 b   .   b   .
        4   .   .   .   .
        3 .   w   .   .
        2   w   .   .   .
        1 w   .   .   .
    """)
    assert choose(CHECKERS, state) == "c3-b4"


def test_it_blocks_a_mill():
    assert choose(MORRIS, after(MORRIS, MORRIS.begin(), "a1 d6 d1")) == "g1"


def test_it_mates_with_a_queen_against_its_own_defence():
    state = set_up("8/8/8/4k3/8/8/8/KQ6 w - - 0 1")
    while not CHESS.outcome(state):
        state = CHESS.play(state, choose(CHESS, state))
    assert CHESS.outcome(state) == (0, "checkmate")


def test_it_takes_a_draw_by_repetition_when_it_is_behind():
    state = after(CHESS, set_up("7k/8/8/8/8/8/R7/K7 w - - 0 1"), "a2b2 h8g8 b2a2 g8h8 a2b2 h8g8 b2a2")
    assert choose(CHESS, state) == "g8h8"


def test_chance_varies_the_opening():
    assert len({choose(MORRIS, MORRIS.begin(), seed) for seed in range(4)}) > 1


class SlowMachine:
    """An engine whose every move costs a millisecond, on a worker whose other requests take a second."""

    def __init__(self, engine):
        self.engine, self.milliseconds, self.pauses = engine, 0, []

    def __getattr__(self, name):
        return getattr(self.engine, name)

    def play(self, state, move):
        self.milliseconds += 1
        return self.engine.play(state, move)

    def pause(self):
        self.pauses.append(self.milliseconds)

    def cpu(self):
        return self.milliseconds / 1000 + len(self.pauses)


@pytest.mark.parametrize("engine", ENGINES, ids=lambda engine: engine.name)
def test_on_a_slow_machine_it_stops_in_time_and_pauses_often(engine):
    slow = SlowMachine(engine)
    move = search.choose(slow, engine.begin(), random.Random(0), slow.pause, slow.cpu)
    assert move in engine.legal(engine.begin())
    assert 150 < slow.milliseconds < 300
    assert max(b - a for a, b in pairwise([0, *slow.pauses, slow.milliseconds])) <= 5


def choices(state, level):
    return [
        search.choose(CHESS, state, random.Random(seed), lambda: None, lambda: 0, level) for seed in range(40)
    ]


def test_each_level_overlooks_a_free_queen_less_often_than_the_one_below():
    state = set_up("k7/8/8/3q4/8/8/8/3R3K w - - 0 1")
    first, second, third = (choices(state, level).count("d1d5") for level in (1, 2, 3))
    assert 0 < first < 20 < second < third


def test_a_hasty_level_grabs_a_defended_pawn_with_its_queen():
    state = set_up("7k/8/2p5/3p4/8/8/7P/3Q3K w - - 0 1")
    assert 0 < choices(state, 2).count("d1d5") < 20
    assert choose(CHESS, state) != "d1d5"


@pytest.mark.parametrize("level", SKILLS)
def test_a_level_keeps_to_its_count_of_positions(level):
    counting, state = SlowMachine(MORRIS), after(MORRIS, MORRIS.begin(), "a1 d6")
    move = search.choose(counting, state, random.Random(0), counting.pause, lambda: 0, level)
    assert move in MORRIS.legal(state)
    assert 0 < counting.milliseconds <= SKILLS[level].positions
