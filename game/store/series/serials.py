"""Numbers that are never given out twice."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

from msgspec import Meta

from game.store import Damaged, Document, Store, Transaction

Last: Any = Annotated[int, Meta(ge=0, lt=10**14)]


def next_number(tx: Transaction, name: str, document_of: Callable[[int], Document[Any]]) -> int:
    """Skips numbers whose document exists, so that a lost or damaged counter overwrites nothing."""

    def first_free(number: int) -> int:
        while tx.get(Document(document_of(number).key, bytes)) is not None:
            number += 1
        return number

    counter = _counter(name)
    try:
        last = tx.get(counter) or 0
    except Damaged:
        return first_free(1)  # It stays as it is, for the admin to find.
    number = first_free(last + 1)
    tx.put(counter, number)
    return number


def last_number(store: Store, name: str, document_of: Callable[[int], Document[Any]]) -> int:
    """A counter that is lost, damaged or names no document is passed over."""
    last = 0
    with suppress(Damaged):
        last = store.get(_counter(name)) or 0
    if store.stamp(document_of(last).key) is None:
        last = 0
    while store.stamp(document_of(last + 1).key) is not None:
        last += 1
    return last


def _counter(name: str) -> Document[int]:
    return Document(f"counters/{name}.json", Last)
