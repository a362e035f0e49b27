"""What to hold and where to save, for the highest average score. It pays no heed to the other players."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.boards.kniffel import table, turn
from game.boards.kniffel.scoring import BONUS_FROM, FIELDS, UPPER, Card, bonus, total, upper_sum
from game.boards.kniffel.table import Values

# About what each field brings in a well-played game, and so what is given up by filling it now.
_USUAL_POINTS = (2, 5, 8.5, 12, 15.5, 19, 21.5, 13, 22.5, 29.5, 32.5, 17, 22)
_BONUS_PER_POINT = 0.7
"""What an upper point above or below three of a face does to the hope of the bonus."""
_TIE = 1e-4


class Advice(NamedTuple):
    hold: tuple[int, ...] | None
    """The indexes of the dice to hold for another roll, or None to save."""
    field: str | None
    expected: float
    """The card's final total, on average."""


def advise(values: Values, card: Card, dice: Sequence[int] | None, rolls_left: int) -> Advice:
    """The card must have a free field. `dice` is None before the turn's first roll."""
    filled = np.array([sum(1 << field for field, points in enumerate(card) if points is not None)])
    upper = np.array([min(upper_sum(card), values.shape[1] - 1)])
    # The table counts the bonus at the end of the game, even if it is already certain.
    banked = total(card) - bonus(card)
    saving = {field: table.of_saving(values, filled, upper, field) + banked for field in _free(card)}
    return _choose(saving, dice, rolls_left)


def rough_advice(card: Card, dice: Sequence[int] | None, rolls_left: int) -> Advice:
    """Needs no table: it plays this turn exactly, but only estimates the later ones."""
    hoped_for = total(card) + sum(_USUAL_POINTS[field] for field in _free(card))
    bonus_is_open = len(card) == len(FIELDS) and upper_sum(card) < BONUS_FROM
    saving = {}
    for field in _free(card):
        points = turn.POINTS[field, :, np.newaxis].astype(np.float32)
        saving[field] = points + (hoped_for - _USUAL_POINTS[field])
        if bonus_is_open and field < len(UPPER):
            saving[field] += (points - 3 * (field + 1)) * _BONUS_PER_POINT
    return _choose(saving, dice, rolls_left)


def _free(card: Card) -> list[int]:
    return [field for field, points in enumerate(card) if points is None]


def _choose(saving: dict[int, turn.Worth], dice: Sequence[int] | None, rolls_left: int) -> Advice:
    rolls = np.max(list(saving.values()), axis=0)
    if dice is None:
        return Advice((), None, turn.of_turn(rolls).item())
    row = turn.ROW[tuple(sorted(dice))]
    field = max(saving, key=lambda free: saving[free][row].item())
    best = Advice(None, FIELDS[field], rolls[row].item())
    if rolls_left == 0:
        return best
    holds = turn.of_holds(turn.with_another_roll(rolls) if rolls_left > 1 else rolls)
    for count in reversed(range(turn.DICE)):
        for hold in combinations(range(turn.DICE), count):
            expected = holds[count][turn.ROW[tuple(sorted(dice[die] for die in hold))]].item()
            if expected > best.expected + _TIE:
                best = Advice(hold, None, expected)
    return best
