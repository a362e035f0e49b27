"""What has outlived its room: a damaged one could name neither its code nor its players."""

from game.hall.upkeep import orphans
from game.rooms import agenda, documents
from game.rooms.kniffel import directory
from game.store import Document, Reader, Store


def remove(store: Store) -> None:
    shared = orphans.chats_and_codes(documents.NAME, _is_gone)
    orphans.remove(store, {**shared, agenda.FOLDER: _agenda, directory.FOLDER: _name})


def _agenda(reader: Reader, key: str) -> bool:
    return all(_is_gone(reader, room_id) for room_id in reader.get(Document(key, agenda.Agenda)) or ())


def _name(reader: Reader, key: str) -> bool:
    entry = reader.get(Document(key, directory.Entry))
    return entry is not None and _is_gone(reader, entry.room)


def _is_gone(reader: Reader, room_id: str) -> bool:
    return not documents.ID.fullmatch(room_id) or reader.get(documents.document(room_id)) is None
