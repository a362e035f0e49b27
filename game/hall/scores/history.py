"""The games that an account has played, in the order in which they ended."""

from contextlib import suppress

from msgspec import Struct

from game.store import Damaged, Document, Reader, Store, Transaction
from game.store.series.segments import Head, Segment, Segments


class Played(Struct, frozen=True, omit_defaults=True):
    record: str
    change: int | None = None
    """How the rating moved; None for an unrated game."""


def document(uid: str) -> Document[Head[Played]]:
    return Document(f"{uid}/history.json", Head[Played])


def load(reader: Reader, uid: str) -> Head[Played]:
    return reader.get(document(uid)) or Head()


def add(tx: Transaction, uid: str, played: Played) -> None:
    tx.put(document(uid), _segments(uid).appended(tx, load(tx, uid), played))


def newest(reader: Reader, uid: str, head: Head[Played], wanted: slice) -> list[Played]:
    return _segments(uid).newest(reader, head, wanted)


def remove(store: Store, tx: Transaction, uid: str) -> None:
    segments = _segments(uid)
    for key in store.keys(segments.folder):
        tx.delete(Document(key, bytes))
    # The newest segment may have been sealed by this very transaction.
    with suppress(Damaged):
        if sealed := load(tx, uid).sealed:
            tx.delete(segments.document(sealed))
    tx.delete(document(uid))


def _segments(uid: str) -> Segments[Played]:
    return Segments(f"{uid}/history", Segment[Played])
