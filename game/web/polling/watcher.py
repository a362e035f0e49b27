"""Holds polls and wakes them. One greenlet a worker listens to the bell, however many wait."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

import gevent
from gevent.event import Event

from game.hall.feed import Glance
from game.store.bell import Bell, tone
from game.web.guarding.overload import Gauge

UNRUNG_SECONDS = 0.5
"""How often to look at something that has no topics."""
DUE_MARGIN_SECONDS = 0.005
"""A timer may fire a little early."""
BATCH_SECONDS = 0.035
"""Holds end on this grid. Answered in a batch, polls find the processor's caches warm and cost far less."""


class Watcher:
    def __init__(self, bell: Bell, gauge: Gauge) -> None:
        self._bell = bell
        self._gauge = gauge
        self._waiting: defaultdict[int, set[Event]] = defaultdict(set)
        self._listener: gevent.Greenlet | None = None

    def hold(self, topics: Iterable[str], look: Callable[[], Glance | None], seconds: float) -> Glance | None:
        """Returns the first look that is None or differs from the one before, or the last when time is up."""
        if self._listener is None or self._listener.dead:
            self._listener = gevent.spawn(self._wake, self._bell.listen())
        rung, tones = Event(), [tone(topic) for topic in topics]
        until = math.ceil((time.monotonic() + seconds) / BATCH_SECONDS) * BATCH_SECONDS
        # Listed before the first look, or a change between the two would be missed.
        for number in tones:
            self._waiting[number].add(rung)
        self._gauge.held += 1
        try:
            glance = first = look()
            # A player's own cue rings too, but is no news to them.
            while first and glance and glance.tells_the_same(first):
                if not self._wait(rung if tones else None, until, glance.due_in):
                    break
                rung.clear()
                glance = look()
            return glance
        finally:
            self._gauge.held -= 1
            for number in tones:
                self._waiting[number].discard(rung)

    def rest(self, seconds: float) -> None:
        """A hold that nothing ends early."""
        self._gauge.held += 1
        try:
            gevent.sleep(seconds)
        finally:
            self._gauge.held -= 1

    def _wait(self, rung: Event | None, until: float, due_in: float | None) -> bool:
        """Whether to look again."""
        left = until - time.monotonic()
        if left <= 0:
            return False
        if rung is None:
            gevent.sleep(min(left, UNRUNG_SECONDS))
            return True
        if due_in is not None and due_in < left:
            rung.wait(max(0.0, due_in) + DUE_MARGIN_SECONDS)
            return True
        if rung.wait(left):
            return True
        self._gauge.note_lag(time.monotonic() - until)
        return False

    def _wake(self, rings: Iterator[Collection[int]]) -> None:
        for tones in rings:
            for number in tones:
                for rung in self._waiting.get(number, ()):
                    rung.set()
