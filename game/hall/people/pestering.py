"""A limit on what one account may send to others. It is not by address, which a club shares."""

from math import ceil

from game.hall.hall import Hall
from game.hall.refusal import Refusal

SECONDS = 600


def count(hall: Hall, uid: str, what: str, most: int) -> None:
    counted = hall.counts.add(f"{what}/{uid}", 1, SECONDS, hall.clock())
    if counted.hits > most:
        raise Refusal("too_many", seconds=max(1, ceil(counted.expires - hall.clock())))
