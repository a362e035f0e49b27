"""The newest entries of a kind, in one document that cannot grow without end."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from game.store import Document, Reader, Transaction

T = TypeVar("T")


@dataclass(frozen=True)
class Logbook(Generic[T]):
    document: Document[tuple[T, ...]]
    keeps: int

    def entries(self, reader: Reader) -> tuple[T, ...]:
        """Newest first."""
        return reader.get(self.document) or ()

    def add(self, tx: Transaction, entry: T) -> None:
        tx.put(self.document, (entry, *self.entries(tx))[: self.keeps])
