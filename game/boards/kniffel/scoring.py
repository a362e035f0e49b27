"""What five dice are worth in each field, and what a card adds up to."""

from collections import Counter
from collections.abc import Sequence

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = ("threeOfAKind", "fourOfAKind", "fullHouse", "smallStraight", "largeStraight", "kniffel", "chance")
FIELDS = UPPER + LOWER

BONUS = 35
BONUS_FROM = 63

Card = tuple[int | None, ...]
"""The points in the order of `FIELDS`, None where a field is free. A half card ends after `UPPER`."""


def empty_card(complete: bool) -> Card:
    return (None,) * len(FIELDS if complete else UPPER)


def score(field: str, dice: Sequence[int]) -> int:
    if field in UPPER:
        face = UPPER.index(field) + 1
        return face * dice.count(face)
    groups = sorted(Counter(dice).values(), reverse=True)
    met, points = {
        "threeOfAKind": (groups[0] >= 3, sum(dice)),
        "fourOfAKind": (groups[0] >= 4, sum(dice)),
        "fullHouse": (groups == [3, 2], 25),
        "smallStraight": (_has_run(dice, 4), 30),
        "largeStraight": (_has_run(dice, 5), 40),
        "kniffel": (groups == [5], 50),
        "chance": (True, sum(dice)),
    }[field]
    return points if met else 0


def upper_sum(card: Card) -> int:
    return sum(points or 0 for points in card[: len(UPPER)])


def bonus(card: Card) -> int:
    """A half card has none."""
    return BONUS if len(card) == len(FIELDS) and upper_sum(card) >= BONUS_FROM else 0


def total(card: Card) -> int:
    return sum(points or 0 for points in card) + bonus(card)


def _has_run(dice: Sequence[int], length: int) -> bool:
    faces = set(dice)
    return any(faces.issuperset(range(low, low + length)) for low in faces)
