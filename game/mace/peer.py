"""A connection, and a player's. Sending never waits, so a slow reader holds up no one."""

import asyncio

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import CloseCode

from game.mace import protocol
from game.mace.tickets import Ticket

LAGGING_BYTES = 8 * 1024
"""With this much unsent, states are left out: each would be stale by the time it arrived."""
STALLED_BYTES = 64 * 1024


class Line:
    def __init__(self, connection: ServerConnection) -> None:
        self.is_dismissed = False
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None

    def send(self, message: protocol.Message) -> None:
        if not self.drop_if_stalled():
            broadcast([self._connection], protocol.encode(message))

    def send_state(self, text: str, *, is_last: bool) -> None:
        if is_last or self._connection.transport.get_write_buffer_size() < LAGGING_BYTES:
            broadcast([self._connection], text)

    def drop_if_stalled(self) -> bool:
        stalled = self._connection.transport.get_write_buffer_size() > STALLED_BYTES
        if stalled:
            self._connection.transport.abort()
        return stalled

    def dismiss(self, error: str) -> None:
        if not self.is_dismissed:
            self.is_dismissed = True
            self.send(protocol.Refused(error))
            self._closing = asyncio.create_task(self._connection.close(CloseCode.POLICY_VIOLATION, error))


class Peer(Line):
    def __init__(self, connection: ServerConnection, ticket: Ticket) -> None:
        super().__init__(connection)
        self.ticket = ticket
        self.uid = ticket.player.uid
        self.is_hidden = False
