"""The odds within one turn: from what each last roll is worth, what each choice of held dice is worth.

Dice are sorted tuples, so there are 252 rolls and 462 holds. Every array has a row for each and any number
of columns, which lets many cards be worked out at once.
"""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from game.boards.kniffel.scoring import FIELDS, score

Worth = NDArray[np.float32]

DICE = 5
FACES = range(1, 7)

_HOLDS = [list(combinations_with_replacement(FACES, count)) for count in range(DICE + 1)]
ROW = {hold: row for holds in _HOLDS for row, hold in enumerate(holds)}
"""Where a hold stands among those of as many dice."""
POINTS = np.array([[score(field, roll) for roll in _HOLDS[DICE]] for field in FIELDS], dtype=np.int16)
"""By field and roll."""

_WITH_ONE_MORE = [
    np.array([[ROW[tuple(sorted((*hold, face)))] for hold in holds] for face in FACES])
    for holds in _HOLDS[:DICE]
]
_WITH_ONE_LESS = [
    np.array([[ROW[hold[:die] + hold[die + 1 :]] for hold in holds] for die in range(count)])
    for count, holds in enumerate(_HOLDS)
]


def of_holds(rolls: Worth) -> list[Worth]:
    """By the number of dice held. The others are rolled one at a time, which needs no table of odds."""
    holds = [rolls]
    for rows in reversed(_WITH_ONE_MORE):
        holds.insert(0, holds[0][rows].sum(axis=0) / np.float32(len(FACES)))
    return holds


def with_another_roll(rolls: Worth) -> Worth:
    """What each roll is worth to a player who may still hold any part of it and roll the rest."""
    holds = of_holds(rolls)
    best = holds[0]
    for count in range(1, DICE + 1):
        best = np.maximum(holds[count], best[_WITH_ONE_LESS[count]].max(axis=0))
    return best


def of_turn(last_rolls: Worth) -> Worth:
    """Before the first of three rolls."""
    return of_holds(with_another_roll(with_another_roll(last_rolls)))[0].reshape(-1)
