"""Lets a long loop share its gevent worker with everyone else's requests."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from game.store.offload import cooperative

T = TypeVar("T")

TURN_SECONDS = 0.003
BRIEF_SECONDS = 0.05
PAUSE_SECONDS = 0.0001
"""Above zero, or gevent would come straight back without looking at its sockets."""


def pause() -> None:
    """Lets other requests run."""
    time.sleep(PAUSE_SECONDS)


def wait_briefly(work: Callable[[], object]) -> None:
    """For work that a reply does not depend on. Under gevent, it goes on by itself if it takes long."""
    if not cooperative():
        work()
        return
    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    thread.join(BRIEF_SECONDS)


def paced(items: Iterable[T]) -> Iterable[T]:
    """Pauses between two items whenever the loop has had its turn. A short loop never pauses."""
    return _in_turns(items) if cooperative() else items


def _in_turns(items: Iterable[T]) -> Iterator[T]:
    turn_ends = time.monotonic() + TURN_SECONDS
    for item in items:
        yield item
        if time.monotonic() > turn_ends:
            pause()
            turn_ends = time.monotonic() + TURN_SECONDS
