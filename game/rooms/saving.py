"""Every change to a room passes through `save`, which also moves the coins and keeps the results."""

from typing import TypeVar

from msgspec.structs import replace

from game.hall import chat, codes
from game.hall.hall import Hall
from game.rooms import agenda, documents, kinds
from game.rooms.rules.state import Room
from game.store import Transaction

R = TypeVar("R", bound=Room)


def new_names(hall: Hall, tx: Transaction) -> tuple[str, str]:
    """The id and the code for a new room."""
    room_id = f"{hall.rng.getrandbits(64):016x}"
    return room_id, codes.issue(tx, hall.rng, codes.Destination(documents.NAME, room_id, by_code=True))


def save(hall: Hall, tx: Transaction, before: R | None, after: R) -> R:
    after = kinds.of(after).book(hall, tx, before, after)
    agenda.follow(hall.store, tx, after.id, before, after)
    after = replace(after, version=after.version + 1, changed=hall.clock())
    stored: Room = after
    tx.put(documents.document(after.id), stored)
    return after


def remove(hall: Hall, tx: Transaction, room: Room) -> None:
    """With its code and chat. The stakes of its game go back."""
    kinds.of(room).close(hall, tx, room)
    agenda.follow(hall.store, tx, room.id, room, None)
    tx.delete(documents.document(room.id))
    chat.remove(tx, documents.place(room.id))
    codes.release(tx, room.code)


def follow(hall: Hall, tx: Transaction, before: R, after: R | None) -> R | None:
    """Saves the room if it has changed, and removes it for None."""
    if after is None:
        remove(hall, tx, before)
        return None
    return before if after is before else save(hall, tx, before, after)
