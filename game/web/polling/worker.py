"""gunicorn's gevent worker, which answers the API's plain requests without gunicorn's handler."""

import errno
import socket
from contextlib import suppress
from functools import cached_property
from typing import Any

import gevent
from gevent.server import StreamServer
from gunicorn import http, util
from gunicorn.http import wsgi
from gunicorn.http.errors import NoMoreData
from gunicorn.workers import ggevent

from game.web.polling.regulars import Regulars

RECEIVED_BYTES = 8192
TIDY_TICKS = 25
ACCEPTED_AT_ONCE = 64


class _EagerServer(StreamServer):  # type: ignore[misc]
    def start(self) -> None:
        """gunicorn accepts one connection in a round of the loop, and a busy worker's rounds are long."""
        self.max_accept = ACCEPTED_AT_ONCE
        super().start()


class PollWorker(ggevent.GeventWorker):  # type: ignore[misc]
    def __init__(self, *given: object) -> None:
        super().__init__(*given)
        gevent.config.track_greenlet_tree = False
        self._ticks = 0
        self._idle_since: dict[socket.socket, int] = {}

    def run(self) -> None:
        ggevent.StreamServer = _EagerServer
        super().run()

    def notify(self) -> None:
        """gunicorn calls it once a second. A timer for each wait would add a tenth to a poll's cost."""
        super().notify()
        self._ticks += 1
        if self._ticks % TIDY_TICKS == 0:
            self._regulars.forget_the_older()
            for client, since in list(self._idle_since.items()):
                if self._ticks - since > self.cfg.keepalive:
                    with suppress(OSError):
                        client.shutdown(socket.SHUT_RDWR)

    def handle(self, listener: socket.socket, client: socket.socket, address: tuple[str, int]) -> None:
        client.setblocking(True)
        try:
            with suppress(
                ConnectionError, TimeoutError, NoMoreData, StopIteration, gevent.GreenletExit, SystemExit
            ):
                self._converse(listener.getsockname(), client, address)
        except OSError as error:
            if error.errno not in (errno.ENOTCONN, errno.EHOSTUNREACH, errno.EBADF):  # The last, if idle.
                self.log.exception("Error handling a request")
        except Exception as error:  # noqa: BLE001 - gunicorn logs it, and answers 400 or 500
            self.handle_error(None, client, address, error)
        finally:
            self._idle_since.pop(client, None)
            util.close(client)

    def _converse(self, own: tuple[str, int], client: socket.socket, address: tuple[str, int]) -> None:
        ends = {"SERVER_NAME": own[0], "SERVER_PORT": str(own[1]), "REMOTE_ADDR": address[0]}
        while received := self._receive(client):
            if self.alive and (packet := self._regulars.answer(received, ends)):
                if (sent := client.send(packet)) < len(packet):
                    client.sendall(packet[sent:])
                continue
            while received:
                received = self._leave_to_gunicorn(received, own, client, address)

    def _receive(self, client: socket.socket) -> bytes:
        self._idle_since[client] = self._ticks
        received = client.recv(RECEIVED_BYTES)
        del self._idle_since[client]
        return received

    def _leave_to_gunicorn(
        self, received: bytes, own: tuple[str, int], client: socket.socket, address: tuple[str, int]
    ) -> bytes:
        """One request. Returns what has been read beyond it, or raises StopIteration to hang up."""
        parser: Any = http.get_parser(self.cfg, client, address)
        parser.unreader.unread(received)
        request, is_drained = None, False
        with self.timeout_ctx():
            request = next(parser)
        if request:
            self.handle_request(own, request, client, address)
            with self.timeout_ctx():
                is_drained = parser.finish_body()
        if not is_drained:
            raise StopIteration
        return bytes(parser.unreader.take_buffered())

    @cached_property
    def _regulars(self) -> Regulars:
        fixed = {"SERVER_PROTOCOL": "HTTP/1.1", "SCRIPT_NAME": "", "wsgi.url_scheme": "http"}
        return Regulars(self.wsgi, {**wsgi.base_environ(self.cfg), **fixed, "wsgi.multithread": True})
