"""Limits on guessing a secret. Only wrong guesses use one up."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from flask import current_app
from limits import parse_many

from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.web.context import current_hall
from game.web.guarding.rate_limits import client_address


def guessing(limit_name: str, secret: str) -> AbstractContextManager[None]:
    """Counts the current request's guess."""
    return counted_guess(current_hall(), current_app.config["LIMITS"][limit_name], secret, client_address())


@contextmanager
def counted_guess(hall: Hall, rates: str, secret: str, address: str) -> Iterator[None]:
    """Each guess is counted first, so parallel ones gain nothing, and given back unless the block raises."""
    now = hall.clock()
    # So that a guess which a short limit refuses does not use up a long one.
    shortest_first = sorted(parse_many(rates), key=lambda limit: limit.get_expiry())
    limits = {limit.key_for(secret, address): limit for limit in shortest_first}
    for key, limit in limits.items():
        count = hall.counts.add(key, 1, limit.get_expiry(), now)
        if count.hits > limit.amount:
            raise Refusal("too_many", seconds=math.ceil(count.expires - now))
    yield
    for key, limit in limits.items():
        hall.counts.add(key, -1, limit.get_expiry(), now)
