"""Light housekeeping in the background. Nothing depends on it: every deadline is also applied on a visit."""

import logging
import threading
import time
from collections.abc import Callable
from typing import TypeVarTuple

from game.hall.hall import Hall
from game.hall.live import uptime
from game.hall.people import invitations, notices, reports, sessions
from game.hall.people.push import subscriptions
from game.hall.scores import ranking
from game.hall.upkeep import expiry
from game.store import StoreError

Arguments = TypeVarTuple("Arguments")

SWEEP_SECONDS = 5
TIDY_SECONDS = 3600
LEASE_SECONDS = 60
"""How long a worker that died in mid-sweep keeps the others from sweeping."""

log = logging.getLogger(__name__)


def sweep(hall: Hall) -> None:
    hall.store.recover()
    for game in hall.games:
        game.sweep()


def sweep_in_turn(hall: Hall) -> None:
    """Every worker calls this. One of them sweeps in each period, and never while another still does."""
    if not _is_first(hall, "sweep", SWEEP_SECONDS):
        return
    sweepers = hall.counts.add("sweeping", 1, LEASE_SECONDS, hall.clock()).hits
    try:
        if sweepers == 1:
            sweep(hall)
    finally:
        # If the lease has run out meanwhile, this begins a count that is over at once.
        hall.counts.add("sweeping", -1, 0, hall.clock())


def tidy(hall: Hall) -> None:
    """Clears away what has expired, unless any worker has done so within the hour."""
    if not _is_first(hall, "tidy", TIDY_SECONDS):
        return
    # Each by itself, so that one that keeps failing holds up no other.
    attempt(sweep_in_turn, hall)
    attempt(sessions.remove_expired, hall)
    attempt(subscriptions.remove_ended, hall)
    attempt(lambda: hall.presence.forget(hall.uptime.read().uptime - TIDY_SECONDS))
    attempt(notices.remove_expired, hall)
    attempt(invitations.remove_expired, hall)
    attempt(reports.remove_expired, hall)
    attempt(expiry.remove_unclaimed, hall)
    attempt(hall.counts.forget, hall.clock())
    for game in hall.games:
        attempt(game.tidy)
    for title in hall.titles():
        attempt(ranking.mend, hall.store, title, int(hall.clock() // TIDY_SECONDS))
    attempt(hall.store.tidy)


def attempt(job: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
    try:
        job(*arguments)
    except StoreError as error:
        log.error("%s", error)
    except Exception:
        log.exception("housekeeping failed")


def start(hall: Hall) -> None:
    def repeat(job: Callable[[Hall], object], seconds: float) -> None:
        while True:
            time.sleep(seconds)
            attempt(job, hall)

    hall.uptime.longest_gap = uptime.STEADY_GAP_SECONDS
    pulse = lambda _: hall.uptime.keep(), uptime.PULSE_SECONDS
    for job in ((sweep_in_turn, SWEEP_SECONDS), (tidy, SWEEP_SECONDS), pulse):
        threading.Thread(target=repeat, args=job, daemon=True).start()


def _is_first(hall: Hall, job: str, seconds: float) -> bool:
    return hall.counts.add(job, 1, seconds, hall.clock()).hits == 1
