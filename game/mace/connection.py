"""Limits on what never becomes a message, which websockets would parse and answer without end."""

from collections.abc import Callable
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.protocol import Event, State

from game.mace.rate_limit import RateLimit

BYTES_A_SECOND, BYTES_BURST = 18_000, 90_000
FRAMES_A_SECOND, FRAMES_BURST = 120, 600
"""Twice the door's limit on messages, so that a hasty client is told why it is sent away."""
PORTION_BYTES = 1024
"""Every ping in what websockets is given is answered before any is counted."""

_END_OF_REQUEST = b"\r\n\r\n"


class MeteredConnection(ServerConnection):
    """Counts control frames, fragments and all that follows a close as well."""

    def __init__(self, *arguments: Any, now: Callable[[], float], **options: Any) -> None:  # noqa: ANN401
        super().__init__(*arguments, **options)
        self._bytes = RateLimit(BYTES_A_SECOND, BYTES_BURST, now)
        self._frames = RateLimit(FRAMES_A_SECOND, FRAMES_BURST, now)
        self._tail = b""

    def data_received(self, data: bytes) -> None:
        if not self._bytes.covers(len(data)) or self._is_too_early(data):
            self.transport.abort()
        for start in range(0, len(data), PORTION_BYTES):
            if not self.transport.is_closing():
                super().data_received(data[start : start + PORTION_BYTES])

    def process_event(self, event: Event) -> None:
        if self._frames.covers(1):
            super().process_event(event)
        else:
            self.transport.abort()

    def _is_too_early(self, data: bytes) -> bool:
        """websockets reads whatever follows the request as frames, even before the ticket is checked."""
        if self.state is not State.CONNECTING:
            return False
        seen = self._tail + data
        self._tail = seen[-len(_END_OF_REQUEST) :]
        return _END_OF_REQUEST in seen[:-1]
