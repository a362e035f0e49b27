"""A client's connection. While it is idle or its poll is held, it has no greenlet."""

import errno
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVarTuple

import gevent
from gunicorn import http, util
from gunicorn.http.errors import NoMoreData

from game.web.polling import plain
from game.web.polling.regulars import Hold

if TYPE_CHECKING:
    from game.web.polling.worker import PollWorker

Given = TypeVarTuple("Given")

RECEIVED_BYTES = 8192
LEAST_REPLIES = 100
"""After up to twice as many the client connects again, or the worker that started first would keep all."""
_READABLE = 1
_ENDINGS = ConnectionError, TimeoutError, NoMoreData, StopIteration, gevent.GreenletExit, SystemExit
_GONE = errno.ENOTCONN, errno.EHOSTUNREACH, errno.EBADF


class Connection:
    __slots__ = ("_address", "_client", "_own", "_readable", "_replies_left", "_worker", "idle_since")

    def __init__(
        self, worker: "PollWorker", client: socket.socket, own: tuple[str, int], address: tuple[str, int]
    ) -> None:
        self._worker, self._client, self._own, self._address = worker, client, own, address
        self._readable = gevent.get_hub().loop.io(client.fileno(), _READABLE)
        self._replies_left = LEAST_REPLIES + client.fileno() % LEAST_REPLIES
        self.idle_since: int | None = None
        """The worker's tick. None while a request is under way."""
        client.setblocking(True)
        self._await_request()

    def close(self) -> None:
        self._readable.stop()
        self._readable.close()
        util.close(self._client)
        self._worker.forget(self)

    def _await_request(self) -> None:
        self.idle_since = self._worker.ticks
        self._readable.start(self._on_request)

    def _on_request(self) -> None:
        try:
            received = os.read(self._client.fileno(), RECEIVED_BYTES)
        except BlockingIOError:
            return
        except OSError:
            received = b""
        if not received:
            self.close()
            return
        self._readable.stop()
        self.idle_since = None
        self._worker.crew.add(partial(self._do, self._answer, received), urgent=received.startswith(b"POST"))

    def _on_wake(self, hold: Hold, is_rung: bool) -> None:
        self._worker.crew.add(partial(self._do, self._finish, hold, is_rung), urgent=is_rung)

    def _do(self, step: Callable[[*Given], None], *given: *Given) -> None:
        try:
            step(*given)
        except _ENDINGS:
            self.close()
        except OSError as error:
            if error.errno not in _GONE:
                self._worker.log.exception("Error handling a request")
            self.close()
        except Exception as error:  # noqa: BLE001 - gunicorn logs it, and answers 400 or 500
            with suppress(OSError):
                self._worker.handle_error(None, self._client, self._address, error)
            self.close()

    def _answer(self, received: bytes) -> None:
        worker = self._worker
        answer = worker.regulars.answer(received, self._own, self._address[0]) if worker.alive else None
        if isinstance(answer, Hold):
            answer.park(partial(self._on_wake, answer))
        elif answer:
            self._send(answer)
        else:
            while received:
                received = self._leave_to_gunicorn(received)
            self._await_request()

    def _finish(self, hold: Hold, is_rung: bool) -> None:
        self._send(hold.finish(is_rung))

    def _send(self, packet: bytes) -> None:
        self._replies_left -= 1
        if not self._replies_left:
            self._client.sendall(plain.as_the_last(packet))
            raise StopIteration
        if (sent := self._client.send(packet)) < len(packet):
            self._client.sendall(packet[sent:])
        self._await_request()

    def _leave_to_gunicorn(self, received: bytes) -> bytes:
        """One request. Returns what has been read beyond it, or raises StopIteration to hang up."""
        worker = self._worker
        parser: Any = http.get_parser(worker.cfg, self._client, self._address)
        parser.unreader.unread(received)
        request, is_drained = None, False
        with worker.timeout_ctx():
            request = next(parser)
        if request:
            worker.handle_request(self._own, request, self._client, self._address)
            with worker.timeout_ctx():
                is_drained = parser.finish_body()
        if not is_drained or self._client.fileno() < 0:
            raise StopIteration
        return bytes(parser.unreader.take_buffered())
