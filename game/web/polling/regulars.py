"""The polls that a worker has seen lately, by their bytes less the number after `since`."""

import re
from typing import TYPE_CHECKING
from wsgiref.types import WSGIApplication, WSGIEnvironment

import gevent

from game.web.polling import plain
from game.web.wsgi import FOLLOWER

if TYPE_CHECKING:  # The hall is imported only after gevent has patched the standard library.
    from game.web.polling.follower import Follower

MOST_KNOWN = 10_000

_SINCE = re.compile(rb"GET [\w/?&=.-]*[?&]since=([0-9]{1,18})[& ]")


class Regulars:
    """The same bytes pass the same checks and get the same headers, so only the feed is asked again."""

    def __init__(self, app: WSGIApplication, fixed: WSGIEnvironment) -> None:
        self._app, self._fixed = app, fixed
        self._known: dict[bytes, tuple[Follower, bytes]] = {}
        self._older: dict[bytes, tuple[Follower, bytes]] = {}

    def forget_the_older(self) -> None:
        self._known, self._older = {}, self._known

    def answer(self, received: bytes, ends: WSGIEnvironment) -> bytes | None:
        """The reply as one packet. None unless it is a plain request."""
        progress: dict[str, object] = {}
        if since := _SINCE.match(received):
            key = received[: since.start(1)] + received[since.end(1) :]
            known = self._known.get(key) or self._older.get(key)
            if known and (content := known[0].poll_again(int(since[1]), progress)):
                return plain.packet(known[1], content)
        if (request := plain.parse(received)) is None:
            return None
        environ = {**self._fixed, **ends, **request, **progress}
        head, content = plain.answer(self._app, environ) if since else self._aside(environ)
        if since and (follower := environ.get(FOLLOWER)) and len(self._known) < MOST_KNOWN:
            self._known[key] = follower, head
        return plain.packet(head, content)

    def _aside(self, environ: WSGIEnvironment) -> tuple[bytes, bytes]:
        """A greenlet keeps the memory of its deepest call, and a connection's own lives long."""
        reply: tuple[bytes, bytes] = gevent.spawn(plain.answer, self._app, environ).get()
        return reply
