"""gunicorn's gevent worker, which answers the API's plain requests without gunicorn's handler."""

import socket
import time
from functools import partial

import gevent
from gevent.server import StreamServer
from gunicorn.http import wsgi
from gunicorn.workers import ggevent

from game.web.polling.connection import Connection
from game.web.polling.crew import Crew
from game.web.polling.regulars import Regulars

TIDY_TICKS = 60
ACCEPTED_AT_ONCE = 64
"""gunicorn accepts one connection in a round of the loop, and a busy worker's rounds are long."""
STOPPING_LOOK_SECONDS = 0.05


class _Door(StreamServer):  # type: ignore[misc]
    def __init__(self, worker: "PollWorker", listener: socket.socket) -> None:
        listener.setblocking(True)
        super().__init__(listener, partial(worker.admit, listener.getsockname()), spawn=None)
        self.max_accept, self.full = ACCEPTED_AT_ONCE, worker.is_full

    def do_close(self, *_: object) -> None:
        """A connection outlives its handler here, and closes itself."""


class PollWorker(ggevent.GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        gevent.config.track_greenlet_tree = False
        fixed = {"SERVER_PROTOCOL": "HTTP/1.1", "SCRIPT_NAME": "", "wsgi.url_scheme": "http"}
        self.regulars = Regulars(
            self.wsgi, {**wsgi.base_environ(self.cfg), **fixed, "wsgi.multithread": True}
        )
        self.crew, self.ticks = Crew(), 0
        self._connections: set[Connection] = set()
        self._doors = [_Door(self, listener) for listener in self.sockets]
        for door in self._doors:
            door.start()
        while self.alive:
            self.notify()
            self._tick()
            gevent.sleep(1)
        self._finish_requests()

    def admit(self, own: tuple[str, int], client: socket.socket, address: tuple[str, int]) -> None:
        self._connections.add(Connection(self, client, own, address))

    def forget(self, connection: Connection) -> None:
        self._connections.discard(connection)
        for door in self._doors:
            if door.started:
                door.start_accepting()  # It has stopped if the worker was full.

    def is_full(self) -> bool:
        return len(self._connections) >= int(self.worker_connections)

    def _tick(self) -> None:
        """A timer for each idle connection would add a tenth to a poll's cost."""
        self.ticks += 1
        if self.ticks % TIDY_TICKS == 0:
            for connection in list(self._connections):
                if (
                    connection.idle_since is not None
                    and self.ticks - connection.idle_since > self.cfg.keepalive
                ):
                    connection.close()

    def _finish_requests(self) -> None:
        for door in self._doors:
            door.close()
        give_up = time.monotonic() + self.cfg.graceful_timeout
        while any(one.idle_since is None for one in self._connections) and time.monotonic() < give_up:
            self.notify()
            gevent.sleep(STOPPING_LOOK_SECONDS)
