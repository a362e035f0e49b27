"""The shape of a rating's chart, in percent of its width and height."""

from collections.abc import Sequence
from typing import NamedTuple

MOST_GAPS = 4
_STEPS = (10, 25, 50, 100, 250, 500)


class Chart(NamedTuple):
    points: list[tuple[float, float]]
    levels: list[tuple[int, float]]
    """The round ratings that get a line, each with its height."""


def chart(curve: Sequence[int]) -> Chart:
    """Takes at least two ratings."""
    least, most = min(curve), max(curve)
    step = next((step for step in _STEPS if most - least <= step * MOST_GAPS), _STEPS[-1])
    low, high = (least - 1) // step * step, (most // step + 1) * step

    def y(rating: int) -> float:
        return round(100 * (high - rating) / (high - low), 1)

    points = [(round(100 * index / (len(curve) - 1), 1), y(rating)) for index, rating in enumerate(curve)]
    return Chart(points, [(level, y(level)) for level in range(low, high + 1, step)])
