"""Everyone who is connected, every room, and what each message does."""

import logging

from game.hall.refusal import Refusal
from game.mace import protocol
from game.mace.clerk import Clerk
from game.mace.peer import Peer
from game.mace.room import Ending, Room
from game.mace.roster import Pair

MOST_ROOMS = 100
ROOMS_AN_ADDRESS = 30

log = logging.getLogger(__name__)


class Duels:
    def __init__(self, clerk: Clerk) -> None:
        self.peers: dict[str, Peer] = {}
        """By uid: a player has one connection and at most one room."""
        self.rooms: list[Room] = []
        self._room_of: dict[str, Room] = {}
        self._clerk = clerk

    @property
    def running(self) -> list[Pair]:
        return [tuple(seat.player for seat in room.seats if seat) for room in self.rooms if room.is_running]

    def is_seated(self, uid: str) -> bool:
        return uid in self._room_of

    def arrive(self, peer: Peer) -> None:
        if former := self.peers.get(peer.uid):
            former.dismiss("replaced")
        self.peers[peer.uid] = peer
        room = self._room_of.get(peer.uid)
        peer.send(protocol.Hello(peer.ticket.player.login, resumed=room is not None))
        if room:
            room.reconnect(peer)

    def depart(self, peer: Peer) -> None:
        if self.peers.get(peer.uid) is peer:
            del self.peers[peer.uid]
            if room := self._room_of.get(peer.uid):
                room.disconnect(peer.uid)

    def expel(self, peer: Peer, error: str) -> None:
        """Whose login has merely ended may log in again and return."""
        if error != "login_required":
            self._remove(peer.uid, "left")
        peer.dismiss(error)

    async def handle(self, peer: Peer, request: protocol.Request) -> None:
        room = self._room_of.get(peer.uid)
        match request:
            case protocol.Input():
                if room:  # Some are still under way when a room closes.
                    room.steer(peer.uid, request)
            case protocol.Ping(at):
                peer.send(protocol.Pong(at))
            case protocol.Leave():
                self._remove(peer.uid, "left")
                peer.send(protocol.Left())
            case protocol.Rematch():
                if room is None:
                    raise Refusal("no_rematch")
                room.ask_rematch(peer.uid)
            case protocol.Join(code):
                await self._join(peer, code)
            case protocol.Spar():
                self._open(peer, None)
            case protocol.Create():
                await self._create(peer)

    def tick(self) -> None:
        for room in self.rooms.copy():
            try:
                for uid in room.tick():
                    self._send_away(uid, "walkover")
                self._save_endings(room)
            except Exception:
                log.exception("a duel failed and was closed")
                room.is_running = False
                for seat in room.people:
                    self._send_away(seat.player.uid, "left")

    async def _create(self, peer: Peer) -> None:
        self._check_may_open(peer)
        code = await self._clerk.issue_code()
        try:
            self._open(peer, code)
        except Refusal:
            self._clerk.later(self._clerk.release_code(code))
            raise

    def _open(self, peer: Peer, code: str | None) -> None:
        self._check_may_open(peer)
        room = self._room_of[peer.uid] = Room(code, peer)
        self.rooms.append(room)

    async def _join(self, peer: Peer, typed: str) -> None:
        code, holders = await self._clerk.check_code(typed, peer.ticket.address)
        if holders and peer.uid not in holders:
            raise Refusal("full")
        room = next((room for room in self.rooms if room.code == code), None)
        if room is None and holders:
            self._open(peer, code)
            self._clerk.keep_code(code)
            return
        if room is None:
            raise Refusal("no_room")
        if self._room_of.get(peer.uid) is room:  # Their page was loaded again, from the invitation's link.
            room.announce()
            return
        self._check_is_free(peer)
        room.admit(peer)
        self._room_of[peer.uid] = room

    def _check_may_open(self, peer: Peer) -> None:
        self._check_is_free(peer)
        from_there = sum(room.address == peer.ticket.address for room in self.rooms)
        if len(self.rooms) >= MOST_ROOMS or from_there >= ROOMS_AN_ADDRESS:
            raise Refusal("busy")

    def _check_is_free(self, peer: Peer) -> None:
        if peer.is_dismissed:  # While the store was being asked.
            raise Refusal("replaced")
        if peer.uid in self._room_of:
            raise Refusal("in_room")

    def _send_away(self, uid: str, reason: str) -> None:
        self._remove(uid, reason)
        if peer := self.peers.get(uid):
            peer.send(protocol.Left())

    def _remove(self, uid: str, reason: str) -> None:
        room = self._room_of.pop(uid, None)
        if room is None:
            return
        room.remove(uid, reason)
        self._save_endings(room)
        if not room.people:
            self.rooms.remove(room)
            if room.code:
                self._clerk.later(self._clerk.release_code(room.code))

    def _save_endings(self, room: Room) -> None:
        number = room.number

        async def save(ending: Ending) -> None:
            ratings = await self._clerk.save(ending)
            if ratings and room.number == number:
                room.ratings = ratings
                room.announce()

        while room.endings:
            self._clerk.later(save(room.endings.pop()))
