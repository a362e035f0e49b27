"""gunicorn's gevent worker, less what it wastes on each poll."""

import socket
import time
from functools import cache, lru_cache
from typing import Any

from gunicorn import util
from gunicorn.http import wsgi
from gunicorn.workers.ggevent import GeventWorker


class _OnePacket:
    """Stands in for the socket. gunicorn would send the head and the body apart, and each send is dear."""

    def __init__(self, real: socket.socket) -> None:
        self._real = real
        self._pieces: list[bytes] = []
        self.sendall = self._pieces.append

    def __getattr__(self, name: str) -> object:
        return getattr(self._real, name)

    def flush(self) -> None:
        if self._pieces:
            self._real.sendall(b"".join(self._pieces))


class PollWorker(GeventWorker):  # type: ignore[misc]
    def init_process(self) -> None:
        """gunicorn makes the Date header and the stream for errors anew for every request."""
        formatted = lru_cache(maxsize=1)(util.http_date)
        util.http_date = lambda timestamp=None: formatted(int(timestamp or time.time()))
        wsgi.WSGIErrorsWrapper = cache(wsgi.WSGIErrorsWrapper)
        super().init_process()

    def handle_request(self, listener: object, request: Any, client: socket.socket, address: object) -> None:  # noqa: ANN401 - gunicorn has no types
        is_poll = request.path.endswith("/get_status")
        packet = _OnePacket(client)
        try:
            super().handle_request(listener, request, packet if is_poll else client, address)
        finally:
            packet.flush()
