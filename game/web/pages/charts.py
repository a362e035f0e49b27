"""The shape of a profile's chart, for `templates/hall/chart.html`."""

from collections.abc import Sequence
from typing import NamedTuple

MOST_GAPS = 4
RATING_STEPS = (10, 25, 50, 100, 250, 500)


class Chart(NamedTuple):
    points: list[tuple[float, float]]
    levels: list[tuple[int, float]]
    """The round values that get a line, each with its height."""


def chart(
    curve: Sequence[int], steps: Sequence[int] = RATING_STEPS, bounds: tuple[int, int] | None = None
) -> Chart:
    """In percent of its width and height. Takes at least two values, and `bounds` that none can pass."""
    least, most = min(curve), max(curve)
    step = next((step for step in steps if most - least <= step * MOST_GAPS), steps[-1])
    low, high = (least - 1) // step * step, (most // step + 1) * step
    if bounds:
        low, high = max(low, bounds[0]), min(high, bounds[1])

    def y(value: int) -> float:
        return round(100 * (high - value) / (high - low), 1)

    points = [(round(100 * index / (len(curve) - 1), 1), y(value)) for index, value in enumerate(curve)]
    return Chart(points, [(level, y(level)) for level in range(low, high + 1, step)])
