from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.pool.coach.analysis.findings import Rating, Remark
from game.pool.coach.analysis.hindsight import with_hindsight
from game.pool.coach.analysis.turning import turning_points
from game.pool.rules.state import Score

BETTER = SimpleNamespace(chance=0.9)
POT = Rating(
    intent="pot",
    chance=0.9,
    made=True,
    remark=Remark("potted"),
    better=None,
    cost=0,
    outlook=0.9,
    snookered=False,
    targets=(1,),
    ball_in_hand=False,
    behind_line=False,
    is_break=False,
)


@pytest.mark.parametrize(
    ("intent", "said", "outlook", "stands", "made"),
    [
        ("pot", "no_position", 0.3, True, True),
        ("pot", "no_position", 0.9, False, True),
        ("pot", "well_placed", 0.3, False, True),
        ("safety", "good_safety", 0.3, True, True),
        ("safety", "good_safety", 0.9, False, False),
    ],
)
def test_a_remark_on_what_was_left_gives_way_to_the_next_shot(intent, said, outlook, stands, made):
    first = replace(POT, intent=intent, remark=Remark(said), otherwise=Remark("plain"))
    corrected, _ = with_hindsight([first, replace(POT, outlook=outlook)])
    assert (corrected.remark.code, corrected.made) == (said if stands else "plain", made)


def marked(*played, winner):
    """Each is a seat, its shot's cost, and the games won after it."""
    shots = [SimpleNamespace(by=by, score=Score(games)) for by, _, games in played]
    ratings = [replace(POT, cost=cost, made=not cost, better=cost and BETTER) for _, cost, _ in played]
    return turning_points(shots, ratings, winner)


def test_three_shots_turn_a_game_and_the_losers_count_for_more():
    costs = [(0, 0.5), (1, 0.6), (0, 0.1), (1, 0.6), (0, 0.7), (1, 0.6), (0, 0.4), (1, 0), (1, 0), (0, 0.35)]
    assert marked(*((by, cost, (0, 0)) for by, cost in costs), winner=1) == {0, 4, 6}


def test_each_game_of_a_race_has_its_own_losers_worst_shot():
    first, second = [(0, 0.1, (0, 0)), (1, 0.2, (0, 1))], [(1, 0.1, (0, 1)), (0, 0.2, (1, 1))]
    assert marked(*first, *second, winner=None) == {0, 2}
