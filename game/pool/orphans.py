"""What has outlived its table: a damaged one could not name its code, and a message may arrive too late."""

from game.hall.upkeep import orphans
from game.pool import tables
from game.store import Document, Reader, Store


def remove(store: Store) -> None:
    orphans.remove(store, {**orphans.chats_and_codes("pool", _is_gone), tables.HOSTS: _host})


def _host(reader: Reader, key: str) -> bool:
    table_id = reader.get(Document(key, int))
    return table_id is not None and reader.get(tables.document(table_id)) is None


def _is_gone(reader: Reader, table_id: str) -> bool:
    return table_id.isdecimal() and reader.get(tables.document(int(table_id))) is None
