"""Sends what waits, in a thread that lasts as long as there is something to send."""

import importlib
import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import msgspec
from flask import Flask, Response, request

from game.hall.hall import Hall
from game.hall.people.push import documents, outbox, services, subscriptions
from game.hall.people.push.keys import KEYS
from game.hall.people.push.outbox import Parcel
from game.hall.settings import for_display
from game.hall.upkeep.sweeper import SWEEP_SECONDS, attempt
from game.store.offload import Offload
from game.web import notice_words
from game.web.language import translate_into

if TYPE_CHECKING:
    from requests.adapters import BaseAdapter

GONE = (404, 410)

log = logging.getLogger(__name__)
_aside = Offload(1, urgent=False)


class Courier:
    transport: "BaseAdapter | None" = None
    """What carries a request once its address has been checked. None for the network."""

    def __init__(self, app: Flask, hall: Hall) -> None:
        self._hall = hall
        self._lock = threading.Lock()
        self._is_wanted = False
        self._thread: threading.Thread | None = None
        app.after_request(self._after_reply)

    def wake(self) -> None:
        """Returns at once: sending here would hold up the next request of this connection or process."""
        if outbox.is_empty(self._hall):
            return
        with self._lock:
            self._is_wanted = True
            if self._thread is None:
                thread = threading.Thread(target=self._run, daemon=True)
                thread.start()
                self._thread = thread

    def wait(self) -> None:
        """Until all is sent."""
        if thread := self._thread:
            thread.join()

    def keep_watch(self) -> None:
        """For the notices that no request made: the sweeper's, and those of the duel's process."""

        def watch() -> None:
            while True:
                time.sleep(SWEEP_SECONDS)
                attempt(self.wake)

        threading.Thread(target=watch, daemon=True).start()

    def errand(self, *, always: bool = False) -> Callable[[], None] | None:
        """What to call once the reply is out, if this request has queued something."""
        if not (documents.has_queued.get() or always):
            return None
        documents.has_queued.set(False)
        return partial(attempt, self.wake)

    def _after_reply(self, response: Response) -> Response:
        # Where nothing keeps watch, the lobby picks up what others have left.
        if errand := self.errand(always=request.endpoint == "lobby.index"):
            response.call_on_close(errand)
        return response

    def _run(self) -> None:
        while self._has_work():
            attempt(self._send_all)

    def _has_work(self) -> bool:
        with self._lock:
            is_wanted, self._is_wanted = self._is_wanted, False
            if not is_wanted:
                self._thread = None
            return is_wanted

    def _send_all(self) -> None:
        for parcel in outbox.take(self._hall):
            attempt(self._send, parcel)

    def _send(self, parcel: Parcel) -> None:
        keys, endpoint = self._hall.store.get(KEYS), parcel.to.endpoint
        # Checked again, since the list may have changed, or the file come from elsewhere.
        if keys is None or not services.is_known(endpoint):
            subscriptions.forget(self._hall, parcel.uid, endpoint)
            return
        # The first import takes half a second, for which a gevent worker would answer nobody.
        post = _aside(lambda: importlib.import_module("game.web.push.post"))
        outcome: int | str = post.send(parcel.to, self._message(parcel), keys, self.transport)
        if outcome in GONE:
            subscriptions.forget(self._hall, parcel.uid, endpoint)
        elif outcome not in range(200, 300):
            log.warning("%s did not take a push message: %s", urlsplit(endpoint).hostname, outcome)

    def _message(self, parcel: Parcel) -> str:
        text = notice_words.text(self._hall, parcel.notice, partial(translate_into, parcel.to.language))
        title = for_display(self._hall.store).name
        return msgspec.json.encode({"title": title, "text": text, "page": parcel.notice.page}).decode()
