"""The one clock for all deadlines. It stands still whenever the hall could not accept a move.

The store holds the end of the last outage. From there the uptime follows the system clock for as long as a
heartbeat of the hall's own, the pulse, keeps up with it. A gap in the pulse, a jump of the system clock or a
failed commit stops it at the last pulse, and the next commit that succeeds starts it from there.
"""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import NamedTuple

from msgspec import Struct

from game.hall.damage import intact
from game.hall.live.moment import LEEWAY_SECONDS, LONG_BREAK_SECONDS, Now
from game.hall.live.presence import PULSE_PLACE, Presence
from game.store import Document, Reader, Store, StoreError, Transaction

PLACE = PULSE = PULSE_PLACE
HALT = "halt"
"""A second heartbeat. A failed commit puts it ahead of the pulse, which needs no free disk space."""
PULSE_SECONDS = 0.2
STEADY_GAP_SECONDS = 1.0
"""A longer gap is an outage where a thread keeps the pulse going."""
POLLED_GAP_SECONDS = 3.0
"""The same where only requests do."""
RETRY_SECONDS = 1.0

PROBES = [Document(f"probe/{number}.bin", bytes) for number in (1, 2)]
"""Two, so that they go through the journal, and together larger than any move's commit."""
_PROBE_BYTES = 32 * 1024

log = logging.getLogger(__name__)


class Restart(Struct, frozen=True):
    """The end of the last outage."""

    at: float
    uptime: float
    began: float = 0.0
    long_break: float = 0.0


RESTART = Document("uptime.json", Restart)


class _Look(NamedTuple):
    at: float
    restart: Restart
    pulse: float
    halt: float
    is_running: bool


class Uptime:
    def __init__(self, store: Store, presence: Presence, clock: Callable[[], float]) -> None:
        self._store, self._presence, self._clock = store, presence, clock
        self.longest_gap = POLLED_GAP_SECONDS
        self._last_look: _Look | None = None
        self._latest = 0.0
        self._tried = self._probed = -inf
        self._resuming = threading.Lock()

    def read(self) -> Now:
        """It writes nothing."""
        at = self._clock()
        look = self._recent_look(at)
        uptime, restart = self._uptime(look, at), look.restart
        if not look.is_running:
            resumed = uptime
        else:
            resumed = restart.uptime if restart.uptime > restart.began else -inf
        is_steady = self.longest_gap == STEADY_GAP_SECONDS
        return Now(at, uptime, resumed, restart.long_break, restart.began, is_steady)

    def keep(self) -> None:
        """Carries the pulse on, or starts it again. Only a process that takes moves may call it."""
        at = self._clock()
        try:
            look = self._recent_look(at)
            if look.is_running:
                self._beat(look, self._uptime(look, at))
            elif abs(at - self._tried) >= RETRY_SECONDS:
                self._tried = at
                self._resume(look)
        except StoreError as error:
            log.error("%s", error)

    def halt(self) -> None:
        """After a commit that failed."""
        with suppress(StoreError):
            # A second ahead, or another worker's next pulse could overtake it.
            self._presence.beat(PLACE, HALT, self.read().uptime + 1)
        self._last_look = None

    def is_running(self) -> bool:
        """It tries a commit, at most once a second, since a full disk shows in nothing else."""
        at = self._clock()
        if self._recent_look(at).is_running and abs(at - self._probed) >= RETRY_SECONDS:
            self._probed = at
            self._probe()
        return self._recent_look(at).is_running

    def begin(self, tx: Transaction) -> None:
        """A new count, from today's date. Every running turn then gets its full time again."""
        at = self._clock()
        tx.put(RESTART, Restart(at, at, began=at))
        self._last_look = None

    def _recent_look(self, at: float) -> _Look:
        look = self._last_look
        if look is None or not 0 <= at - look.at < PULSE_SECONDS:
            look = self._last_look = self._look(self._store)
        return look

    def _look(self, reader: Reader) -> _Look:
        # The heartbeats first: they move on only once the restart has been noted.
        pulse, halt = (self._presence.last_seen(PLACE, name) for name in (PULSE, HALT))
        restart, at = _stored(reader), self._clock()
        if restart is None:
            last = pulse or self._latest or at
            return _Look(at, Restart(at, last, began=last), last, halt, is_running=False)
        pulse = max(pulse, restart.uptime)
        gap = restart.uptime + (at - restart.at) - pulse
        return _Look(at, restart, pulse, halt, halt < pulse and -LEEWAY_SECONDS <= gap <= self.longest_gap)

    def _uptime(self, look: _Look, at: float) -> float:
        restart = look.restart
        uptime = restart.uptime + max(at - restart.at, 0) if look.is_running else look.pulse
        if not 0 < self._latest - uptime <= LEEWAY_SECONDS:
            self._latest = uptime
        return self._latest

    def _beat(self, look: _Look, uptime: float) -> None:
        if uptime - look.pulse >= PULSE_SECONDS:
            self._last_look = look._replace(pulse=uptime)
            self._presence.beat(PLACE, PULSE, uptime)
            if look.halt < uptime - LONG_BREAK_SECONDS:
                self._lift_halt(uptime)

    def _lift_halt(self, uptime: float) -> None:
        """It stays recent, so that tidying never removes what a full disk could not create again."""
        self._presence.beat(PLACE, HALT, uptime - 60)

    def _resume(self, seen: _Look) -> None:
        def note(tx: Transaction) -> float | None:
            look = self._look(tx)
            if look.is_running:
                return None  # Another worker was first.
            last, uptime = look.restart, self._uptime(look, look.at)
            is_long = last.uptime + (look.at - last.at) - uptime > LONG_BREAK_SECONDS
            # Players' heartbeats may lie a little past the last pulse.
            long_break = uptime + 2 * PULSE_SECONDS if is_long else last.long_break
            tx.put(RESTART, Restart(look.at, uptime, last.began, long_break))
            return uptime

        if not self._resuming.acquire(blocking=False):
            return
        try:
            if seen.halt >= seen.pulse:
                self._probe()
            if (uptime := self._store.transact(note)) is not None:
                self._presence.beat(PLACE, PULSE, uptime)
                self._lift_halt(uptime)
        finally:
            self._last_look = None
            self._resuming.release()

    def _probe(self) -> None:
        self._store.transact(lambda tx: tx.writes.update({one.key: bytes(_PROBE_BYTES) for one in PROBES}))
        self._store.transact(lambda tx: tx.writes.update({one.key: None for one in PROBES}))


def _stored(reader: Reader) -> Restart | None:
    return intact(reader, RESTART)
