"""A rate limit that lets a burst through."""

from collections.abc import Callable


class RateLimit:
    def __init__(self, a_second: float, burst: float, now: Callable[[], float]) -> None:
        self._a_second = a_second
        self._burst = self._left = burst
        self._now = now
        self._counted = now()

    def covers(self, cost: int) -> bool:
        """Spends it either way."""
        now = self._now()
        self._left = min(self._burst, self._left + (now - self._counted) * self._a_second) - cost
        self._counted = now
        return self._left >= 0
