from itertools import product

import pytest

from game.boards.kniffel.scoring import FIELDS, bonus, empty_card, score, total


@pytest.mark.parametrize(
    ("field", "dice", "points"),
    [
        ("fours", "41464", 12),
        ("sixes", "12345", 0),
        ("threeOfAKind", "62212", 13),
        ("threeOfAKind", "44444", 20),
        ("threeOfAKind", "11223", 0),
        ("fourOfAKind", "55255", 22),
        ("fourOfAKind", "22333", 0),
        ("fullHouse", "61616", 25),
        ("fullHouse", "66666", 0),
        ("smallStraight", "43365", 30),
        ("smallStraight", "23456", 30),
        ("smallStraight", "12356", 0),
        ("largeStraight", "52341", 40),
        ("largeStraight", "12356", 0),
        ("largeStraight", "11111", 0),
        ("kniffel", "11111", 50),
        ("kniffel", "11112", 0),
        ("chance", "12466", 19),
    ],
)
def test_a_field_scores(field, dice, points):
    assert score(field, [int(die) for die in dice]) == points


def test_each_pattern_is_met_by_as_many_rolls_as_counting_says():
    rolls = list(product(range(1, 7), repeat=5))
    met = [sum(score(field, roll) > 0 for roll in rolls) for field in FIELDS[6:]]
    assert met == [1656, 156, 300, 1200, 240, 6, 7776]


def test_the_bonus_comes_at_63_on_a_full_card_only():
    enough, short, lower = (3, 6, 9, 12, 15, 18), (2, 6, 9, 12, 15, 18), (None,) * 6 + (20,)
    assert (bonus(enough + lower), total(enough + lower)) == (35, 118)
    assert (bonus(short + lower), total(short + lower)) == (0, 82)
    assert (bonus(enough), total(enough)) == (0, 63)
    assert total(empty_card(True)) == 0
