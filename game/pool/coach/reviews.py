"""Where reviews are kept: in segments, so that a portion never rewrites a long race's whole review."""

from collections.abc import Iterator, Sequence
from itertools import count, takewhile

from game.hall.damage import intact
from game.pool.coach.analysis.findings import Rating
from game.store import Document, Reader, Transaction

SEGMENT_SHOTS = 64
Segment = tuple[Rating, ...]


def document(record: str, number: int) -> Document[Segment]:
    return Document(f"pool/reviews/{record[:2]}/{record}-{number}.json", Segment)


def keys(reader: Reader, record: str) -> Iterator[str]:
    every = (document(record, number).key for number in count(1))
    return takewhile(lambda key: reader.get(Document(key, bytes)) is not None, every)


def load(reader: Reader, record: str) -> list[Rating]:
    """A damaged segment counts as not rated yet, and so is worked out again."""
    ratings: list[Rating] = []
    for number in count(1):
        ratings += (segment := _segment(reader, record, number))
        if len(segment) != SEGMENT_SHOTS:
            break
    return ratings


def room_after(known: int) -> int:
    """How many more ratings the segment takes."""
    return SEGMENT_SHOTS - known % SEGMENT_SHOTS


def extend(tx: Transaction, record: str, known: int, more: Sequence[Rating]) -> None:
    """Unless someone else has done so meanwhile."""
    full, begun = divmod(known, SEGMENT_SHOTS)
    if len(segment := _segment(tx, record, full + 1)) == begun:
        tx.put(document(record, full + 1), (*segment, *more))


def _segment(reader: Reader, record: str, number: int) -> Segment:
    return intact(reader, document(record, number)) or ()
