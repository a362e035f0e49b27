"""Wakes held polls. One greenlet a worker listens to the bell, however many wait."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

import gevent
from gevent.event import Event

from game.store.bell import Bell, tone


class Watcher:
    def __init__(self, bell: Bell) -> None:
        self._bell = bell
        self._waiting: defaultdict[int, set[Event]] = defaultdict(set)
        self._listener: gevent.Greenlet | None = None

    @contextmanager
    def watching(self, topics: Iterable[str]) -> Iterator[Event]:
        """Yields an event that is set whenever one of the topics is rung."""
        if self._listener is None or self._listener.dead:
            self._listener = gevent.spawn(self._wake, self._bell.listen())
        rung, tones = Event(), [tone(topic) for topic in topics]
        for number in tones:
            self._waiting[number].add(rung)
        try:
            yield rung
        finally:
            for number in tones:
                self._waiting[number].discard(rung)

    def _wake(self, rings: Iterator[Collection[int]]) -> None:
        for tones in rings:
            for number in tones:
                for rung in self._waiting.get(number, ()):
                    rung.set()
