"""Greenlets that are used again. One does job after job, and another takes over only when it has to wait."""

from collections import deque
from collections.abc import Callable

import gevent
from gevent.hub import Waiter

MOST_RESTING = 128


class Crew:
    def __init__(self) -> None:
        self._loop = gevent.get_hub().loop
        self._jobs: deque[Callable[[], None]] = deque()
        self._resting: list[Waiter] = []
        self._is_called = False

    def add(self, job: Callable[[], None]) -> None:
        """It never waits, so the event loop itself may call it."""
        self._jobs.append(job)
        if not self._is_called:
            self._is_called = True
            self._loop.run_callback(self._call)

    def _call(self) -> None:
        """In the event loop, to which each switch returns as soon as that greenlet waits or rests."""
        try:
            while self._jobs:
                if self._resting:
                    self._resting.pop().switch(None)
                else:
                    gevent.Greenlet(self._work).switch()
        finally:
            self._is_called = False

    def _work(self) -> None:
        while True:
            while self._jobs:
                self._jobs.popleft()()
            if len(self._resting) >= MOST_RESTING:
                return
            self._resting.append(waiter := Waiter())
            waiter.get()
