"""Time for a computer player to think, taken out of a poll without holding up anyone else's."""

import random
import threading
from collections.abc import Callable
from typing import TypeVar

from game.hall.hall import Hall
from game.store.pace import pause

T = TypeVar("T")

CLAIM_SECONDS = 5
"""After this, a request that began to think is taken for dead and another tries."""
QUEUE_SECONDS = 1.0

# Every search that is under way would lengthen each round of the worker's other requests.
_one_at_a_time = threading.Lock()


def think(hall: Hall, position: str, search: Callable[[random.Random, Callable[[], None]], T]) -> T | None:
    """None if another request has this position, or the worker is taken up: a later poll tries again.

    `search` is given a source of chance, and a pause to call every few milliseconds.
    """
    if not _one_at_a_time.acquire(timeout=QUEUE_SECONDS):
        return None
    try:
        if hall.counts.add(f"think/{position}", 1, CLAIM_SECONDS, hall.clock()).hits > 1:
            return None
        return search(random.Random(hall.rng.getrandbits(64)), pause)
    finally:
        _one_at_a_time.release()
