"""A worker that cannot open the store waits for it. If it failed to start, gunicorn would stop all others."""

import logging
import threading
import time
from collections.abc import Callable, Iterable
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from game.store import StoreError
from game.web.errors import RETRY_SECONDS
from game.web.guarding.guard import Guard
from game.web.guarding.turned_away import TurnedAway

PAUSE_SECONDS = 1

_AWAY = TurnedAway(
    HTTPStatus.SERVICE_UNAVAILABLE,
    "unavailable",
    "The hall cannot reach its data just now. Please try again shortly.",
    "Die Halle erreicht ihre Daten gerade nicht. Bitte versuche es gleich noch einmal.",
)

log = logging.getLogger(__name__)


def once_available(build: Callable[[], WSGIApplication]) -> WSGIApplication:
    try:
        return build()
    except StoreError as error:
        log.error("%s; waiting for it", error)
        return _Waiting(build)


class _Waiting:
    def __init__(self, build: Callable[[], WSGIApplication]) -> None:
        self._app: WSGIApplication = Guard(_away, ())
        threading.Thread(target=self._keep_trying, args=(build,), daemon=True).start()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return self._app(environ, start_response)

    def _keep_trying(self, build: Callable[[], WSGIApplication]) -> None:
        while True:
            time.sleep(PAUSE_SECONDS)
            try:
                self._app = build()
            except StoreError:
                continue
            log.info("the hall's data can be reached again")
            return


def _away(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    retry = ("Retry-After", str(RETRY_SECONDS))
    return _AWAY(environ, lambda status, headers, *_: start_response(status, [*headers, retry]))
