"""What has outlived its room: a damaged one could name neither its code nor its players."""

import re

from game.hall import codes, orphans
from game.rooms import agenda, documents
from game.rooms.kniffel import directory
from game.store import Document, Reader, Store

_CHAT = re.compile(rf"chat/{documents.NAME}-({documents.ID.pattern})\.json")


def remove(store: Store) -> None:
    orphans.remove(store, {"chat": _chat, "codes": _code, agenda.FOLDER: _agenda, directory.FOLDER: _name})


def _chat(reader: Reader, key: str) -> bool:
    found = _CHAT.fullmatch(key)
    return found is not None and _is_gone(reader, found[1])


def _code(reader: Reader, key: str) -> bool:
    goal = reader.get(Document(key, codes.Destination))
    return goal is not None and goal.game == documents.NAME and _is_gone(reader, goal.room)


def _agenda(reader: Reader, key: str) -> bool:
    return all(_is_gone(reader, room_id) for room_id in reader.get(Document(key, agenda.Agenda)) or ())


def _name(reader: Reader, key: str) -> bool:
    entry = reader.get(Document(key, directory.Entry))
    return entry is not None and _is_gone(reader, entry.room)


def _is_gone(reader: Reader, room_id: str) -> bool:
    return not documents.ID.fullmatch(room_id) or reader.get(documents.document(room_id)) is None
