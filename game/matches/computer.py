"""The computer's turns. They are taken during its opponent's requests, so no background process is needed."""

import random
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import TypeVar

from game.hall.hall import Hall
from game.hall.live import allowance
from game.matches import saving
from game.matches.kind import MatchKind
from game.matches.rules.state import P
from game.store import Transaction
from game.store.pace import pause

T = TypeVar("T")

CLAIM_SECONDS = 5
"""After this, a request that began to think is taken for dead and another tries."""
QUEUE_SECONDS = 1.0

# Every search that is under way would lengthen each round of the worker's other requests.
_one_at_a_time = threading.Lock()


def is_due(kind: MatchKind[P], place: P, uid: str | None) -> bool:
    return kind.computer_is_due(place, kind.now()) and place.seat_of(uid) is not None


def answer(kind: MatchKind[P], seen: P, uid: str | None) -> P:
    """Makes its move, if one is due. The move goes through the rules like anyone's."""
    if not is_due(kind, seen, uid):
        return seen
    move = kind.computer_move(seen, partial(think, kind.hall, kind.shelf.channel(seen.id)))

    def change(tx: Transaction) -> P:
        place = kind.load(tx, seen.id)
        if move is None or place.version != seen.version:
            return place
        return saving.save(kind, tx, place, move(place, kind.now()))

    return kind.hall.store.transact(change) if move else seen


def think(hall: Hall, place: str, search: Callable[[random.Random, Callable[[], None]], T]) -> T | None:
    """None if another request thinks there, the worker is taken up, or the address has had its share.

    A later poll then tries again. `search` gets a source of chance, and a pause to call every few ms.
    """
    spent = 0.0

    def untimed_pause() -> None:
        nonlocal spent
        spent += time.thread_time()
        pause()
        spent -= time.thread_time()

    if allowance.seconds_to_wait("thinking") or not _one_at_a_time.acquire(timeout=QUEUE_SECONDS):
        return None
    with ExitStack() as afterwards:
        afterwards.callback(_one_at_a_time.release)
        claims = hall.counts.add(f"think/{place}", 1, CLAIM_SECONDS, hall.clock()).hits
        afterwards.callback(lambda: hall.counts.add(f"think/{place}", -1, 0, hall.clock()))
        if claims > 1:
            return None
        spent -= time.thread_time()
        found = search(random.Random(hall.rng.getrandbits(64)), untimed_pause)
        allowance.spend("thinking", spent + time.thread_time())
        return found
