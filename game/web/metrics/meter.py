"""Each worker counts for itself, and adds that to the hall's shared counts every few seconds."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Literal

from game.hall.hall import Hall
from game.store import StoreError

PERIOD_SECONDS = 5
BUCKETS = 0.005, 0.02, 0.05, 0.1, 0.25, 1.0, 5.0, inf
_FOR_GOOD = 100 * 365 * 24 * 3600
_SLOTS = 3
"""Workers add their present state to one count a period: one is being filled, one is read, one expires."""

Timing = Literal["lateness", "commits"]


class Meter:
    def __init__(self, hall: Hall, held: Callable[[], int]) -> None:
        self._hall, self._held = hall, held
        self._unshared: Counter[str] = Counter()
        self._period = 0

    def count(self, name: str) -> None:
        self._unshared[name] += 1

    def time(self, timing: Timing, seconds: float) -> None:
        self._unshared[f"{timing}/{bisect_left(BUCKETS, seconds)}"] += 1
        self._unshared[f"{timing}/microseconds"] += round(max(seconds, 0) * 1e6)

    def share(self) -> None:
        """It does so once in each period, however often it is called."""
        now, add = self._hall.clock(), self._hall.counts.add
        if self._period == (period := int(now / PERIOD_SECONDS)):
            return
        self._period = period
        with suppress(StoreError):
            for name, amount in (("workers", 1), ("held", self._held())):
                add(f"metrics/{name}/{period % _SLOTS}", amount, (period + 2.5) * PERIOD_SECONDS - now, now)
            for name, amount in (+self._unshared).items():
                add(f"metrics/{name}", amount, _FOR_GOOD, now)
                self._unshared[name] -= amount

    def total(self, name: str) -> int:
        return self._hall.counts.peek(f"metrics/{name}", self._hall.clock()).hits

    def lately(self, name: Literal["workers", "held"]) -> int:
        """The sum over all workers, in the last whole period."""
        return self.total(f"{name}/{(int(self._hall.clock() / PERIOD_SECONDS) - 1) % _SLOTS}")
