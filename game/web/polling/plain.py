"""The short way from bytes to WSGI and back, for a plain request to the API that has arrived whole.

gunicorn's general handler costs more than all else in a poll. It still gets every request that is not plain.
"""

import re
import time
from functools import lru_cache
from io import BytesIO
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gunicorn import SERVER
from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from werkzeug.http import http_date

from game.web.wsgi import Headers, Write

MOST_BYTES, MOST_HEADERS = 4000, 50
"""Within gunicorn's limits, so that only gunicorn ever refuses a request for its size."""

_TARGET = re.compile(r"(/api/[\w/-]+)(?:\?([\w&=.-]*))?", re.ASCII)
_NAME = re.compile(rb"[A-Za-z0-9-]+")
_METHODS = {b"GET": "GET", b"POST": "POST"}
_SPECIAL_KEYS = {
    "HTTP_CONTENT_TYPE": "CONTENT_TYPE",
    "HTTP_CONTENT_LENGTH": "CONTENT_LENGTH",
    "HTTP_TRANSFER_ENCODING": None,
    "HTTP_EXPECT": None,
    "HTTP_UPGRADE": None,
}


@lru_cache(maxsize=256)
def _key(name: bytes) -> str | None:
    """None for a header that makes a request not plain. With an underscore, one could pass for another."""
    key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
    return _SPECIAL_KEYS.get(key, key) if _NAME.fullmatch(name) else None


class _Message:
    """What httptools finds in some bytes."""

    def __init__(self) -> None:
        self.target, self.body = b"", b""
        self.headers: list[tuple[str | None, str]] = []
        self.begun = self.ended = 0

    def on_message_begin(self) -> None:
        self.begun += 1

    def on_url(self, target: bytes) -> None:
        self.target += target

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers.append((_key(name), value.strip(b" \t").decode("latin-1")))

    def on_body(self, body: bytes) -> None:
        self.body += body

    def on_message_complete(self) -> None:
        self.ended += 1


def parse(received: bytes) -> WSGIEnvironment | None:
    """The request's own part of the environ. None unless the bytes are exactly one plain request."""
    if len(received) > MOST_BYTES:
        return None
    message = _Message()
    parser = HttpRequestParser(message)
    try:
        parser.feed_data(received)
    except (HttpParserError, HttpParserUpgrade):
        return None
    headers, method = dict(message.headers), _METHODS.get(parser.get_method())
    target = _TARGET.fullmatch(message.target.decode("latin-1"))
    if not (method and target and message.begun == message.ended == 1):
        return None
    # The parser forgives stray spaces and line ends there, which gunicorn refuses.
    if not received.startswith(b"%b %b HTTP/1.1\r\n" % (parser.get_method(), message.target)):
        return None
    is_each_once = len(message.headers) == len(headers) <= MOST_HEADERS
    if None in headers or "HTTP_HOST" not in headers or not is_each_once:
        return None
    if headers.get("HTTP_CONNECTION", "keep-alive").lower() != "keep-alive":
        return None
    return {
        **headers,  # type: ignore[dict-item]
        "REQUEST_METHOD": method,
        "PATH_INFO": target[1],
        "QUERY_STRING": target[2] or "",
        "wsgi.input": BytesIO(message.body),
    }


def answer(app: WSGIApplication, environ: WSGIEnvironment) -> tuple[bytes, bytes]:
    """The reply's head, as far as the app decides it, and its content."""
    head = ""
    pieces: list[bytes] = []

    def start(status: str, headers: Headers, _: object = None) -> Write:
        nonlocal head
        lines = [f"{name}: {value}\r\n" for name, value in headers if name != "Content-Length"]
        head = f"HTTP/1.1 {status}\r\n{''.join(lines)}"
        return pieces.append

    reply = app(environ, start)
    try:
        pieces += reply
    finally:
        if close := getattr(reply, "close", None):
            close()
    return head.encode("latin-1"), b"".join(pieces)


def packet(head: bytes, content: bytes) -> bytes:
    return b"%b%bContent-Length: %d\r\n\r\n%b" % (head, _own(int(time.time())), len(content), content)


def as_the_last(reply: bytes) -> bytes:
    return reply.replace(b"\r\nConnection: keep-alive\r\n", b"\r\nConnection: close\r\n", 1)


@lru_cache(maxsize=1)
def _own(second: int) -> bytes:
    return f"Server: {SERVER}\r\nDate: {http_date(second)}\r\nConnection: keep-alive\r\n".encode()
