"""The polls that a worker has seen lately, by their bytes less the number after `since`."""

import re
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from game.web.polling import plain
from game.web.polling.recent import Recent
from game.web.wsgi import FOLLOWER, Wake

if TYPE_CHECKING:  # The hall is imported only after gevent has patched the standard library.
    from game.web.polling.follower import Follower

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
        self._known: Recent[tuple[Follower, bytes]] = Recent()

    def answer(self, received: bytes, own: tuple[str, int], peer: str) -> bytes | Hold | None:
        """The reply as one packet. None unless it is a plain request."""
        if not (found := _SINCE.match(received)):
            return self._read(received, own, peer, {})
        key, since = received[: found.start(1)] + received[found.end(1) :], int(found[1])
        if not (known := self._known.get(key)):
            return self._read(received, own, peer, {}, key)
        follower, head = known
        progress: dict[str, object] = {}

        def reply(content: bytes | None) -> bytes:
            if content:
                return plain.packet(head, content)
            packet = self._read(received, own, peer, progress, key)
            assert packet, "the same bytes were plain before"
            return packet

        outcome = follower.repeat(since, progress)
        if outcome is None or isinstance(outcome, bytes):
            return reply(outcome)

        def finish(is_rung: bool) -> bytes:
            content = follower.after_ring(outcome, progress) if is_rung else follower.after_silence(outcome)
            return reply(content)

        return Hold(partial(follower.park, outcome), finish)

    def _read(
        self, received: bytes, own: tuple[str, int], peer: str, progress: dict[str, object], key: bytes = b""
    ) -> bytes | None:
        if (request := plain.parse(received)) is None:
            return None
        ends = {"SERVER_NAME": own[0], "SERVER_PORT": str(own[1]), "REMOTE_ADDR": peer}
        environ = {**self._fixed, **ends, **request, **progress}
        head, content = plain.answer(self._app, environ)
        if key and (follower := environ.get(FOLLOWER)):
            self._known.put(key, (follower, head))
        return plain.packet(head, content)
