import math
import random

import pytest
from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.pool.rules import layout
from game.pool.rules import match as rules
from game.pool.rules.club.tables import POOL_BALL, TABLES
from game.pool.rules.rack import diamond
from tests.pool.disciplines.drawn import DOWN, LEFT, RIGHT, UP, drawn, new_game, play, with_score

TABLE = TABLES["9ft"]
STOP = {"heading": UP, "speed": 2, "spin_y": -0.6}
FOLLOW_IN = {"heading": UP, "speed": 2, "spin_y": 1}
MISS = {"heading": LEFT, "speed": 0.05}
# The middle column leads into the middle pockets.
COMBINATION = """
    . . . . . 9 . . . . .
    . . . . . 1 . . . . .
    . . . . . . . . . 4 .
    . . . . . o . . . . .
    . . . . . . . . . . .
"""
THE_ONE = """
    . . . . . 1 . . . . .
    . . . . . . . . . . .
    . . . . . o . . . 2 .
    . . . . . . . . . . .
    . . . . . 9 . . . . .
"""
THE_NINE = """
    . . . . . 9 . . . . .
    . . . . . . . . . . .
    . . . . . o . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
"""


def position(picture, **fields):
    return drawn(new_game("nineball"), picture, **fields)


def foul(match):
    return match.foul and match.foul.reason


def test_the_rack_is_a_tight_diamond_with_the_one_in_front_and_the_nine_in_the_middle():
    balls = diamond(random.Random(3), TABLE)
    assert (len(balls), balls[1], layout.fault(balls, TABLE)) == (10, TABLE.foot_spot, None)
    assert sum(math.dist(balls[9], ball) < 1.01 * POOL_BALL for ball in balls[1:9]) == 6


def test_any_legal_pot_keeps_the_turn():
    after = play(position(THE_ONE), **STOP)
    assert (after.turn, foul(after), after.balls[1], after.outcome) == (0, None, None, None)


def test_the_nine_wins_by_combination():
    outcome = play(position(COMBINATION), **STOP).outcome
    assert (outcome.winner, outcome.reason) == (0, "nine_potted")


def test_the_nine_wins_on_the_break():
    assert play(position(COMBINATION, shots=0), **STOP).outcome.reason == "nine_potted"


def test_the_nine_with_a_scratch_is_spotted_and_the_opponent_has_ball_in_hand_anywhere():
    after = play(position(THE_NINE), **FOLLOW_IN)
    assert (foul(after), after.outcome, after.balls[9]) == ("scratch", None, TABLE.foot_spot)
    assert (after.turn, after.ball_in_hand, after.behind_line) == (1, True, False)


def test_a_ball_that_drops_on_a_foul_stays_down():
    after = play(position(THE_ONE), **FOLLOW_IN)
    assert (foul(after), after.balls[1]) == ("scratch", None)


def test_where_its_spot_is_taken_the_nine_goes_right_behind_the_balls_there():
    match, (x, y) = position(THE_ONE), TABLE.foot_spot
    match = replace(match, balls=(*match.balls[:3], (x, y), (x + 0.08, y + 0.01), *match.balls[5:]))
    after = play(match, DOWN, 2, spin_y=-0.6)
    assert (foul(after), after.balls[9][1]) == ("wrong_ball", y)
    assert after.balls[9][0] > x + 0.08
    assert math.dist(after.balls[9], after.balls[4]) == pytest.approx(POOL_BALL, abs=0.0003)


def test_with_no_room_behind_the_spot_it_goes_in_front():
    match, (x, y) = position(THE_ONE), TABLE.foot_spot
    row = [(x + 0.085 * place, y) for place in range(7)]
    after = play(replace(match, balls=(*match.balls[:2], *row, match.balls[9])), DOWN, 2, spin_y=-0.6)
    assert after.balls[9] == pytest.approx((x + 0.085 * 6 + POOL_BALL, y), abs=0.0003)
    row = [(x + 0.095 * place, y) for place in range(7)]
    after = play(replace(match, balls=(*match.balls[:2], *row, match.balls[9])), DOWN, 2, spin_y=-0.6)
    assert after.balls[9] == pytest.approx((x - POOL_BALL, y), abs=0.0003)


@pytest.mark.parametrize(
    ("stroke", "reason"),
    [
        (MISS, "no_contact"),
        ({"heading": RIGHT, "speed": 2}, "wrong_ball"),
        ({"heading": UP, "speed": 0.45}, "no_rail"),
    ],
)
def test_these_are_fouls(stroke, reason):
    assert foul(play(position(THE_ONE), **stroke)) == reason


def test_a_weak_break_is_a_foul_and_allows_no_push_out():
    after = play(new_game("nineball"), RIGHT, 1)
    assert (foul(after), after.ball_in_hand, after.may_push_out) == ("illegal_break", True, False)
    with pytest.raises(Refusal, match="no_push_out"):
        play(after, **MISS, push_out=True)


def test_only_the_shot_after_a_legal_break_can_be_a_push_out():
    broken = play(position(THE_ONE, shots=0), **STOP)
    assert broken.may_push_out
    assert not play(broken, **MISS).may_push_out


def test_a_push_out_need_hit_nothing_and_the_opponent_takes_it_or_hands_it_back():
    after = play(position(THE_ONE, may_push_out=True), **MISS, push_out=True)
    assert (foul(after), after.turn, after.may_pass, after.ball_in_hand) == (None, 1, True, False)
    back = rules.pass_back(after, 1, 0)
    assert (back.turn, back.balls, back.may_pass, back.may_push_out) == (0, after.balls, False, False)
    with pytest.raises(Refusal, match="no_pass"):
        rules.pass_back(back, 0, 0)
    assert not play(after, **STOP).may_pass


def test_a_push_out_that_pots_passes_the_turn_and_the_nine_comes_back():
    after = play(position(THE_ONE, may_push_out=True), **STOP, push_out=True)
    assert (after.turn, after.balls[1], after.may_pass) == (1, None, True)
    after = play(position(COMBINATION, may_push_out=True), **STOP, push_out=True)
    assert (after.outcome, after.balls[9], after.turn) == (None, TABLE.foot_spot, 1)


def test_a_scratch_on_a_push_out_is_a_foul():
    after = play(position(THE_ONE, may_push_out=True), **FOLLOW_IN, push_out=True)
    assert (foul(after), after.may_pass, after.ball_in_hand) == ("scratch", False, True)


def test_three_fouls_in_a_row_lose_and_a_legal_shot_wipes_them_out():
    match = position(THE_ONE)
    for _ in range(4):
        match = play(match, **MISS)
    assert (match.score.fouls, match.outcome) == ((2, 2), None)
    outcome = play(match, **MISS).outcome
    assert (outcome.winner, outcome.reason) == (1, "three_fouls")
    assert play(with_score(position(THE_ONE), fouls=(2, 1)), **STOP).score.fouls == (0, 1)


def test_the_third_foul_may_be_a_time_foul():
    outcome = rules.time_foul(with_score(position(THE_ONE), fouls=(2, 0)), 0, 0).outcome
    assert (outcome.winner, outcome.reason) == (1, "three_fouls")
