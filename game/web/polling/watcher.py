"""Holds polls, and wakes them when the bell is rung for them."""

import math
import time
from collections.abc import Callable, Collection

import gevent
from gevent.hub import Waiter

from game.hall.feed import Glance
from game.store import Store
from game.store.bell import Tones
from game.web.guarding.overload import Gauge
from game.web.wsgi import Wake

UNRUNG_SECONDS = 0.5
"""How often to look at something that has no topics."""
DUE_MARGIN_SECONDS = 0.005
"""A timer may fire a little early."""
BATCH_SECONDS = 0.0875
"""Holds end on this grid. Answered in a batch, polls find the processor's caches warm and cost far less."""
BATCHED_FROM_POLLS = 300
"""Fewer would gain little, and end on a grid five times as fine."""


class Watcher:
    def __init__(self, store: Store, gauge: Gauge) -> None:
        self._ear, self._gauge, self._loop = store.ear, gauge, gevent.get_hub().loop
        self._by_tone: dict[int, set[Wake]] = {}
        self._by_end: dict[float, set[Wake]] = {}
        self._parked: dict[Wake, tuple[Collection[int], set[Wake]]] = {}
        store.ear.open(lambda tones: self._loop.run_callback(self._ring, tones))

    def end_of(self, seconds: float) -> float:
        grid = BATCH_SECONDS if self._gauge.held >= BATCHED_FROM_POLLS else BATCH_SECONDS / 5
        return math.ceil((time.monotonic() + seconds) / grid) * grid

    def hold(
        self,
        tones: Collection[int],
        look: Callable[[], Glance | None],
        version: int,
        end: float,
        seen: Glance | None,
    ) -> Glance | None:
        """Returns the first look that is None or has news for someone at this version, or else the last.

        `seen` is the look with which the hold began, if it has.
        """
        mark, glance = self._ear.mark, look()
        first = seen or glance
        # A player's own cue rings too, but is no news to them.
        while first and glance and glance.version == version and glance.live == first.live:
            if (now := time.monotonic()) >= end:
                break
            soon = end if tones else min(end, self.end_of(UNRUNG_SECONDS))
            if glance.due_in is not None:
                soon = min(soon, now + glance.due_in + DUE_MARGIN_SECONDS)
            if self._ear.is_quiet(tones, mark) and not self.sleep(tones, soon) and tones and soon == end:
                break
            mark, glance = self._ear.mark, look()
        return glance

    def sleep(self, tones: Collection[int], end: float) -> bool:
        """Whether one of the tones has ended it early."""
        waiter = Waiter()
        self.park(tones, end, waiter.switch)
        if not (is_rung := bool(waiter.get())):
            self.note_end(end)
        return is_rung

    def note_end(self, end: float) -> None:
        """When a hold that nothing has rung for is answered."""
        self._gauge.note_lag(time.monotonic() - end)

    def park(self, tones: Collection[int], end: float, wake: Wake) -> None:
        if (batch := self._by_end.get(end)) is None:
            batch = self._by_end[end] = set()
            self._loop.timer(max(0.0, end - time.monotonic())).start(self._end, end, update=True)
        batch.add(wake)
        for tone in tones:
            self._by_tone.setdefault(tone, set()).add(wake)
        self._parked[wake] = tones, batch
        self._gauge.held += 1

    def _unpark(self, wake: Wake) -> None:
        tones, batch = self._parked.pop(wake)
        self._gauge.held -= 1
        batch.remove(wake)
        for tone in tones:
            (waiting := self._by_tone[tone]).remove(wake)
            if not waiting:
                del self._by_tone[tone]

    def _end(self, end: float) -> None:
        for wake in list(self._by_end.pop(end)):
            self._unpark(wake)
            wake(False)

    def _ring(self, tones: Tones) -> None:
        rung = self._by_tone if tones is None else tones
        for wake in set[Wake]().union(*(self._by_tone.get(tone, ()) for tone in rung)):
            self._unpark(wake)
            wake(True)
