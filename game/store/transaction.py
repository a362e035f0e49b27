"""Reads and staged writes, before they are committed."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, cast

from game.store.document import Document

T = TypeVar("T")

Contents = dict[str, bytes | None]
"""Raw documents by key; None stands for one that is absent."""
Decode = Callable[[Document[Any], bytes], object]


class Reader(Protocol):
    def get(self, document: Document[T]) -> T | None: ...


class Transaction:
    """Sees its own writes, and remembers what it read so that the commit can check it."""

    def __init__(self, read: Callable[[str], bytes | None], decode: Decode = Document.decode) -> None:
        self._read, self._decode = read, decode
        self.reads: Contents = {}
        self.writes: Contents = {}

    def get(self, document: Document[T]) -> T | None:
        key = document.key
        if key not in self.writes and key not in self.reads:
            self.reads[key] = self._read(key)
        raw = self.writes[key] if key in self.writes else self.reads[key]
        return None if raw is None else cast("T", self._decode(document, raw))

    def put(self, document: Document[T], value: T) -> None:
        self.writes[document.key] = document.encode(value)

    def delete(self, document: Document[Any]) -> None:
        self.writes[document.key] = None
