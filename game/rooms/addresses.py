"""A room goes by two names. Its id lets anyone watch; its code also leads to a seat."""

from contextlib import suppress

from game.hall import codes
from game.hall.refusal import Refusal
from game.rooms import documents
from game.store import Damaged, Reader


def is_id(name: str) -> bool:
    return documents.ID.fullmatch(name) is not None


def known(reader: Reader, name: str, uid: str | None) -> str | None:
    """The room's id, unless `name` is a guess that has to be counted: any code but one's own room's."""
    if is_id(name):
        return name
    with suppress(Refusal, Damaged):
        room_id = unguarded(reader, name)
        if documents.load(reader, room_id).seat_of(uid) is not None:
            return room_id
    return None


def unguarded(reader: Reader, name: str) -> str:
    """The room's id. Whoever gave the name must not learn the answer."""
    return name if is_id(name) else room_of(codes.find(reader, codes.as_typed(name)))


def room_of(destination: codes.Destination) -> str:
    if destination.game != documents.NAME or not is_id(destination.room):
        raise Refusal("no_such_code")
    return destination.room
