"""Numbers that are never given out twice."""

from collections.abc import Callable
from typing import Any

from game.store import Damaged, Document, Transaction


def next_number(tx: Transaction, name: str, document_of: Callable[[int], Document[Any]]) -> int:
    """Skips numbers whose document exists, so that a lost or damaged counter overwrites nothing."""

    def first_free(number: int) -> int:
        while tx.get(Document(document_of(number).key, bytes)) is not None:
            number += 1
        return number

    counter = Document(f"counters/{name}.json", int)
    try:
        last = tx.get(counter) or 0
    except Damaged:
        return first_free(1)  # It stays as it is, for the admin to find.
    number = first_free(last + 1)
    tx.put(counter, number)
    return number
