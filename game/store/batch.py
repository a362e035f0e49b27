"""Lets requests that come at the same time share one query or commit, so that each costs less under load."""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from game.store.errors import Unavailable

K = TypeVar("K")
V = TypeVar("V")

MOST_KEYS = 200


@dataclass
class _Round(Generic[K, V]):
    keys: dict[K, None] = field(default_factory=dict)
    done: threading.Event = field(default_factory=threading.Event)
    answers: Mapping[K, V] | None = None
    failure: str = "a query that this request shared was cut short"


class Batch(Generic[K, V]):
    """One query runs at a time, and whoever asks meanwhile joins the next.

    So no answer is older than its question.
    """

    def __init__(self, query: Callable[[list[K]], Mapping[K, V]], most_keys: int = MOST_KEYS) -> None:
        """`query` gets the keys in the order in which they came."""
        self._query, self._most_keys = query, most_keys
        self._next: _Round[K, V] | None = None
        self._crowded = False
        self._joining, self._querying = threading.Lock(), threading.Lock()

    def ask(self, key: K) -> V | None:
        with self._joining:
            joined = self._next if self._next and len(self._next.keys) < self._most_keys else None
            ours = self._next = joined or _Round()
            ours.keys[key] = None
        if not joined:
            self._lead(ours)
        ours.done.wait()
        if ours.answers is None:
            raise Unavailable(ours.failure)
        return ours.answers.get(key)

    def _lead(self, ours: _Round[K, V]) -> None:
        try:
            with self._querying:
                if self._crowded or len(ours.keys) > 1:
                    time.sleep(0)  # Those whom the last answer woke are about to ask again.
                self._close(ours)
                self._crowded = len(ours.keys) > 1
                ours.answers = self._query(list(ours.keys))
        except Unavailable as error:
            ours.failure = str(error)
        finally:
            self._close(ours)  # Also if this request was ended while it waited for its turn.
            ours.done.set()

    def _close(self, ours: _Round[K, V]) -> None:
        with self._joining:
            if self._next is ours:
                self._next = None
