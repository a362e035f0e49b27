import random
from functools import partial
from statistics import fmean, stdev

import pytest

from game.boards.kniffel import table
from game.boards.kniffel.scoring import FIELDS, empty_card, score, total
from game.boards.kniffel.strategy import advise, rough_advice


@pytest.fixture(scope="module")
def values():
    return table.solve(True)


def all_but(*free, **points):
    return tuple(None if field in free else points.get(field, 0) for field in FIELDS)


def play(adviser, complete, rng):
    card = list(empty_card(complete))
    while None in card:
        dice, hold = [0] * 5, ()
        for rolls_left in (2, 1, 0):
            dice = [face if die in hold else rng.randint(1, 6) for die, face in enumerate(dice)]
            hold, field, _ = adviser(tuple(card), dice, rolls_left)
            if field:
                break
        assert card[FIELDS.index(field)] is None
        card[FIELDS.index(field)] = score(field, dice)
    return total(tuple(card))


def test_an_empty_card_is_worth_the_published_figure(values):
    assert round(advise(values, empty_card(True), None, 3).expected, 2) == 245.87


def test_a_last_field_is_worth_what_can_be_worked_out_by_hand(values):
    assert advise(values, all_but("chance"), None, 3).expected == pytest.approx(70 / 3)
    sixes = 30 * (1 - (5 / 6) ** 3)
    assert advise(table.solve(False), (0, 0, 0, 0, 0, None), None, 3).expected == pytest.approx(sixes)


@pytest.mark.parametrize(
    ("card", "dice", "rolls_left", "hold", "field"),
    [
        (empty_card(True), [6, 6, 6, 6, 6], 2, None, "kniffel"),
        (empty_card(True), [5, 3, 1, 2, 4], 2, None, "largeStraight"),
        (empty_card(True), [6, 1, 6, 2, 6], 2, (0, 2, 4), None),
        (all_but("chance"), [4, 5, 1, 6, 3], 2, (1, 3), None),
        (all_but("chance"), [4, 5, 1, 6, 3], 1, (0, 1, 3), None),
        (all_but("kniffel"), [4, 5, 1, 6, 3], 0, None, "kniffel"),
    ],
)
def test_both_advisers_see_the_plain_choices(values, card, dice, rolls_left, hold, field):
    assert advise(values, card, dice, rolls_left)[:2] == (hold, field)
    assert rough_advice(card, dice, rolls_left)[:2] == (hold, field)


def test_the_bonus_is_played_for_and_counted_once(values):
    near = all_but("twos", "fullHouse", threes=3, fours=12, fives=20, sixes=24)
    assert advise(values, near, [2, 2, 2, 1, 3], 0).field == "twos"
    won = all_but("chance", fours=16, fives=25, sixes=24)
    assert advise(values, won, [6, 6, 6, 6, 5], 0).expected == 65 + 35 + 29


@pytest.mark.parametrize("complete", [True, False])
def test_following_the_advice_averages_what_it_expects(values, complete):
    adviser, rng = partial(advise, values if complete else table.solve(False)), random.Random(1)
    totals = [play(adviser, complete, rng) for _ in range(100)]
    expected = adviser(empty_card(complete), None, 3).expected
    assert fmean(totals) == pytest.approx(expected, abs=3 * stdev(totals) / 10)


def test_rough_advice_plays_a_decent_game():
    rng = random.Random(1)
    assert fmean(play(rough_advice, True, rng) for _ in range(30)) > 220
