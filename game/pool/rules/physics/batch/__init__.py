"""The same model for many shots at once, which is how the computer player searches.

Arrays have a leading axis of shots, and points are complex numbers. That rounds differently from `simulate`,
so a batch predicts shots and never decides one.
"""

from game.pool.rules.physics.batch.arrays import Strokes
from game.pool.rules.physics.batch.simulation import Batch

__all__ = ["Batch", "Strokes"]
