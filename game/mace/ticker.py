"""Calls a function at a fixed rate, by a clock that can be replaced."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NoReturn

from game.mace.rules.arena import TICK_RATE

PERIOD = 1 / TICK_RATE
MOST_BEHIND = 5 * PERIOD
"""A shorter delay is made up for. After a longer one, a burst of ticks would only be unfair."""


@dataclass(frozen=True)
class Ticker:
    now: Callable[[], float] = time.monotonic
    sleep: Callable[[float], Awaitable[object]] = asyncio.sleep
    report: Callable[[float], object] = lambda _: None
    """Told how many seconds after its time each tick was done."""

    async def run(self, tick: Callable[[], object]) -> NoReturn:
        due = self.now()
        while True:
            due += PERIOD
            await self.sleep(max(0.0, due - self.now()))
            tick()
            late = self.now() - due
            self.report(late)
            if late > MOST_BEHIND:
                due = self.now()
