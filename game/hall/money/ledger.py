"""A player's record of every coin."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.store import Damaged, Document, Reader, Transaction
from game.store.series.segments import Head, Segment, Segments
from game.wording import Wording

Kind = Literal["grant", "stake", "win", "refund", "adjustment", "admin", "top_up", "closing"]


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    at: float
    kind: Kind
    amount: int
    game: str | None = None
    note: str | None = None
    """The admin's, and for the admin only."""


class Line(Entry, frozen=True, kw_only=True, omit_defaults=True):
    balance: int


class Ledger(Head[Line], frozen=True):
    @property
    def balance(self) -> int:
        return self.lines[-1].balance if self.lines else 0


@lru_cache(maxsize=4096)
def document(uid: str) -> Document[Ledger]:
    return Document(f"{uid}/ledger.json", Ledger)


def load(reader: Reader, uid: str) -> Ledger:
    ledger = reader.get(document(uid))
    if ledger is None:
        raise Damaged(document(uid).key, Wording("it is missing"))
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
    return _segments(uid).appended(tx, ledger, line)


def lines(reader: Reader, uid: str) -> Iterator[Line]:
    """All of them, oldest first."""
    return _segments(uid).oldest_first(reader, load(reader, uid))


def newest(reader: Reader, uid: str, ledger: Ledger, wanted: slice) -> list[Line]:
    return _segments(uid).newest(reader, ledger, wanted)


def sealed_keys(uid: str, ledger: Ledger) -> Iterator[str]:
    return (_segments(uid).document(number).key for number in range(1, ledger.sealed + 1))


def remove_notes(store: Reader, tx: Transaction, uid: str) -> None:
    def bare(noted: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple(replace(line, note=None) for line in noted)

    ledger, segments = load(tx, uid), _segments(uid)
    tx.put(document(uid), replace(ledger, lines=bare(ledger.lines)))
    for number in range(1, ledger.sealed + 1):
        # Sealed segments are read outside the transaction, which would have to lock every one of them.
        sealed = segments.read(tx if number == ledger.sealed else store, number)
        if bare(sealed) != sealed:
            tx.put(segments.document(number), Segment(bare(sealed)))


def _segments(uid: str) -> Segments[Line]:
    return Segments(f"{uid}/ledger", Segment[Line])
