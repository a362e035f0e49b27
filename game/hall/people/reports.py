"""The reports that wait for the admin. An id says who reported whom, so they need no index."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.hall.chat import Message
from game.hall.hall import Hall
from game.store import Damaged, Document, Store, Transaction
from game.store.pace import paced

FOLDER = "reports"
LIFETIME_SECONDS = 30 * 24 * 3600

Reason = Literal["abuse", "spam", "cheating", "name", "other"]

_KEY = re.compile(FOLDER + r"/(\w{1,20})-(\w{1,20})-([0-9]{1,18})\.json", re.ASCII)


class Id(NamedTuple):
    by: str
    about: str
    message: int = 0
    """The number of the message that is meant, if one is."""

    def __str__(self) -> str:
        return f"{self.by}-{self.about}-{self.message}"


class Report(Struct, frozen=True, kw_only=True):
    at: float
    name: str
    """What the reported player was called then."""
    reason: Reason
    note: str = ""
    chat: tuple[Message, ...] = ()


def document(report: Id) -> Document[Report]:
    return Document(f"{FOLDER}/{report}.json", Report)


def parsed(text: str) -> Id | None:
    return _id_in(f"{FOLDER}/{text}.json")


def ids(store: Store) -> list[Id]:
    """It reads no document."""
    return sorted(filter(None, map(_id_in, store.keys(FOLDER))))


def forget(store: Store, tx: Transaction, uid: str) -> None:
    """Those by and about a player go, and so does what they said in the others."""
    for one in paced(ids(store)):
        if uid in (one.by, one.about):
            tx.delete(document(one))
        # Its text is searched, so that a damaged one goes only if it may hold their words.
        elif f'"{uid}"'.encode() in (store.read(document(one).key) or b""):
            _remove_words(tx, one, uid)


def remove_expired(hall: Hall) -> None:
    def remove(one: Id) -> None:
        hall.store.transact(lambda tx: tx.delete(document(one)) if is_expired(tx, one) else None)

    def is_expired(tx: Transaction, one: Id) -> bool:
        with suppress(Damaged):
            report = tx.get(document(one))
            return report is not None and hall.clock() - report.at > LIFETIME_SECONDS
        return False

    for one in paced(ids(hall.store)):
        if is_expired(Transaction(hall.store.read), one):
            remove(one)


def _remove_words(tx: Transaction, one: Id, uid: str) -> None:
    try:
        if report := tx.get(document(one)):
            tx.put(
                document(one), replace(report, chat=tuple(said for said in report.chat if said.uid != uid))
            )
    except Damaged:
        tx.delete(document(one))


def _id_in(key: str) -> Id | None:
    found = _KEY.fullmatch(key)
    return Id(found[1], found[2], int(found[3])) if found else None
