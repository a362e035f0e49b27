"""How the hall's workers learn that the duel's process is running, and where."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

import msgspec

from game.hall.hall import Hall
from game.hall.live import headcount
from game.hall.live.headcount import Headcount
from game.hall.people import ties
from game.mace.roster import Pair

PLACE = PULSE = "mace"
SILENT_SECONDS = 10
"""It signals every second. This much covers a restart, during which connections wait at its port."""


class Signal(msgspec.Struct, frozen=True):
    at: float
    port: int
    crowd: Headcount = Headcount()
    duels: int = 0
    """How many the roster holds."""


def send(hall: Hall, port: int, pairs: Sequence[Pair] = ()) -> None:
    now = hall.clock()
    hall.beat(PLACE, PULSE)
    hall.presence.leave_note(
        PLACE,
        msgspec.json.encode(
            Signal(now, port, headcount.of(ties.unnamed_if_hidden(hall.store, chain(*pairs))), len(pairs))
        ),
    )


def put_out(hall: Hall, port: int) -> None:
    hall.presence.leave_note(PLACE, msgspec.json.encode(Signal(0, port)))


def last(hall: Hall) -> Signal | None:
    for _ in range(2):  # A note that is being replaced may be torn.
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(hall.presence.note(PLACE) or b"null", type=Signal | None)
    return None


def current(hall: Hall) -> Signal | None:
    """None where the process is not running."""
    signal = last(hall)
    return signal if signal and abs(hall.clock() - signal.at) < SILENT_SECONDS else None
