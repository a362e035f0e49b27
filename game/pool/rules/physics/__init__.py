"""The model that decides every shot; docs/developers/physics.md describes it.

static/pool/physics/ holds the same model, file for file, and agrees with it bit for bit. That holds only
while both use nothing but + - * / and sqrt, in the same order: change them together.
"""

from game.pool.rules.physics.simulation import simulate

__all__ = ["simulate"]
