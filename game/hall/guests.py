"""Someone without an account. A guest exists only in their session, and has no wallet."""

import random

from game.hall.player import Player


def create(rng: random.Random, word: str) -> Player:
    """`word` is "Guest" in their language. The space in the name keeps it apart from every login."""
    return Player(f"g{rng.getrandbits(64):016x}", f"{word} {rng.randrange(1000, 10000)}", kind="guest")
