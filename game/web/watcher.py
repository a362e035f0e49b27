"""Wakes held polls. One greenlet a worker looks at each watched version, however many wait for it."""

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
        self._watches: dict[tuple[Feed, str, int], _Watch] = {}
        self._looking: gevent.Greenlet | None = None

    def wait(self, feed: Feed, name: str, version: int, seconds: float) -> bool:
        """Whether the version moved within the time."""
        key = feed, name, version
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
            for (feed, name, version), watch in list(self._watches.items()):
                try:
                    moved = feed.version(name) != version
                except (StoreError, OSError):
                    moved = True  # The route will report it.
                if moved:
                    watch.moved.set()
