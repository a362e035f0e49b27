"""The unsteady hand for which every chance is stated."""

from functools import cache
from statistics import NormalDist

import numpy as np
from msgspec.structs import replace

from game.pool.computer.levels import LEVELS
from game.pool.computer.search import erring
from game.pool.rules.physics.batch import Strokes
from game.pool.rules.physics.batch.arrays import Reals

HAND = replace(LEVELS[3], aim_error=LEVELS[2].aim_error, power_error=LEVELS[2].power_error)
"""The top level's ideas, with the errors of a fair player."""
_GOLDEN = (5**0.5 - 1) / 2


@cache
def slips(count: int) -> tuple[Reals, Reals]:
    """Errors in aim and in power, in standard deviations. A lattice needs far fewer than chance would."""
    steps = np.arange(count)
    evenly = np.array([NormalDist().inv_cdf((step + 0.5) / count) for step in steps])
    return evenly, evenly[np.argsort(np.argsort((steps + 0.5) * _GOLDEN % 1))]


def shaken(strokes: Strokes, count: int) -> Strokes:
    """Each stroke as it is meant, followed by so many with errors."""
    many = len(strokes.cue)
    aim, power = (np.tile(np.append(0, errors), many) for errors in slips(count))
    return erring(strokes.take(np.arange(many).repeat(count + 1)), HAND, aim, power)
