"""Once a second the process tells the hall who sits where, and learns what has changed there."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import NoReturn

from game.hall.hall import Hall
from game.hall.player import Player
from game.mace import beacon, roster, tickets
from game.mace.clerk import Clerk
from game.mace.duels import Duels
from game.mace.peer import Peer
from game.mace.stored import bookings, heirs, players
from game.mace.stored.players import Sitting
from game.store import Damaged, StoreError, Transaction

SYNC_SECONDS = 1.0
SYNCS_TO_TIDY = 3600
SYNCS_TO_REPOST = 30
"""An unchanged roster is posted again this often, so that its players still count as online."""

log = logging.getLogger(__name__)


class HallSync:
    def __init__(self, hall: Hall, duels: Duels, clerk: Clerk, port: int) -> None:
        self._hall, self._duels, self._clerk, self._port = hall, duels, clerk, port
        self._roster: list[roster.Pair] = []
        self._seats: dict[str, Sitting] | None = None
        """As they were last posted. None until those of an earlier process have been cleared."""

    async def run(self) -> NoReturn:
        numbers = count()
        while True:
            number = next(numbers)
            if number % SYNCS_TO_TIDY == 0:
                self._clerk.later(self._clerk.release_stale_codes())
            try:
                await self._signal(again=number % SYNCS_TO_REPOST == 0)
                await self._check_players()
                await self._check_bookings()
                await self._post_seats()
            except StoreError as error:
                log.error("%s", error)
                self._duels.note_lockout()
            await asyncio.sleep(SYNC_SECONDS)

    async def _signal(self, *, again: bool) -> None:
        running = self._duels.running
        if again or running != self._roster:
            await asyncio.to_thread(roster.post, self._hall, running)
            self._roster = running
        await asyncio.to_thread(beacon.send, self._hall, self._port, running)

    async def _check_players(self) -> None:
        duels, store = self._duels, self._hall.store
        peers, absent = [peer for peer in duels.peers.values() if not peer.drop_if_stalled()], duels.absent

        def look() -> tuple[dict[Peer, str], list[Player]]:
            objections, barred = {}, []
            for peer in peers:
                with suppress(Damaged):
                    if objection := tickets.objection_to(store, peer.ticket):
                        objections[peer] = objection
            for player in absent:
                with suppress(Damaged):
                    if tickets.bar_to(store, player):
                        barred.append(player)
            return objections, barred

        objections, barred = await asyncio.to_thread(look)
        for peer, objection in objections.items():
            duels.expel(peer, objection)
        for player in barred:
            duels.remove(player.uid, "removed")

    async def _check_bookings(self) -> None:
        def look(codes: Iterable[str]) -> set[str]:
            return {code for code in codes if self._hall.store.stamp(bookings.document(code).key) is None}

        booked = {room.code: room for room in self._duels.rooms if room.code and room.booked}
        watched = self._duels.stands.watched
        if not (booked or watched):
            return
        gone = await asyncio.to_thread(look, {*booked, *(billing.code for billing in watched)})
        for code in gone & booked.keys():
            if booked[code].booked:  # Or its match has ended meanwhile.
                self._duels.call_off(booked[code])
        for billing in watched:
            if billing.code in gone:
                self._duels.stands.close(billing)

    async def _post_seats(self) -> None:
        hall, duels = self._hall, self._duels
        if self._seats is None:
            await asyncio.to_thread(players.clear_seats, hall)
            self._seats = {}
        now, adopted = await asyncio.to_thread(lambda: (hall.uptime.read(), heirs.waiting(hall.store)))
        if now.resumed >= now.uptime:
            duels.note_lockout()
        duels.adopt(adopted)
        posted, seats = self._seats, duels.sittings(now.uptime)
        same = {uid for uid in posted.keys() & seats.keys() if posted[uid].tells_the_same(seats[uid])}
        # The hall has written the heirs' seats itself.
        same -= {*adopted, *(player.uid for player in adopted.values())}
        changed = {*posted, *seats, *(player.uid for player in adopted.values())} - same

        def post(tx: Transaction) -> None:
            players.seat(tx, {uid: seats.get(uid) for uid in changed})
            if adopted:
                heirs.take_off(tx, adopted)

        if changed:
            await asyncio.to_thread(hall.store.transact, post)
        self._seats = {uid: posted[uid] if uid in same else seat for uid, seat in seats.items()}
