"""A player's record of every coin. Full segments are sealed, so a booking rewrites only a small file."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.store import Damaged, Document, Reader, Transaction

SEGMENT_LINES = 100

Kind = Literal["grant", "stake", "win", "refund", "adjustment"]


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
        segment = reader.get(segment_document(uid, number))
        if segment is None:
            raise Damaged(segment_document(uid, number).key, "it is missing")
        yield from segment.lines
    yield from ledger.lines
