"""Everyone who is connected, every room, and what each message does."""

import logging
from collections.abc import Mapping
from typing import Literal

from game.hall.hall import Clock
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.mace import protocol
from game.mace.clerk import Clerk
from game.mace.peer import Peer
from game.mace.room import CALLED_OFF, Ending, Reservation, Room
from game.mace.roster import Pair
from game.mace.spectators.stands import Stands
from game.mace.stored.players import Sitting

MOST_ROOMS = 100
ROOMS_AN_ADDRESS = 30
STALL_SECONDS = 2.0
"""The longest gap between two ticks that players are expected to sit out."""

log = logging.getLogger(__name__)


class Duels:
    def __init__(self, clerk: Clerk, *clocks: Clock) -> None:
        """A host that has slept shows only on the calendar, so every clock is watched for a stall."""
        self.peers: dict[str, Peer] = {}
        """By uid: a player has one connection and at most one room."""
        self.rooms: list[Room] = []
        self.stands = Stands()
        self._room_of: dict[str, Room] = {}
        self._clerk = clerk
        self._clocks = clocks
        self._ticked = [clock() for clock in clocks]

    @property
    def running(self) -> list[Pair]:
        return [tuple(seat.player for seat in room.seats if seat) for room in self.rooms if room.is_running]

    @property
    def absent(self) -> list[Player]:
        return [seat.player for room in self.rooms for seat in room.people if seat.peer is None]

    def sittings(self, uptime: float) -> dict[str, Sitting]:
        return {uid: room.sitting(uid, uptime) for uid, room in self._room_of.items() if not room.is_over}

    def is_seated(self, uid: str) -> bool:
        return uid in self._room_of

    def arrive(self, peer: Peer) -> None:
        if former := self.peers.get(peer.uid):
            former.dismiss("replaced")
        self.peers[peer.uid] = peer
        room = self._room_of.get(peer.uid)
        peer.send(protocol.Hello(peer.ticket.player.login, peer.ticket.player.kind, resumed=room is not None))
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
            self.remove(peer.uid, "removed")
        peer.dismiss(error)

    def adopt(self, heirs: Mapping[str, Player]) -> None:
        """Accounts, by the uid that they had as guests. Told again, it does nothing more."""
        for guest, player in heirs.items():
            if peer := self.peers.get(guest):
                peer.dismiss("login_required")
            room, own = self._room_of.get(guest), self._room_of.get(player.uid)
            if room is None:
                continue
            if own and own.worth >= room.worth:
                self.remove(guest, CALLED_OFF)
                continue
            self.remove(player.uid, CALLED_OFF)
            if peer := self.peers.get(player.uid):
                peer.dismiss("replaced")
            self._room_of[player.uid] = self._room_of.pop(guest)
            room.hand_over(guest, player)

    def call_off(self, room: Room) -> None:
        for seat in room.people:
            self._send_away(seat.player.uid, "called_off")

    def note_lockout(self) -> None:
        for room in self.rooms:
            room.note_lockout()

    def remove(self, uid: str, reason: str) -> None:
        self._notice_stall()
        room = self._room_of.pop(uid, None)
        if room is None:
            return
        room.remove(uid, reason)
        self._save_endings(room)
        if not room.people:
            self.rooms.remove(room)
            if room.code:
                self._clerk.later(self._clerk.release_code(room.code))

    async def handle(self, peer: Peer, request: protocol.Request) -> None:
        match request:
            case protocol.Input():
                if room := self._room_of.get(peer.uid):  # Some are still under way when a room closes.
                    room.steer(peer.uid, request)
            case protocol.Ping(at):
                peer.send(protocol.Pong(at))
            case protocol.Leave():
                self.remove(peer.uid, "left")
                peer.send(protocol.Left())
            case protocol.Rematch(wanted):
                self._ask_rematch(peer, wanted=wanted)
            case protocol.Page(hidden):
                self._attend(peer, hidden=hidden)
            case protocol.Join(code):
                await self._join(peer, code)
            case protocol.Spar(level):
                self._open(peer, None).level = level
            case protocol.Create():
                await self._create(peer)

    def tick(self) -> None:
        self._notice_stall()
        for room in self.rooms.copy():
            try:
                for uid in room.tick():
                    self._send_away(uid, "idle")
                self._save_endings(room)
            except Exception:
                log.exception("a duel failed and was closed")
                room.is_running = False
                self.call_off(room)
        self.stands.tick()

    def _notice_stall(self) -> None:
        before, self._ticked = self._ticked, [clock() for clock in self._clocks]
        if any(abs(now - then) > STALL_SECONDS for now, then in zip(self._ticked, before, strict=True)):
            for room in self.rooms:
                room.note_stall()

    def _attend(self, peer: Peer, *, hidden: bool) -> None:
        is_news, peer.is_hidden = hidden != peer.is_hidden, hidden
        if is_news and (room := self._room_of.get(peer.uid)):
            room.attend(peer.uid)

    def _ask_rematch(self, peer: Peer, *, wanted: bool) -> None:
        if (room := self._room_of.get(peer.uid)) is None:
            raise Refusal("no_rematch")
        room.ask_rematch(peer.uid, wanted=wanted)

    async def _create(self, peer: Peer) -> None:
        self._check_may_open(peer)
        code = await self._clerk.issue_code()
        try:
            self._open(peer, code)
        except Refusal:
            self._clerk.later(self._clerk.release_code(code))
            raise

    def _open(self, peer: Peer, code: str | None, reserved: Reservation | None = None) -> Room:
        self._check_may_open(peer)
        room = self._room_of[peer.uid] = Room(code, peer, self.stands, reserved)
        self.rooms.append(room)
        return room

    async def _join(self, peer: Peer, typed: str) -> None:
        code, reserved = await self._clerk.check_code(typed, peer.ticket.address)
        holders = reserved.players if reserved else ()
        room, own = (
            next((room for room in self.rooms if room.code == code), None),
            self._room_of.get(peer.uid),
        )
        if room and room is own:  # Their page was loaded again, from the invitation's link.
            room.announce()
            return
        if holders and peer.uid not in (player.uid for player in holders):
            raise Refusal("full")
        if room:
            room.check_admits()
        if not holders and (room is None or room.booked):
            raise Refusal("no_room")
        if own and (own.is_over or not own.code) and not peer.is_dismissed:
            self.remove(peer.uid, "left")
            peer.send(protocol.Left())
        if room is None:
            self._open(peer, code, reserved)
            self._clerk.keep_code(code)
            return
        self._check_is_free(peer)
        room.booked = holders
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

    def _send_away(self, uid: str, why: Literal["idle", "called_off"]) -> None:
        self.remove(uid, CALLED_OFF)
        if peer := self.peers.get(uid):
            peer.send(protocol.Left(why))

    def _save_endings(self, room: Room) -> None:
        async def save(ending: Ending) -> None:
            ratings = await self._clerk.save(ending)
            if ratings and room.number == ending.number:
                room.ratings = ratings
                room.announce()

        while room.endings:
            self._clerk.later(save(room.endings.pop()))
