"""A clock that stands still while the hall is down, so that nobody loses on time for an outage.

A pulse shows that the hall is up: `bande serve` keeps it going, and so does every poll that needs this clock.
"""

from contextlib import suppress

from msgspec import Struct

from game.hall.hall import Hall
from game.store import Damaged, Document, Reader, Transaction

PLACE = PULSE = "pulse"
PULSE_SECONDS = 1
OUTAGE_SECONDS = 3.0
"""A longer gap in heartbeats that should be steady is taken for an outage of the hall."""


class Restart(Struct, frozen=True):
    """The end of the last outage. Without it the count begins again at 0, which charges nobody."""

    at: float
    uptime: float


RESTART = Document("uptime.json", Restart)


def read(hall: Hall) -> float:
    """In seconds. It writes nothing."""
    # The pulse first: it resumes only once the restart has been noted.
    pulse, now = _pulse(hall), hall.clock()
    return _at(_restart(hall.store), pulse, now)


def resumed_at(hall: Hall) -> float:
    """When the last outage ended."""
    restart = _restart(hall.store)
    return restart.at if restart else hall.clock()


def keep(hall: Hall) -> bool:
    """Carries the pulse on, without a lock. False if it has stopped: then only `resume` starts it."""
    pulse, now = _pulse(hall), hall.clock()
    if now - pulse > OUTAGE_SECONDS or _restart(hall.store) is None:
        return False
    if now - pulse >= PULSE_SECONDS / 2:
        hall.presence.beat(PLACE, PULSE, now)
    return True


def resume(hall: Hall) -> None:
    """Notes the outage, if there has been one."""

    def note(tx: Transaction) -> None:
        restart, now = _restart(tx), hall.clock()
        tx.put(RESTART, Restart(now, _at(restart, _pulse(hall), now)))

    if not keep(hall):
        hall.store.transact(note)
        hall.presence.beat(PLACE, PULSE, hall.clock())


def _at(restart: Restart | None, pulse: float, now: float) -> float:
    if restart is None:
        return 0.0
    alive = max(pulse, restart.at)
    return restart.uptime + (now if now - alive <= OUTAGE_SECONDS else alive) - restart.at


def _pulse(hall: Hall) -> float:
    return hall.presence.last_seen(PLACE, PULSE)


def _restart(reader: Reader) -> Restart | None:
    with suppress(Damaged):
        return reader.get(RESTART)
    return None
