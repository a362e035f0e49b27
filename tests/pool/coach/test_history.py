import random

import pytest
from msgspec.structs import replace

from game.pool.coach.analysis import history
from game.pool.computer import plan
from game.pool.computer.goal import Goal
from game.pool.rules import disciplines
from game.pool.rules import match as rules
from game.pool.rules.state import Terms
from tests.pool.computer.positions import PLAYERS, carry_out

TERMS = [
    Terms(name="classic"),
    Terms(name="race", race_to=2).on("7ft"),
    Terms(name="9-ball", discipline="nineball").on("7ft"),
    Terms(name="carom", discipline="carom", cushions=0, points=2).on("carom"),
]


def what_matters(match):
    referee = disciplines.of(match.terms)
    aims = [Goal.of(match, seat) for seat in (0, 1)]
    return (
        aims,
        match.is_break,
        match.ball_in_hand,
        match.behind_line,
        referee.must_call(match),
        referee.cue_ball(match),
    )


@pytest.mark.parametrize("terms", TERMS, ids=lambda terms: terms.name)
def test_the_game_before_each_shot_is_read_off_the_record(terms):
    rng, states = random.Random(3), []
    match = rules.begin(terms, PLAYERS, None, rng, 0)
    while not match.outcome and len(states) < 60:
        chosen = plan(match, 1, rng)
        if len(states) % 7 == 5:
            chosen = replace(chosen, stroke=replace(chosen.stroke, power=0.01))
        states.append(match)
        match = carry_out(match, chosen)
    read = [history.before(terms, match.unsealed, index) for index in range(len(states))]
    assert list(map(what_matters, read)) == list(map(what_matters, states))
