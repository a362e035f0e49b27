"""Rooms as the hall sees them: a game for the lobby, the sweeper and the audit, and a feed for the gate."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from msgspec.structs import asdict

from game.boards.catalogue import ENGINES
from game.hall import chat, damage, engagements
from game.hall.audience import Audience
from game.hall.engagements import Engagement
from game.hall.feed import Glance
from game.hall.hall import Game, Hall, Overview
from game.hall.live import headcount, uptime
from game.hall.live.headcount import Census, Headcount
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.rooms import addresses, agenda, attendance, documents, kinds, live, management, opponent, orphans
from game.rooms.kniffel import directory, tokens
from game.rooms.kniffel.state import GAME as KNIFFEL
from game.rooms.rules.state import Duel, Room
from game.store import Document, Transaction
from game.store.snapshot import Snapshot


class Rooms(Game):
    name = documents.NAME
    has_section = True
    scored = (KNIFFEL,)

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._audience = Audience(hall)
        self._census = Census[dict[str, Headcount]](self._crowds, {})

    def titles(self) -> list[str]:
        return [*(engine.name for engine in ENGINES), KNIFFEL]

    def listing(self) -> dict[str, dict[str, object]]:
        crowds = self._census.at(self._hall.clock())
        listing = {title: asdict(crowds.get(title, Headcount())) for title in self.titles()}
        listing[KNIFFEL]["games"] = [entry.listed for entry in directory.entries(self._hall.store)]
        return listing

    def _crowds(self) -> dict[str, Headcount]:
        players = defaultdict[str, list[Player]](list)
        for room in documents.everywhere(self._hall.store):
            if room.state == "playing":
                players[room.game_name] += room.players
        return {title: headcount.of(theirs) for title, theirs in players.items()}

    def engagements(self, uid: str) -> list[Engagement]:
        def seated(room: Room) -> Engagement:
            to_move = None if room.turn is None else room.players[room.turn]
            return engagements.seated(room.game_name, f"/rooms/{room.code}", room.players, uid, to_move)

        return [seated(room) for room in self._of_player(uid) if room.state != "finished"]

    def sweep(self) -> None:
        self._up_to_date(documents.everywhere(self._hall.store))

    def tidy(self) -> None:
        orphans.remove(self._hall.store)
        tokens.remove_expired(self._hall)

    def catch_up(self, uid: str) -> None:
        self._of_player(uid)

    def _of_player(self, uid: str) -> list[Room]:
        return self._up_to_date(agenda.rooms(self._hall.store, self._hall.store, uid))

    def resume(self) -> None:
        for room in documents.everywhere(self._hall.store):
            if room.is_ticking:
                uptime.resume(self._hall)
            self._hall.store.transact(partial(management.restart_turn, self._hall, room_id=room.id))

    def overviews(self) -> list[Overview]:
        current = self._up_to_date(documents.everywhere(self._hall.store))
        return [kinds.of(room).overview(room) for room in current]

    def staked(self, tx: Transaction, uid: str) -> int:
        theirs = agenda.rooms(self._hall.store, tx, uid)
        return sum(room.terms.stake for room in theirs if isinstance(room, Duel) and room.running)

    def dismiss(self, tx: Transaction, uid: str) -> None:
        management.dismiss(self._hall, tx, uid)

    def update_player(self, tx: Transaction, player: Player) -> None:
        management.update_player(self._hall, tx, player)

    def forget(self, tx: Transaction, uid: str) -> None:
        management.forget(self._hall, tx, uid)

    def holds_pot(self, key: str) -> bool:
        return documents.KEY.fullmatch(key) is not None

    def pots(self, snapshot: Snapshot, key: str) -> dict[str, int]:
        room = snapshot.get(Document(key, documents.SHAPE))
        return {documents.pot_name(room): room.match.pot} if isinstance(room, Duel) and room.match else {}

    def glance(self, name: str, uid: str | None) -> Glance | None:
        """A guessed code, right or wrong, goes on to the route, which counts it."""
        hall, room_id = self._hall, addresses.known(self._hall.store, name, uid)
        room = documents.load(hall.store, room_id) if room_id else None
        if room is None or attendance.is_due(hall, room) or opponent.is_due(room, uid):
            return None
        attendance.beat(hall, room, uid)
        due_in = kinds.of(room).due_in(hall, room)
        return Glance(room.version, self.live_state(room, uid), due_in)

    def topics(self, name: str) -> Iterable[str]:
        with suppress(Refusal):
            room_id = addresses.unguarded(self._hall.store, name)
            return documents.document(room_id).key, chat.document(documents.place(room_id)).key
        return ()

    def live_state(self, room: Room, uid: str | None) -> live.Live | None:
        return live.of(self._hall, self._audience, room, uid)

    def _up_to_date(self, stored: Iterable[Room]) -> list[Room]:
        def advance(room: Room) -> Room:
            return attendance.visit(self._hall, room.id) if attendance.is_due(self._hall, room) else room

        return damage.up_to_date(stored, advance)
