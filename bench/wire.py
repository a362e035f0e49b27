"""The least that an HTTP client must do, so that a thousand of them leave the cores to the server."""

import asyncio
import re
from typing import Any, NamedTuple

import msgspec

TIMEOUT_SECONDS = 8
"""As in the browser."""

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_COOKIE = re.compile(rb"set-cookie: ([^;]+)", re.IGNORECASE)
_RETRY_AFTER = re.compile(rb"retry-after: (\d+)", re.IGNORECASE)
_HINT = re.compile(rb"bande-news: (\d+)", re.IGNORECASE)

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Reply(NamedTuple):
    status: int
    """0 if none came in time."""
    body: Any
    retry_after: int = 0
    hint: int = 0


class Client:
    """One browser: a cookie, and as many kept connections as it has had requests at once."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[Connection] = []
        self._cookie = b""
        self._csrf = ""

    async def request(self, path: str, body: object = None) -> Reply:
        """A POST if there is a body."""
        content = b"" if body is None else msgspec.json.encode(body)
        head = f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
        if content:
            head += f"X-CSRFToken: {self._csrf}\r\nContent-Length: {len(content)}\r\n"
        message = b"%bCookie: %b\r\n\r\n%b" % (head.encode(), self._cookie, content)
        connection = None
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                connection = await self._connection()
                reply = await self._exchange(connection, message)
        except (OSError, EOFError):
            if connection:
                connection[1].close()
            return Reply(0, {"error": "no_reply"})
        self._idle.append(connection)
        return reply

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()

    async def _connection(self) -> Connection:
        while self._idle:
            reader, writer = self._idle.pop()
            if not reader.at_eof():
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self._port)

    async def _exchange(self, connection: Connection, message: bytes) -> Reply:
        reader, writer = connection
        writer.write(message)
        head = await reader.readuntil(b"\r\n\r\n")
        length, cookie, retry = _LENGTH.search(head), _COOKIE.search(head), _RETRY_AFTER.search(head)
        body = msgspec.json.decode(await reader.readexactly(int(length[1]) if length else 0))
        self._cookie = cookie[1] if cookie else self._cookie
        self._csrf = body.get("csrf", self._csrf)
        hint = _HINT.search(head)
        return Reply(int(head[9:12]), body, int(retry[1]) if retry else 0, int(hint[1]) if hint else 0)
