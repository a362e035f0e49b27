"""Greenlets that are used again. One does job after job, and another takes over only when it has to wait."""

import time
from collections import deque
from collections.abc import Callable

import gevent
from gevent.hub import Waiter

MOST_RESTING = 128
ROUND_SECONDS = 0.004
"""After this, or as long as the urgent jobs before them took, routine jobs let the event loop look again."""
PATIENCE_SECONDS = 0.5
"""A routine job that has waited longer goes on regardless, since a poll is also a heartbeat."""

Job = Callable[[], None]


class Crew:
    def __init__(self) -> None:
        self._next_round = gevent.get_hub().loop.timer(0)
        self._urgent: deque[Job] = deque()
        self._routine: deque[tuple[float, Job]] = deque()
        self._resting: list[Waiter] = []
        self._round_began = 0.0
        self._round_ends: float | None = None

    def add(self, job: Job, *, urgent: bool) -> None:
        """It never waits, so the event loop itself may call it."""
        if urgent:
            self._urgent.append(job)
        else:
            self._routine.append((time.monotonic() + PATIENCE_SECONDS, job))
        self._ask_for_round()

    def _ask_for_round(self) -> None:
        if not self._next_round.active:
            self._next_round.start(self._round)

    def _round(self) -> None:
        """In the event loop, to which each switch returns as soon as that greenlet waits or rests."""
        self._round_began, self._round_ends = time.monotonic(), None
        while self._has_work():
            if self._resting:
                self._resting.pop().switch(None)
            else:
                gevent.Greenlet(self._work).switch()
        if self._routine:
            self._ask_for_round()

    def _has_work(self) -> bool:
        if self._urgent or not self._routine:
            return bool(self._urgent)
        now = time.monotonic()
        if self._round_ends is None:
            self._round_ends = now + max(ROUND_SECONDS, now - self._round_began)
        return now < self._round_ends or now > self._routine[0][0]

    def _work(self) -> None:
        while True:
            while self._has_work():
                (self._urgent.popleft() if self._urgent else self._routine.popleft()[1])()
            if len(self._resting) >= MOST_RESTING:
                return
            self._resting.append(waiter := Waiter())
            waiter.get()
