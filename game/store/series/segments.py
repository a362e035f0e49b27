"""A list that only grows. Full segments are sealed, so adding a line rewrites only a small document."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.store import Damaged, Document, Reader, Transaction
from game.wording import Wording

SEGMENT_LINES = 100

T = TypeVar("T")
H = TypeVar("H", bound="Head[Any]")


class Segment(Struct, Generic[T], frozen=True):
    lines: tuple[T, ...]


class Head(Struct, Generic[T], frozen=True):
    """The newest lines."""

    sealed: int = 0
    """How many segments come before these lines."""
    lines: tuple[T, ...] = ()

    @property
    def length(self) -> int:
        return self.sealed * SEGMENT_LINES + len(self.lines)


@dataclass(frozen=True)
class Segments(Generic[T]):
    """The sealed part of one list."""

    folder: str
    shape: type[Segment[T]]

    def document(self, number: int) -> Document[Segment[T]]:
        return Document(f"{self.folder}/{number}.json", self.shape)

    def read(self, reader: Reader, number: int) -> tuple[T, ...]:
        segment = reader.get(self.document(number))
        if segment is None:
            raise Damaged(self.document(number).key, Wording("it is missing"))
        return segment.lines

    def appended(self, tx: Transaction, head: H, line: T) -> H:
        """The head with one more line, for the caller to store."""
        if len(head.lines) < SEGMENT_LINES:
            return replace(head, lines=(*head.lines, line))
        tx.put(self.document(head.sealed + 1), Segment(head.lines))
        return replace(head, sealed=head.sealed + 1, lines=(line,))

    def oldest_first(self, reader: Reader, head: Head[T]) -> Iterator[T]:
        for number in range(1, head.sealed + 1):
            yield from self.read(reader, number)
        yield from head.lines

    def newest(self, reader: Reader, head: Head[T], wanted: slice) -> list[T]:
        """Part of the lines, counted from the newest. Only the segments that hold them are read."""
        places = [divmod(index, SEGMENT_LINES) for index in range(head.length)[::-1][wanted]]
        segments = {
            before: self.read(reader, before + 1) if before < head.sealed else head.lines
            for before in {before for before, _ in places}
        }
        return [line for before, index in places for line in segments[before][index : index + 1]]
