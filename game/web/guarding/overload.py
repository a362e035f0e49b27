"""Past its capacity a worker drops niceties and then turns newcomers away, so that running games go on."""

import time
from collections.abc import Callable
from enum import IntEnum
from itertools import cycle
from typing import Any, TypeVar

from flask import Flask, request

from game.hall.refusal import Refusal

View = TypeVar("View", bound=Callable[..., Any])

RETRY_SECONDS = range(10, 20)
"""In turn, or those who are turned away together would come back together."""
STRAINED_LAG, FULL_LAG = 0.020, 0.060
FULL_BACKLOG = 64
"""Commits that wait for the disk. Newcomers would queue ahead of games that are ending."""
RECOVERY_SECONDS = 15
"""Lag comes in waves. Newcomers who were let in at each dip would fill the hall without end."""
LEAST_HELD = 100
"""With fewer polls than this, lag is the machine's doing, and turning people away would not help."""
_LONGEST_LAG = 0.25
"""So that one stall does not pass for overload."""
_USUAL_HELD = 300
_SMOOTHED_HOLDS = 3
"""The lag is the mean over about so many holds of each player."""


class Load(IntEnum):
    EASY = 0
    STRAINED = 1
    FULL = 2


class Gauge:
    """Overload is silent: nothing fails, and everything is late. So this notes how late held polls end."""

    def __init__(
        self, capacity: int, backlog: Callable[[], int], now: Callable[[], float] = time.monotonic
    ) -> None:
        self._capacity = capacity
        self._backlog = backlog
        self._now = now
        self._lag = self._full_until = 0.0
        self._waits = cycle(RETRY_SECONDS)
        self.held = 0
        self.on_lag: Callable[[float], None] | None = None

    def note_lag(self, seconds: float) -> None:
        if self.on_lag:
            self.on_lag(seconds)
        self._lag += (min(seconds, _LONGEST_LAG) - self._lag) / (
            _SMOOTHED_HOLDS * max(self.held, _USUAL_HELD)
        )
        if self._lag > FULL_LAG:
            self._full_until = self._now() + RECOVERY_SECONDS

    @property
    def load(self) -> Load:
        if self.held >= self._capacity or self._backlog() >= FULL_BACKLOG:
            return Load.FULL
        if self.held < LEAST_HELD:
            return Load.EASY
        if self._now() < self._full_until:
            return Load.FULL
        return Load.STRAINED if self._lag > STRAINED_LAG else Load.EASY

    def check(self, view: object) -> None:
        """Before a POST to it."""
        refused_from = getattr(view, "refused_from", None)
        if refused_from and self.load >= refused_from:
            raise Refusal("busy", seconds=next(self._waits))


def entrance(view: View) -> View:
    """Marks a view whose POST brings a new player or a new game."""
    view.refused_from = Load.FULL  # type: ignore[attr-defined]
    return view


def is_entrance(view: object) -> bool:
    return getattr(view, "refused_from", None) == Load.FULL


def nicety(view: View) -> View:
    """Marks a view whose POST a game can do without."""
    view.refused_from = Load.STRAINED  # type: ignore[attr-defined]
    return view


def init_app(app: Flask, gauge: Gauge) -> None:
    @app.before_request
    def shed() -> None:
        if request.method == "POST" and request.endpoint:
            gauge.check(app.view_functions[request.endpoint])
