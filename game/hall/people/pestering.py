"""A limit on what one sender may send to others. It is mostly by account, since a club shares an address."""

from math import ceil

from game.hall.hall import Hall
from game.hall.refusal import Refusal

SECONDS = 600


def count(hall: Hall, sender: str, what: str, most: int, seconds: int = SECONDS) -> None:
    counted = hall.counts.add(f"{what}/{sender}", 1, seconds, hall.clock())
    if counted.hits > most:
        raise Refusal("too_many", seconds=max(1, ceil(counted.expires - hall.clock())))
