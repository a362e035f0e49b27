"""What the requests of one address may use up: new files, and the computer's thinking.

The address of the request under way is in `current`. Work outside any request is charged to nobody.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from typing import Literal, NamedTuple

from msgspec import Struct

from game.hall.live.counts import Counts
from game.store import StoreError

Good = Literal["files", "thinking"]
UNITS: dict[Good, int] = {"files": 1, "thinking": 1000}
"""Counts are whole numbers, so seconds of thinking are kept in thousandths."""
NEWCOMERS_SHARE = 0.8
"""Past this share of its files an address begins nothing new. The rest is for its games under way."""


class Rate(NamedTuple):
    amount: int
    seconds: int


class Allowance(Struct, frozen=True):
    counts: Counts
    clock: Callable[[], float]
    rates: Mapping[Good, Sequence[Rate]]
    address: str

    def key(self, good: Good, rate: Rate) -> str:
        return f"{good}/{rate.seconds}/{self.address}"


current = ContextVar[Allowance | None]("allowance", default=None)


def spend(good: Good, amount: float) -> None:
    """After the fact, so a count that cannot be written must not fail the request."""
    if (own := current.get()) and amount > 0:
        with suppress(StoreError):
            for rate in own.rates[good]:
                own.counts.add(
                    own.key(good, rate), math.ceil(amount * UNITS[good]), rate.seconds, own.clock()
                )


def seconds_to_wait(good: Good, share: float = 1.0) -> int:
    """0 while less than this share of the allowance is spent."""
    own, wait = current.get(), 0
    for rate in own.rates[good] if own else ():
        assert own
        count = own.counts.peek(own.key(good, rate), now := own.clock())
        # A count that outlasts its period began before the clock was set back.
        if count.hits >= share * rate.amount * UNITS[good] and count.expires <= now + rate.seconds:
            wait = max(wait, math.ceil(count.expires - now))
    return wait
