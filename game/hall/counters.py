"""Numbers that are never given out twice."""

from collections.abc import Callable
from typing import Any

from game.store import Document, Transaction


def next_number(tx: Transaction, name: str, document_of: Callable[[int], Document[Any]]) -> int:
    """Skips numbers whose document exists, so that a lost counter overwrites nothing."""
    counter = Document(f"counters/{name}.json", int)
    number = (tx.get(counter) or 0) + 1
    while tx.get(Document(document_of(number).key, bytes)) is not None:
        number += 1
    tx.put(counter, number)
    return number
