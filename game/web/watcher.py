"""Wakes held polls. One greenlet a worker looks at each watched mark, however many wait for it."""

from collections.abc import Hashable
from dataclasses import dataclass, field

import gevent
from gevent.event import Event

from game.hall.feed import Feed
from game.store import StoreError

LOOK_SECONDS = 0.025


@dataclass
class _Watch:
    moved: Event = field(default_factory=Event)
    waiting: int = 0


class Watcher:
    def __init__(self) -> None:
        self._watches: dict[tuple[Feed, str, Hashable], _Watch] = {}
        self._looking: gevent.Greenlet | None = None

    def wait(self, feed: Feed, name: str, mark: Hashable, seconds: float) -> bool:
        """Whether the mark moved within the time."""
        key = feed, name, mark
        watch = self._watches.setdefault(key, _Watch())
        watch.waiting += 1
        if self._looking is None or self._looking.dead:
            self._looking = gevent.spawn(self._look)
        try:
            return bool(watch.moved.wait(seconds))
        finally:
            watch.waiting -= 1
            if not watch.waiting:
                del self._watches[key]

    def _look(self) -> None:
        while self._watches:
            gevent.sleep(LOOK_SECONDS)
            for (feed, name, mark), watch in list(self._watches.items()):
                try:
                    moved = feed.mark(name) != mark
                except (StoreError, OSError):
                    moved = True  # The route will report it.
                if moved:
                    watch.moved.set()
