"""A player's record of every coin. Full segments are sealed, so a booking rewrites only a small file."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.store import Damaged, Document, Reader, Transaction

SEGMENT_LINES = 100

Kind = Literal["grant", "stake", "win", "refund", "adjustment", "admin", "closing"]


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    at: float
    kind: Kind
    amount: int
    game: str | None = None
    note: str | None = None


class Line(Entry, frozen=True, kw_only=True, omit_defaults=True):
    balance: int


class Segment(Struct, frozen=True):
    lines: tuple[Line, ...]


class Ledger(Struct, frozen=True):
    sealed: int = 0
    """How many segments come before these lines."""
    lines: tuple[Line, ...] = ()

    @property
    def balance(self) -> int:
        return self.lines[-1].balance if self.lines else 0

    @property
    def length(self) -> int:
        return self.sealed * SEGMENT_LINES + len(self.lines)


def document(uid: str) -> Document[Ledger]:
    return Document(f"{uid}/ledger.json", Ledger)


def segment_document(uid: str, number: int) -> Document[Segment]:
    return Document(f"{uid}/ledger/{number}.json", Segment)


def owed_document(uid: str) -> Document[tuple[Entry, ...]]:
    """Credits that wait for a frozen wallet. Kept apart, since the ledger may be what is damaged."""
    return Document(f"{uid}/owed.json", tuple[Entry, ...])


def owed(reader: Reader, uid: str) -> tuple[Entry, ...]:
    return reader.get(owed_document(uid)) or ()


def load(reader: Reader, uid: str) -> Ledger:
    ledger = reader.get(document(uid))
    if ledger is None:
        raise Damaged(document(uid).key, "it is missing")
    return ledger


def appended(tx: Transaction, uid: str, ledger: Ledger, entry: Entry) -> Ledger:
    """The ledger with one more line, for the caller to store."""
    line = Line(
        at=entry.at,
        kind=entry.kind,
        amount=entry.amount,
        game=entry.game,
        note=entry.note,
        balance=ledger.balance + entry.amount,
    )
    if len(ledger.lines) < SEGMENT_LINES:
        return replace(ledger, lines=(*ledger.lines, line))
    tx.put(segment_document(uid, ledger.sealed + 1), Segment(ledger.lines))
    return replace(ledger, sealed=ledger.sealed + 1, lines=(line,))


def lines(reader: Reader, uid: str) -> Iterator[Line]:
    """All of them, oldest first."""
    ledger = load(reader, uid)
    for number in range(1, ledger.sealed + 1):
        yield from _sealed(reader, uid, number)
    yield from ledger.lines


def newest(reader: Reader, uid: str, ledger: Ledger, wanted: slice) -> list[Line]:
    """Part of the lines, counted from the newest. Only the segments that hold them are read."""
    places = [divmod(index, SEGMENT_LINES) for index in range(ledger.length)[::-1][wanted]]
    segments = {
        before: _sealed(reader, uid, before + 1) if before < ledger.sealed else ledger.lines
        for before in {before for before, _ in places}
    }
    return [line for before, index in places for line in segments[before][index : index + 1]]


def remove_notes(store: Reader, tx: Transaction, uid: str) -> None:
    def bare(noted: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(replace(line, note=None) for line in noted)

    ledger = load(tx, uid)
    tx.put(document(uid), replace(ledger, lines=bare(ledger.lines)))
    for number in range(1, ledger.sealed + 1):
        # Sealed segments are read outside the transaction, which would have to lock every one of them.
        sealed = _sealed(tx if number == ledger.sealed else store, uid, number)
        if bare(sealed) != sealed:
            tx.put(segment_document(uid, number), Segment(bare(sealed)))


def _sealed(reader: Reader, uid: str, number: int) -> tuple[Line, ...]:
    segment = reader.get(segment_document(uid, number))
    if segment is None:
        raise Damaged(segment_document(uid, number).key, "it is missing")
    return segment.lines
