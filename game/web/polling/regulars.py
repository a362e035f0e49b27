"""The polls that a worker has seen lately, by their bytes less the number after `since`."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from game.web.polling import plain
from game.web.wsgi import FOLLOWER, Wake

if TYPE_CHECKING:  # The hall is imported only after gevent has patched the standard library.
    from game.web.polling.follower import Follower

MOST_KNOWN = 10_000

_SINCE = re.compile(rb"GET [\w/?&=.-]*[?&]since=([0-9]{1,18})[& ]")


class Hold(NamedTuple):
    """A poll that only has to wait."""

    park: Callable[[Wake], None]
    finish: Callable[[bool], bytes]
    """Takes whether it was rung for, and gives the reply as one packet."""


class Regulars:
    """The same bytes pass the same checks and get the same headers, so only the feed is asked again."""

    def __init__(self, app: WSGIApplication, fixed: WSGIEnvironment) -> None:
        self._app, self._fixed = app, fixed
        self._known: dict[bytes, tuple[Follower, bytes]] = {}
        self._older: dict[bytes, tuple[Follower, bytes]] = {}

    def forget_the_older(self) -> None:
        self._known, self._older = {}, self._known

    def answer(self, received: bytes, own: tuple[str, int], peer: str) -> bytes | Hold | None:
        """The reply as one packet. None unless it is a plain request."""
        if not (found := _SINCE.match(received)):
            return self._read(received, own, peer, {})
        key, since = received[: found.start(1)] + received[found.end(1) :], int(found[1])
        if not (known := self._known.get(key) or self._older.get(key)):
            return self._read(received, own, peer, {}, key)
        follower, head = known
        renewed = follower.renew(since)

        def finish(is_rung: bool) -> bytes:
            progress: dict[str, object] = {}
            if content := follower.poll_again(since, progress, renewed, is_rung=is_rung):
                return plain.packet(head, content)
            packet = self._read(received, own, peer, progress, key)
            assert packet, "the same bytes were plain before"
            return packet

        return Hold(renewed.park, finish) if renewed else finish(False)

    def _read(
        self, received: bytes, own: tuple[str, int], peer: str, progress: dict[str, object], key: bytes = b""
    ) -> bytes | None:
        if (request := plain.parse(received)) is None:
            return None
        ends = {"SERVER_NAME": own[0], "SERVER_PORT": str(own[1]), "REMOTE_ADDR": peer}
        environ = {**self._fixed, **ends, **request, **progress}
        head, content = plain.answer(self._app, environ)
        if key and (follower := environ.get(FOLLOWER)) and len(self._known) < MOST_KNOWN:
            self._known[key] = follower, head
        return plain.packet(head, content)
