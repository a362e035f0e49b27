"""Numbers that are never given out twice."""

from game.store import Document, Transaction


def next_number(tx: Transaction, name: str) -> int:
    document = Document(f"counters/{name}.json", int)
    number = (tx.get(document) or 0) + 1
    tx.put(document, number)
    return number
