"""Limits that only some tries use up: wrong guesses of a secret, and accounts that were made."""

import math
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from flask import current_app
from limits import parse_many

from game.hall.hall import Hall
from game.hall.live.skew import SKEW_SECONDS
from game.hall.refusal import Refusal
from game.web.context import current_hall
from game.web.guarding.rate_limits import client_address

QUEUE_SECONDS = 20
"""How long a try waits for those under way, which may yet be given back."""
LOOK_SECONDS = 0.03


def guessing(limit_name: str, secret: str) -> AbstractContextManager[None]:
    """Counts the current request's guess."""
    return counted_guess(current_hall(), current_app.config["LIMITS"][limit_name], secret, client_address())


@contextmanager
def counted_guess(hall: Hall, rates: str, secret: str, address: str) -> Iterator[None]:
    """It stays counted only if the block refuses it as wrong."""
    with _Try(hall, rates, secret, address) as attempt:
        try:
            yield
        except Refusal as refusal:
            attempt.stays = refusal.code.startswith("wrong_") or refusal.code in ("no_such_code", "no_room")
            raise


@contextmanager
def making(limit_name: str) -> Iterator[None]:
    """It stays counted only if the block succeeds."""
    with _Try(
        current_hall(), current_app.config["LIMITS"][limit_name], limit_name, client_address()
    ) as attempt:
        yield
        attempt.stays = True


class _Try:
    """Those under way count as if they would stay, so parallel ones wait and gain nothing."""

    def __init__(self, hall: Hall, rates: str, name: str, address: str) -> None:
        self._counts, self._clock, self._under_way = hall.counts, hall.clock, f"under-way/{name}/{address}"
        self._limits = {limit.key_for(name, address): limit for limit in parse_many(rates)}
        self.stays = False

    def __enter__(self) -> "_Try":
        give_up = time.monotonic() + QUEUE_SECONDS
        period = max(limit.get_expiry() for limit in self._limits.values())
        while True:
            under_way = self._counts.add(self._under_way, 1, period, self._clock()).hits
            left, wait = self._left()
            if under_way <= left:
                return self
            self._counts.add(self._under_way, -1, 0, self._clock())
            if left <= 0:
                raise Refusal("too_many", seconds=wait)
            if time.monotonic() > give_up:
                raise Refusal("busy", seconds=QUEUE_SECONDS)
            time.sleep(LOOK_SECONDS)

    def __exit__(self, *_: object) -> None:
        for key, limit in self._limits.items() if self.stays else ():
            self._counts.add(key, 1, limit.get_expiry(), self._clock())
        self._counts.add(self._under_way, -1, 0, self._clock())

    def _left(self) -> tuple[int, int]:
        """How many more may stay, and if none, the seconds to wait."""
        now, left, wait = self._clock(), [], 0
        for key, limit in self._limits.items():
            count, period = self._counts.peek(key, now), limit.get_expiry()
            is_from_the_future = count.expires > now + period + SKEW_SECONDS
            left.append(limit.amount - (0 if is_from_the_future else count.hits))
            if left[-1] <= 0:
                wait = max(wait, min(math.ceil(count.expires - now), period))
        return min(left), wait
