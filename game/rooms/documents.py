"""Where rooms are kept, and how they are read."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial

from game.hall import rounds
from game.hall.refusal import Refusal
from game.rooms.rules.state import Room
from game.store import Damaged, Document, Reader, Store

NAME = "rooms"
FOLDER = "rooms/open"
ID = re.compile("[0-9a-f]{16}")
KEY = re.compile(rf"{FOLDER}/({ID.pattern})\.json")


@lru_cache(maxsize=4096)
def document(room_id: str) -> Document[Room]:
    return Document(f"{FOLDER}/{room_id}.json", Room)


def place(room_id: str) -> str:
    """What presence and the chat call the room."""
    return f"{NAME}-{room_id}"


def pot_prefix(game: str, room_id: str) -> str:
    return f"{game}-{room_id}-"


def pot_name(room: Room) -> str:
    """What the ledgers call its game."""
    assert room.match
    return f"{pot_prefix(room.terms.game, room.id)}{room.match.round}"


def load(reader: Reader, room_id: str) -> Room:
    room = reader.get(document(room_id))
    if room is None:
        raise Refusal("no_such_room")
    # A copied file would otherwise be saved over its original, and hold its pot a second time.
    if room.id != room_id:
        raise Damaged(document(room_id).key, f"it holds room {room.id}")
    return room


def everywhere(store: Store) -> Iterator[Room]:
    return readable(store, [found[1] for key in store.keys(FOLDER) if (found := KEY.fullmatch(key))])


def readable(reader: Reader, ids: Iterable[str]) -> Iterator[Room]:
    return rounds.readable(ids, partial(load, reader))
