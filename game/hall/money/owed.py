"""Credits that wait for a frozen wallet. They are kept apart, since the ledger may be what is damaged.

If `owed.json` is damaged itself, later credits go to `owed-2.json` and so on, so that a game can always end.
"""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from game.hall.money.ledger import Entry
from game.store import Damaged, Document, Reader, Transaction

Credits = tuple[Entry, ...]


def entries(reader: Reader, uid: str) -> Credits:
    """Raises Damaged unless all of them can be read."""
    return tuple(entry for document in _stored(reader, uid) for entry in reader.get(document) or ())


def add(tx: Transaction, uid: str, entry: Entry) -> None:
    for number in itertools.count(1):
        with suppress(Damaged):
            document = _document(uid, number)
            tx.put(document, (*(tx.get(document) or ()), entry))
            return


def clear(tx: Transaction, uid: str) -> None:
    for document in list(_stored(tx, uid)):
        tx.delete(document)


def _stored(reader: Reader, uid: str) -> Iterator[Document[Credits]]:
    for number in itertools.count(1):
        if reader.get(_document(uid, number)) is not None:
            yield _document(uid, number)
        elif number > 1:  # The operator may have deleted a damaged first one.
            return


@lru_cache(maxsize=8192)
def _document(uid: str, number: int) -> Document[Credits]:
    return Document(f"{uid}/owed.json" if number == 1 else f"{uid}/owed-{number}.json", tuple[Entry, ...])
