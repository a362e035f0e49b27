"""Where rooms are kept, and how they are read."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import TypeVar, cast

from game.hall import damage, places
from game.hall.refusal import Refusal
from game.rooms.kniffel.state import Party
from game.rooms.rules.state import Duel, Room
from game.store import Document, Reader, Store

NAME = "rooms"
FOLDER = "rooms/open"
ID = re.compile("[0-9a-f]{16}")
KEY = re.compile(rf"{FOLDER}/({ID.pattern})\.json")
SHAPE = cast("type[Room]", Duel | Party)

R = TypeVar("R", bound=Room)


@lru_cache(maxsize=4096)
def document(room_id: str) -> Document[Room]:
    return Document(f"{FOLDER}/{room_id}.json", SHAPE)


def place(room_id: str) -> str:
    """What presence and the chat call the room."""
    return f"{NAME}-{room_id}"


def pot_prefix(game: str, room_id: str) -> str:
    return f"{game}-{room_id}-"


def pot_name(room: Duel) -> str:
    """What the ledgers call its game."""
    assert room.match
    return f"{pot_prefix(room.terms.game, room.id)}{room.match.round}"


def load(reader: Reader, room_id: str) -> Room:
    room = places.find(reader, document(room_id), room_id)
    if room is None:
        raise Refusal("no_such_room")
    return room


def load_as(kind: type[R], reader: Reader, room_id: str) -> R:
    return as_kind(kind, load(reader, room_id))


def as_kind(kind: type[R], room: Room) -> R:
    if not isinstance(room, kind):
        raise Refusal("other_game")
    return room


def everywhere(store: Store) -> Iterator[Room]:
    return readable(store, [found[1] for key in store.keys(FOLDER) if (found := KEY.fullmatch(key))])


def readable(reader: Reader, ids: Iterable[str]) -> Iterator[Room]:
    return damage.readable(ids, partial(load, reader))
