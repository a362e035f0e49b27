"""The WebSocket's edge: who gets in, and how fast they may talk."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import parse_qs
from weakref import WeakKeyDictionary

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from game.hall.hall import Hall
from game.hall.refusal import Refusal
from game.mace import protocol, tickets
from game.mace.duels import Duels
from game.mace.peer import Line, Peer
from game.mace.rate_limit import RateLimit
from game.mace.spectators import passes
from game.mace.stored import heirs
from game.store import StoreError

MOST_CONNECTIONS = 400
CONNECTIONS_AN_ADDRESS = 60
MESSAGES_A_SECOND = 60
BURST = 300
"""Covers the inputs that arrive together after a stall as long as the heartbeat allows."""
HEAVY_COST = 15
"""What a message counts for against the rate limit if it may reach the store or other players."""

log = logging.getLogger(__name__)


class Door:
    def __init__(self, hall: Hall, duels: Duels, now: Callable[[], float]) -> None:
        self._hall = hall
        self._duels = duels
        self._now = now
        self._admitted: WeakKeyDictionary[ServerConnection, tickets.Ticket | passes.Pass] = (
            WeakKeyDictionary()
        )

    async def check(self, connection: ServerConnection, request: Request) -> Response | None:
        """Before the upgrade. A refusal's code is the reply's text."""
        path, _, query = request.path.partition("?")
        if not path.endswith(tickets.PATH):
            return connection.respond(HTTPStatus.NOT_FOUND, "not_found")
        given = parse_qs(query)
        text = given.get("ticket", [""])[0]
        origins = request.headers.get_all("Origin")
        try:
            if "pass" in given:
                self._admitted[connection] = await asyncio.to_thread(
                    passes.check, self._hall, given["pass"][0]
                )
                return None
            origin = " ".join(origins) if origins else None
            ticket = await asyncio.to_thread(tickets.redeem, self._hall, text, origin)
            # A guest who has just logged in may be here before the next round.
            self._duels.adopt(await asyncio.to_thread(heirs.waiting, self._hall.store))
        except Refusal as refusal:
            return connection.respond(HTTPStatus.FORBIDDEN, refusal.code)
        except StoreError as error:
            log.error("%s", error)
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "unavailable")
        if not self._has_place_for(ticket):
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "busy")
        self._admitted[connection] = ticket
        return None

    async def converse(self, connection: ServerConnection) -> None:
        shown = self._admitted.pop(connection)
        if isinstance(shown, passes.Pass):
            await self._show(connection, shown)
        else:
            await self._serve(connection, shown)

    async def _show(self, connection: ServerConnection, shown: passes.Pass) -> None:
        """A full stand is refused only now, because a browser cannot read why a handshake failed."""
        line, stands = Line(connection), self._duels.stands
        try:
            stands.admit(line, shown.billing, shown.address)
            with suppress(ConnectionClosed):
                await connection.recv()
                line.dismiss("bad_message")
        except Refusal as refusal:
            line.dismiss(refusal.code)
        finally:
            stands.depart(line, shown.billing)
        await connection.wait_closed()

    async def _serve(self, connection: ServerConnection, ticket: tickets.Ticket) -> None:
        peer = Peer(connection, ticket)
        limit = RateLimit(MESSAGES_A_SECOND, BURST, self._now)
        self._duels.arrive(peer)
        try:
            with suppress(ConnectionClosed):
                async for text in connection:
                    if not peer.is_dismissed:
                        await self._answer(peer, text, limit)
        finally:
            self._duels.depart(peer)

    async def _answer(self, peer: Peer, text: str | bytes, limit: RateLimit) -> None:
        try:
            _charge(limit, 1)
            request = protocol.decode(text)
            if not isinstance(request, protocol.Input | protocol.Ping):
                _charge(limit, HEAVY_COST - 1)
            await self._duels.handle(peer, request)
        except Refusal as refusal:
            if refusal.code == "too_fast":
                peer.dismiss(refusal.code)
            else:
                peer.send(protocol.Refused(refusal.code))
        except StoreError as error:
            log.error("%s", error)
            peer.send(protocol.Refused("unavailable"))

    def _has_place_for(self, ticket: tickets.Ticket) -> bool:
        """Whoever has a seat can always return to it."""
        uid = ticket.player.uid
        others = Counter(peer.ticket.address for peer in self._duels.peers.values() if peer.uid != uid)
        has_place = others.total() < MOST_CONNECTIONS and others[ticket.address] < CONNECTIONS_AN_ADDRESS
        return has_place or self._duels.is_seated(uid)


def _charge(limit: RateLimit, cost: int) -> None:
    if not limit.covers(cost):
        raise Refusal("too_fast")
