"""Removes documents that have outlived the table or room they belong to."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from game.store import Damaged, Document, Reader, Store, Transaction
from game.store.pace import paced

IsOrphan = Callable[[Reader, str], bool]
"""Judges the document under a key."""


def remove(store: Store, folders: Mapping[str, IsOrphan]) -> None:
    """Each in a transaction, so that one which has just come into use stays."""
    for folder, is_orphan in folders.items():
        for key in paced(store.keys(folder)):
            with suppress(Damaged):
                if is_orphan(store, key):
                    store.transact(partial(_remove, key=key, is_orphan=is_orphan))


def _remove(tx: Transaction, key: str, is_orphan: IsOrphan) -> None:
    if is_orphan(tx, key):
        tx.delete(Document(key, bytes))
