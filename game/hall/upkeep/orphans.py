"""Removes documents that have outlived the table, room or guest they belong to."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from game.hall import codes
from game.store import Damaged, Document, Reader, Store, Transaction
from game.store.pace import paced

T = TypeVar("T")

GUEST_SECONDS = 90 * 24 * 3600
"""How long a guest's progress is kept after its last change."""

IsOrphan = Callable[[Reader, str], bool]
"""Judges the document under a key."""
IsGone = Callable[[Reader, str], bool]
"""Judges the table or room with an id."""


def remove(store: Store, folders: Mapping[str, IsOrphan]) -> None:
    """Each in a transaction, so that one which has just come into use stays."""
    for folder, is_orphan in folders.items():
        for key in paced(store.keys(folder)):
            with suppress(Damaged):
                if is_orphan(store, key):
                    store.transact(partial(_remove, key=key, is_orphan=is_orphan))


def chats_and_codes(game: str, is_gone: IsGone) -> dict[str, IsOrphan]:
    """The folders that all games share, for `remove`. Other games' documents stay."""

    def chat(reader: Reader, key: str) -> bool:
        owner, _, place_id = key.removeprefix("chat/").removesuffix(".json").partition("-")
        return owner == game and is_gone(reader, place_id)

    def code(reader: Reader, key: str) -> bool:
        goal = reader.get(Document(key, codes.Destination))
        return goal is not None and goal.game == game and is_gone(reader, goal.room)

    return {"chat": chat, "codes": code}


def vanished_guests(folder: str, shape: type[T], age: Callable[[T], float]) -> dict[str, IsOrphan]:
    """A folder with a document for each player, for `remove`. Accounts' documents stay."""

    def has_vanished(reader: Reader, key: str) -> bool:
        stored = reader.get(Document(key, shape)) if key.startswith(f"{folder}/g") else None
        return stored is not None and age(stored) > GUEST_SECONDS

    return {folder: has_vanished}


def _remove(tx: Transaction, key: str, is_orphan: IsOrphan) -> None:
    if is_orphan(tx, key):
        tx.delete(Document(key, bytes))
