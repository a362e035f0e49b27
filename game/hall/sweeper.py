"""Light housekeeping in the background. Nothing depends on it: every deadline is also applied on a visit."""

import logging
import threading
import time
from collections.abc import Callable

from game.hall import sessions
from game.hall.hall import Hall
from game.store import StoreError

SWEEP_SECONDS = 5
TIDY_SECONDS = 3600

log = logging.getLogger(__name__)


def sweep(hall: Hall) -> None:
    hall.store.recover()
    for game in hall.games:
        game.sweep()


def tidy(hall: Hall) -> None:
    """Clears away what has expired, unless any worker has done so within the hour."""
    now = hall.clock()
    if hall.tally.add("tidy", 1, TIDY_SECONDS, now).hits == 1:
        sweep(hall)
        sessions.remove_expired(hall)
        hall.presence.forget(before=now - TIDY_SECONDS)
        hall.tally.forget(now)


def attempt(job: Callable[[Hall], None], hall: Hall) -> None:
    try:
        job(hall)
    except StoreError as error:
        log.error("%s", error)
    except Exception:
        log.exception("housekeeping failed")


def start(hall: Hall) -> None:
    def repeat(job: Callable[[Hall], None]) -> None:
        while True:
            time.sleep(SWEEP_SECONDS)
            attempt(job, hall)

    for job in (sweep, tidy):
        threading.Thread(target=repeat, args=(job,), daemon=True).start()
