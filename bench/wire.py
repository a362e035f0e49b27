"""The least that an HTTP client must do, so that thousands of them leave the cores to the server."""

import asyncio
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, cast

import msgspec

TIMEOUT_SECONDS = 8
"""As in the browser."""
LONG_BYTES = 16_000
BROWSER_HEADERS = (
    "Host: localhost\r\nConnection: keep-alive\r\n"
    "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Mobile Safari/537.36\r\n"
    "Accept: */*\r\nReferer: http://localhost/\r\nAccept-Encoding: gzip, deflate\r\n"
    "Accept-Language: de-DE,de;q=0.9,en;q=0.8\r\n"
)

_LENGTH = re.compile(rb"Content-Length: (\d+)")
_COOKIE = re.compile(rb"Set-Cookie: ([^;]+)")
_RETRY_AFTER = re.compile(rb"Retry-After: (\d+)")
_HINT = re.compile(rb"Bande-News: (\d+)")


class Reply(NamedTuple):
    status: int
    """0 if none came in time."""
    body: Any
    retry_after: int = 0
    hint: int = 0


class _LongBody(Mapping[str, Any]):
    """It decodes a field only when asked. Real browsers do that on their own processors."""

    def __init__(self, content: bytes) -> None:
        self._fields = msgspec.json.decode(content, type=dict[str, msgspec.Raw])

    def __getitem__(self, name: str) -> object:
        return msgspec.json.decode(self._fields[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)


class _Connection(asyncio.Protocol):
    def __init__(self) -> None:
        self.transport: asyncio.Transport
        self._received = b""
        self._awaited: asyncio.Future[tuple[bytes, bytes]] | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast("asyncio.Transport", transport)

    def connection_lost(self, error: Exception | None) -> None:
        if self._awaited and not self._awaited.done():
            self._awaited.set_exception(ConnectionError())

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, _, body = self._received.partition(b"\r\n\r\n")
        length = _LENGTH.search(head)
        if length and len(body) >= int(length[1]) and self._awaited and not self._awaited.done():
            self._received = b""
            self._awaited.set_result((head, body))

    async def exchange(self, message: bytes) -> tuple[bytes, bytes]:
        loop = asyncio.get_running_loop()
        self._awaited, giving_up = (
            loop.create_future(),
            loop.call_later(TIMEOUT_SECONDS, self.transport.abort),
        )
        self.transport.write(message)
        try:
            return await self._awaited
        finally:
            giving_up.cancel()


class Client:
    """One browser: a cookie, and as many kept connections as it has had requests at once."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._idle: list[_Connection] = []
        self._cookie = b""
        self._csrf = ""

    async def request(self, path: str, body: object = None) -> Reply:
        """A POST if there is a body."""
        content = b"" if body is None else msgspec.json.encode(body)
        head = f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\n{BROWSER_HEADERS}"
        if content:
            head += f"X-CSRFToken: {self._csrf}\r\nContent-Type: application/json\r\n"
            head += f"Content-Length: {len(content)}\r\n"
        try:
            connection = await self._connection()
            reply = await connection.exchange(
                b"%bCookie: %b\r\n\r\n%b" % (head.encode(), self._cookie, content)
            )
        except OSError:
            return Reply(0, {"error": "no_reply"})
        if b"Connection: close" in reply[0]:
            connection.transport.close()
        self._idle.append(connection)
        return self._read(*reply)

    def close(self) -> None:
        while self._idle:
            self._idle.pop().transport.close()

    async def _connection(self) -> _Connection:
        while self._idle:
            if not (connection := self._idle.pop()).transport.is_closing():
                return connection
        return (await asyncio.get_running_loop().create_connection(_Connection, "127.0.0.1", self._port))[1]

    def _read(self, head: bytes, content: bytes) -> Reply:
        cookie, retry, hint = _COOKIE.search(head), _RETRY_AFTER.search(head), _HINT.search(head)
        body = _LongBody(content) if len(content) > LONG_BYTES else msgspec.json.decode(content)
        self._cookie = cookie[1] if cookie else self._cookie
        self._csrf = body.get("csrf", self._csrf)
        return Reply(int(head[9:12]), body, int(retry[1]) if retry else 0, int(hint[1]) if hint else 0)
