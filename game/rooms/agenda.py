"""Each player's rooms that are waiting or playing, so that nobody has to search all rooms for them."""

from typing import Annotated

from msgspec import Meta

from game.hall.refusal import Refusal
from game.rooms import documents
from game.rooms.rules.state import Room
from game.store import Damaged, Document, Reader, Store, Transaction

FOLDER = "rooms/players"
MOST_ROOMS = 100

Agenda = tuple[Annotated[str, Meta(pattern=f"^{documents.ID.pattern}\\Z")], ...]


def document(uid: str) -> Document[Agenda]:
    return Document(f"{FOLDER}/{uid}.json", Agenda)


def rooms(store: Store, reader: Reader, uid: str) -> list[Room]:
    return list(documents.readable(reader, _ids(store, reader, uid)))


def follow(store: Store, tx: Transaction, room_id: str, before: Room | None, after: Room | None) -> None:
    """Refuses to give anyone more than MOST_ROOMS."""
    were, are = _engaged(before), _engaged(after)
    for uid in sorted(were ^ are):
        others = tuple(other for other in _ids(store, tx, uid) if other != room_id)
        if uid in are and len(others) >= MOST_ROOMS:
            others = tuple(room.id for room in documents.readable(store, others))
            if len(others) >= MOST_ROOMS:
                raise Refusal("too_many_rooms", most=MOST_ROOMS)
        if listed := (*others, room_id) if uid in are else others:
            tx.put(document(uid), listed)
        else:
            tx.delete(document(uid))


def _ids(store: Store, reader: Reader, uid: str) -> Agenda:
    try:
        return reader.get(document(uid)) or ()
    except Damaged:
        # It says nothing that the rooms do not.
        return tuple(room.id for room in documents.everywhere(store) if uid in _engaged(room))


def _engaged(room: Room | None) -> set[str]:
    return room.engaged if room else set()
