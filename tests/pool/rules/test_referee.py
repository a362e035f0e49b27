from functools import partial

import pytest

from game.pool.rules.disciplines.eight_ball import eight_pocket, judge
from game.pool.rules.shot import ShotResult
from game.pool.rules.state import Match, Terms

OPEN, SOLIDS, STRIPES = None, ("solids", "stripes"), ("stripes", "solids")
SIX_DOWN = tuple((ball, 0) for ball in range(1, 7))
CLEARED = (*SIX_DOWN, (7, 1))
RIGHT, WRONG = 3, 1


def position(groups, before, shooter=0, rules="classic", shots=1):
    terms, unused = (
        Terms(name="", rules=rules),
        dict.fromkeys(["number", "players", "pot", "balls", "deadline", "next_shot"]),
    )
    return Match(terms=terms, groups=groups, pocketed=before, turn=shooter, shots=shots, **unused)


def verdict(groups, before, first_hit, *pocketed, rails=(), cushion=False, called=None, **match):
    events = {"balls": (), "pocketed": pocketed, "first_hit": first_hit, "rails": rails}
    return judge(
        position(groups, before, **match), ShotResult(**events, seconds=1, rail_after_contact=cushion), called
    )


standard = partial(verdict, rules="standard")


@pytest.mark.parametrize(("ball", "shooter", "groups"), [(3, 0, SOLIDS), (3, 1, STRIPES), (9, 0, STRIPES)])
def test_the_first_pot_takes_its_group_and_keeps_the_turn(ball, shooter, groups):
    assert verdict(OPEN, (), 1, (ball, 0), shooter=shooter) == (groups, None, True, None)


@pytest.mark.parametrize(("balls", "groups"), [((2, 10), SOLIDS), ((10, 2), STRIPES)])
def test_with_one_of_each_on_an_open_table_the_first_down_decides(balls, groups):
    assert verdict(OPEN, (), 2, *((ball, 0) for ball in balls)) == (groups, None, True, None)


@pytest.mark.parametrize("balls", [(2, 10), (10, 2)])
def test_one_of_each_on_a_closed_table_is_a_foul(balls):
    assert verdict(SOLIDS, (), 2, *((ball, 0) for ball in balls)) == (SOLIDS, "opponent_ball", False, None)


@pytest.mark.parametrize(
    ("groups", "first_hit", "pocketed", "rails", "foul"),
    [
        (SOLIDS, 1, [], (), None),
        (OPEN, 12, [], (), None),
        (SOLIDS, 9, [(1, 0)], (), "wrong_ball"),
        (SOLIDS, 8, [], (), "eight_first"),
        (OPEN, 8, [(1, 0)], (), "eight_first"),
        (OPEN, 1, [(1, 0), (0, 2)], (), "scratch"),
        (SOLIDS, None, [], (0, 1), "no_contact"),
        (SOLIDS, None, [], (0, 1, 2), None),
        (SOLIDS, None, [(0, 2)], (0, 1, 2), "scratch"),
    ],
)
def test_a_miss_or_a_foul_passes_the_turn_and_assigns_nothing(groups, first_hit, pocketed, rails, foul):
    assert verdict(groups, (), first_hit, *pocketed, rails=rails) == (groups, foul, False, None)


def test_hitting_the_eight_first_is_no_foul_once_the_group_is_cleared():
    assert verdict(SOLIDS, CLEARED, 8) == (SOLIDS, None, False, None)
    assert verdict(SOLIDS, CLEARED, 8, shooter=1).foul == "eight_first"


def test_a_scratch_that_leaves_the_eight_up_is_only_a_foul():
    assert verdict(SOLIDS, CLEARED, 8, (0, RIGHT)) == (SOLIDS, "scratch", False, None)


@pytest.mark.parametrize(
    ("groups", "before", "first_hit", "pocketed", "ending"),
    [
        (SOLIDS, CLEARED, 8, [(8, RIGHT)], "eight_potted"),
        (SOLIDS, CLEARED, 8, [(8, WRONG)], "eight_wrong_pocket"),
        (SOLIDS, CLEARED, 8, [(8, RIGHT), (0, 2)], "eight_foul"),
        (SOLIDS, CLEARED, 8, [(0, 2), (8, RIGHT)], "eight_foul"),
        (SOLIDS, CLEARED, 9, [(8, RIGHT)], "eight_foul"),
        (SOLIDS, CLEARED, 8, [(8, RIGHT), (9, 2)], "eight_foul"),
        (SOLIDS, SIX_DOWN, 7, [(7, 1), (8, RIGHT)], "eight_early"),
        (OPEN, (), 1, [(8, RIGHT)], "eight_early"),
    ],
)
def test_the_eight_ends_the_game(groups, before, first_hit, pocketed, ending):
    assert verdict(groups, before, first_hit, *pocketed).ending == ending


@pytest.mark.parametrize(("last", "opposite"), [(0, 4), (4, 0), (1, 3), (3, 1), (2, 5), (5, 2)])
def test_the_eight_belongs_opposite_the_groups_last_ball(last, opposite):
    pocketed = (*SIX_DOWN, (7, last), (9, 0))
    assert [eight_pocket(position(SOLIDS, pocketed), seat) for seat in (0, 1)] == [opposite, None]
    assert eight_pocket(position(OPEN, pocketed), 0) is None
    assert eight_pocket(position(SOLIDS, pocketed, rules="standard"), 0) is None


def test_a_pot_on_the_break_takes_its_group_only_under_the_classic_rules():
    assert verdict(OPEN, (), 1, (3, 0), shots=0) == (SOLIDS, None, True, None)
    assert standard(OPEN, (), 1, (3, 0), shots=0) == (OPEN, None, True, None)
    assert standard(OPEN, (), 1, (3, 0), shots=1) == (SOLIDS, None, True, None)


def test_under_the_standard_rules_the_eight_on_the_break_does_not_end_the_game():
    assert standard(OPEN, (), 1, (8, 0), shots=0) == (OPEN, None, True, None)
    assert standard(OPEN, (), 1, (8, 0), (0, 1), shots=0) == (OPEN, "scratch", False, None)
    assert standard(OPEN, (), 1, (8, 0)).ending == "eight_early"


def test_under_the_standard_rules_a_ball_must_be_hit_and_then_one_must_drop_or_reach_a_rail():
    assert standard(SOLIDS, (), None, rails=(0, 1, 2, 3)).foul == "no_contact"
    assert standard(SOLIDS, (), 1, rails=(0,)).foul == "no_rail"
    assert standard(SOLIDS, (), 1, cushion=True).foul is None


def test_under_the_standard_rules_potting_an_opponents_ball_is_no_foul():
    assert standard(SOLIDS, (), 1, (9, 0)) == (SOLIDS, None, False, None)
    assert standard(SOLIDS, (), 1, (9, 0), (1, 0)) == (SOLIDS, None, True, None)
    assert standard(SOLIDS, (), 9, (1, 0)).foul == "wrong_ball"


@pytest.mark.parametrize(("called", "ending"), [(WRONG, "eight_potted"), (RIGHT, "eight_wrong_pocket")])
def test_under_the_standard_rules_the_eight_belongs_in_the_pocket_called(called, ending):
    assert standard(SOLIDS, CLEARED, 8, (8, WRONG), called=called).ending == ending
