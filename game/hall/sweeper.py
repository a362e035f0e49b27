"""Light housekeeping in the background. Nothing depends on it: every deadline is also applied on a visit."""

import logging
import threading
import time
from collections.abc import Callable

from game.hall import sessions
from game.hall.hall import Hall

SWEEP_SECONDS = 5
TIDY_SECONDS = 3600

log = logging.getLogger(__name__)


def sweep(hall: Hall) -> None:
    hall.store.recover()
    for game in hall.games:
        game.sweep()


def tidy(hall: Hall) -> None:
    sessions.remove_expired(hall)
    hall.presence.forget(before=hall.clock() - TIDY_SECONDS)


def start(hall: Hall) -> None:
    def repeat(job: Callable[[Hall], None], seconds: int) -> None:
        while True:
            time.sleep(seconds)
            try:
                job(hall)
            except Exception:
                log.exception("housekeeping failed")

    for job in ((sweep, SWEEP_SECONDS), (tidy, TIDY_SECONDS)):
        threading.Thread(target=repeat, args=job, daemon=True).start()
