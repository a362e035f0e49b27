"""Rooms: places that go by two names. The id lets anyone watch; the six-digit code also leads to a seat."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, Union

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from game.hall import codes
from game.hall.feed import Glance
from game.hall.hall import Hall
from game.hall.live import headcount
from game.hall.live.headcount import Census, Headcount
from game.hall.people import ties
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches.rules.absence import PRESENT_SECONDS, Attendance
from game.matches.rules.state import Id, P
from game.matches.seated_game import SeatedGame
from game.matches.shelf import Shelf
from game.matches.views import Company
from game.store import Damaged, Transaction

NAME = "rooms"
SLOW_MARK = "s"
"""The id of a slow game's room begins with it."""
ID = re.compile(f"[0-9a-f{SLOW_MARK}][0-9a-f]{{15}}")
OPEN, SLOW = "rooms/open", "rooms/slow"
"""Slow games rest in a folder of their own, which neither the sweep nor the lobby reads."""
IDLE_SECONDS = 3600

Ids: Any = tuple[Annotated[str, Meta(pattern=f"^{ID.pattern}\\Z")], ...]


class Live(Struct):
    """What changes without a version."""

    away: list[bool]
    """By seat."""
    spectators: int
    chat: int
    """The newest message's number."""
    reclaimable: list[int]
    """The seats that the code and their name would give back to a guest."""
    deadline: float | UnsetType = UNSET
    """In Kniffel, while the player to move is away: the earlier time at which the hall moves for them."""


class RoomGame(SeatedGame[P]):
    """All that are played in rooms share one shelf, one index and one part of the lobby's feed."""

    listed_under = NAME
    ids = Ids
    folders: tuple[str, ...] = (OPEN,)
    """Where rooms of this kind may lie."""

    def __init__(self, hall: Hall) -> None:
        super().__init__(hall)
        self._census = Census[dict[str, Headcount]](self._headcounts, {})

    @cached_property
    def shelf(self) -> Shelf[Any]:  # type: ignore[override]
        shapes: Any = Union[tuple(kind.shape for kind in kinds(self.hall))]  # noqa: UP007
        return Shelf(
            NAME,
            shapes,
            folders=(OPEN, SLOW),
            ids=ID.pattern,
            to_id=str,
            missing="no_such_room",
            folder_of=lambda room_id: SLOW if str(room_id).startswith(SLOW_MARK) else OPEN,
        )

    def everywhere(self, *folders: str) -> list[P]:
        return super().everywhere(*folders or self.folders)

    def sweep(self) -> None:
        self.up_to_date(self.everywhere(OPEN))

    def documents(self) -> dict[str, Any]:
        return {"rooms/(open|slow)/.+": self.shelf.shape, "rooms/players/.+": Ids}

    def new_names(self, tx: Transaction, *, slow: bool = False) -> tuple[str, str]:
        """The id and the code for a new room."""
        room_id = f"{self.hall.rng.getrandbits(64):016x}"
        room_id = SLOW_MARK + room_id[1:] if slow else room_id
        return room_id, codes.issue(tx, self.hall.rng, codes.Destination(NAME, room_id, by_code=True))

    def page(self, place: P) -> str:
        return f"/{NAME}/{place.invitation}"

    def listing(self) -> dict[str, dict[str, object]]:
        counted = self._census.at(self.hall.clock())
        return {title: asdict(counted.get(title, Headcount())) for title in self.titles()}

    def live(self, place: P, here: Attendance, company: Company) -> Live | None:
        away = [here.silence(seat) > PRESENT_SECONDS for seat in range(len(place.seats))]
        return Live(away, *company, self.reclaimable(place, here)) if any(away) or any(company) else None

    def reclaimable(self, place: P, here: Attendance) -> list[int]:
        return []

    def _headcounts(self) -> dict[str, Headcount]:
        players = defaultdict[str, list[Player]](list)
        for room in self.everywhere(OPEN):
            if room.is_running:
                players[room.game_name] += room.players
        return {
            title: headcount.of(ties.unnamed_if_hidden(self.hall.store, theirs))
            for title, theirs in players.items()
        }


class Rooms:
    """Finds a room of any kind by either name. It is also their feed for the poll gate."""

    def __init__(self, hall: Hall) -> None:
        self._store, self.kinds = hall.store, kinds(hall)
        self.shelf = self.kinds[0].shelf

    def kind_of(self, room: object) -> RoomGame[Any]:
        return next(kind for kind in self.kinds if isinstance(room, kind.shape))

    def known(self, name: str, uid: str | None) -> Id | None:
        """The room's id, unless `name` is a guess that has to be counted: any code but one's own room's."""
        if ID.fullmatch(name):
            return name
        with suppress(Refusal, Damaged):
            room = self.shelf.load(self._store, self._unguarded(name))
            return str(room.id) if room.seat_of(uid) is not None else None
        return None

    def glance(self, name: str, uid: str | None) -> Glance | None:
        """A guessed code, right or wrong, goes on to the route, which counts it."""
        room_id = self.known(name, uid)
        room = self.shelf.load(self._store, room_id) if room_id else None
        return self.kind_of(room).glance_at(room, uid) if room else None

    def glanced_status(
        self, name: str, uid: str | None, live: object, translate: Callable[[str], str]
    ) -> object:
        room = self.shelf.load(self._store, self._unguarded(name))
        kind = self.kind_of(room)
        return kind.status(room, kind.viewer(uid, translate, has_code=name != room.id), live, kind.now())

    def topics(self, name: str, uid: str | None) -> Collection[str]:
        with suppress(Refusal):
            return self.kinds[0].topics_of(self._unguarded(name))
        return ()

    def _unguarded(self, name: str) -> str:
        """The room's id. Whoever gave the name must not learn the answer."""
        return name if ID.fullmatch(name) else room_of(codes.find(self._store, codes.as_typed(name)))


def kinds(hall: Hall) -> list[RoomGame[Any]]:
    return [game for game in hall.games if isinstance(game, RoomGame)]


def room_of(destination: codes.Destination) -> str:
    if destination.game != NAME or not ID.fullmatch(destination.room):
        raise Refusal("no_such_code")
    return destination.room
