"""What has outlived its table: a damaged one could not name its code, and a message may arrive too late."""

import re
from collections.abc import Callable
from functools import partial

from game.hall import codes, orphans
from game.pool import tables
from game.store import Document, Reader, Store

TableOf = Callable[[Reader, str], int | None]
"""The table that the document under a key belongs to, if it is pool's at all."""

_CHAT = re.compile(r"chat/pool-([0-9]+)\.json")


def remove(store: Store) -> None:
    kinds: dict[str, TableOf] = {"chat": _of_chat, "codes": _of_code, tables.HOSTS: _of_host}
    orphans.remove(store, {folder: partial(_is_orphan, table_of=of) for folder, of in kinds.items()})


def _is_orphan(reader: Reader, key: str, table_of: TableOf) -> bool:
    table_id = table_of(reader, key)
    return table_id is not None and reader.get(tables.document(table_id)) is None


def _of_chat(_: Reader, key: str) -> int | None:
    return int(found[1]) if (found := _CHAT.fullmatch(key)) else None


def _of_code(reader: Reader, key: str) -> int | None:
    goal = reader.get(Document(key, codes.Destination))
    return int(goal.room) if goal and goal.game == "pool" and goal.room.isdecimal() else None


def _of_host(reader: Reader, key: str) -> int | None:
    return reader.get(Document(key, int))
