"""Threefold repetition, from fingerprints of the positions since the last move that cannot be undone."""

from hashlib import blake2b

from game.boards.engine import Outcome
from game.wording import N_

Seen = tuple[int, ...]
"""The current position is the last."""

REPETITION = Outcome(None, "repetition")
REPETITION_WORDS = {REPETITION.reason: N_("The same position three times")}


def remember(seen: Seen, position: str) -> Seen:
    # 48 bits are exact in any JSON reader, and too many for a hundred positions to collide.
    return (*seen, int.from_bytes(blake2b(position.encode(), digest_size=6).digest()))


def is_threefold(seen: Seen) -> bool:
    return seen.count(seen[-1]) >= 3
