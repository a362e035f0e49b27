"""The points that perfect solitaire play can still expect from every card, from the last turn back.

Only two things about a card matter: which fields are filled, and how far the upper half is towards the
bonus. `values[filled, upper]` takes the first as a bit for each field and the second capped at 63.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from game.boards.kniffel import turn
from game.boards.kniffel.scoring import BONUS, BONUS_FROM, FIELDS, LOWER, UPPER

Values = NDArray[np.float32]
Numbers = NDArray[np.int64]
Step = tuple[Numbers, Numbers]
"""The `filled` and `upper` of cards that depend only on earlier steps."""

CARDS_PER_STEP = 256
"""Few enough to stay in the processor's cache, and to take only a millisecond or two."""

_DISTINCT_POINTS = [np.unique(points, return_inverse=True) for points in turn.POINTS]


def shape(complete: bool) -> tuple[int, int]:
    return (1 << len(FIELDS), BONUS_FROM + 1) if complete else (1 << len(UPPER), 1)


def solve(complete: bool, pace: Callable[[Iterable[Step]], Iterable[Step]] = iter) -> Values:
    """`pace` may pause between the steps. Cards that cannot occur are left at zero."""
    values = np.zeros(shape(complete), dtype=np.float32)
    if complete:
        values[-1, BONUS_FROM] = BONUS
    for filled, upper in pace(_steps(complete)):
        last_rolls = np.zeros((turn.POINTS.shape[1], len(filled)), dtype=np.float32)
        for field in range(len(FIELDS if complete else UPPER)):
            if (~filled >> field & 1).any():
                np.maximum(last_rolls, of_saving(values, filled, upper, field), out=last_rolls)
        values[filled, upper] = turn.of_turn(last_rolls)
    return values


def of_saving(values: Values, filled: Numbers, upper: Numbers, field: int) -> turn.Worth:
    """By roll and card: the points in this field and all that follow. Minus infinity where it is filled."""
    distinct, rows = _DISTINCT_POINTS[field]
    points = distinct[:, np.newaxis]
    upper_then = np.minimum(upper + points, values.shape[1] - 1) if field < len(UPPER) else upper
    worth: turn.Worth = points + values[filled | 1 << field, upper_then]
    worth[:, filled >> field & 1 == 1] = -np.inf
    return worth.take(rows, axis=0)


def _steps(complete: bool) -> Iterator[Step]:
    lower_halves = sorted(range(1 << len(LOWER) if complete else 1), key=int.bit_count, reverse=True)
    for upper_half in reversed(range(1 << len(UPPER))):
        sums = _upper_sums(upper_half) if complete else [0]
        for _, equally_full in groupby(lower_halves, key=int.bit_count):
            cards = np.array([lower << len(UPPER) | upper_half for lower in equally_full])
            unfinished = cards[cards != shape(complete)[0] - 1]
            filled, upper = np.repeat(unfinished, len(sums)), np.tile(sums, len(unfinished))
            for start in range(0, len(filled), CARDS_PER_STEP):
                yield filled[start : start + CARDS_PER_STEP], upper[start : start + CARDS_PER_STEP]


def _upper_sums(filled: int) -> list[int]:
    sums = {0}
    for face in turn.FACES:
        if filled >> (face - 1) & 1:
            sums = {min(before + face * n, BONUS_FROM) for before in sums for n in range(turn.DICE + 1)}
    return sorted(sums)
