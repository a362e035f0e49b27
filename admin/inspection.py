"""Reads every document as the type that its key calls for, to name those that are damaged."""

import re
from typing import Annotated, Any

from msgspec import Meta

from admin import password
from admin.actions import LOG
from game.hall.chat import Chat
from game.hall.codes import Destination
from game.hall.live.uptime import Restart
from game.hall.money import balance_file
from game.hall.money.ledger import Entry, Ledger, Line
from game.hall.people.accounts import Account
from game.hall.people.sessions import Session
from game.hall.refusal import Refusal
from game.hall.scores.history import Played
from game.hall.scores.leaderboard import Part
from game.hall.scores.records import Result
from game.hall.scores.standings import Standing
from game.hall.settings import HallSettings
from game.pool import records, tables
from game.pool.rejections import REJECTIONS
from game.pool.rules.state import Table
from game.realm.books import Book
from game.realm.calendar import Calendar
from game.realm.rules.state import Realm
from game.rooms import documents
from game.rooms.agenda import Agenda
from game.rooms.kniffel import directory, solitaire, tokens
from game.rooms.kniffel import records as kniffel_records
from game.rooms.records import Record
from game.store import Damaged, Document, Reader, Store, Transaction
from game.store.pace import paced
from game.store.series.segments import Head, Segment
from game.store.version import Format

SHAPES: dict[str, Any] = {
    "format": Format,
    "settings": HallSettings,
    "counters/.+": int,
    "logins/.+": Annotated[str, Meta(pattern="^[0-9]+$")],
    "[0-9]+/account": Account,
    "[0-9]+/ledger": Ledger,
    "[0-9]+/ledger/.+": Segment[Line],
    "[0-9]+/owed(-[0-9]+)?": tuple[Entry, ...],
    "[0-9]+/history": Head[Played],
    "[0-9]+/history/.+": Segment[Played],
    "[0-9]+/standings": dict[str, Standing],
    "[0-9]+/pool": int,
    "results/.+": Result,
    "leaderboard/.+": Part,
    "codes/.+": Destination,
    "chat/.+": Chat,
    "sessions/.+": Session,
    "pool/tables/.+": Table,
    "pool/hosted/.+": Table,
    "pool/hosts/.+": int,
    "pool/games/.+": records.Segment,
    "pool/rejected": REJECTIONS.document.shape,
    "rooms/open/.+": documents.SHAPE,
    "rooms/players/.+": Agenda,
    "rooms/games/.+": Record,
    "rooms/kniffel-strategy": solitaire.CACHE.shape,
    "rooms/kniffel/names/.+": directory.Entry,
    "rooms/kniffel/games/.+": kniffel_records.Record,
    "rooms/kniffel/tokens/.+": tokens.Token,
    "rooms/kniffel/password": tokens.Password,
    "realm/realms/.+": Realm,
    "realm/market/.+": Book,
    "realm/calendar": Calendar,
    "uptime": Restart,
    "admin/log": LOG.document.shape,
    "admin/handed-out": str,
}
"""Each kind of JSON document, by the pattern of its keys."""
_PATTERNS = {kind: re.compile(kind + r"\.json") for kind in SHAPES}
_BALANCE = re.compile(r"([0-9]+)/stankonta\.txt")


def kind_of(key: str) -> str | None:
    return next((kind for kind, pattern in _PATTERNS.items() if pattern.fullmatch(key)), None)


def damaged(store: Store) -> list[Damaged]:
    found = []
    for key in paced(sorted(store.keys())):
        try:
            # A transaction that is never committed takes no lock, and leaves the cache to those who play.
            _read(Transaction(store.read), key)
        except Damaged as error:
            found.append(error)
        except Refusal:
            continue  # A table or room that was deleted just now.
    return found


def _read(reader: Reader, key: str) -> None:
    if table := tables.KEY.fullmatch(key):
        tables.load(reader, int(table[1]))
    elif room := documents.KEY.fullmatch(key):
        documents.load(reader, room[1])
    elif wallet := _BALANCE.fullmatch(key):
        balance_file.read(reader, wallet[1], booked=0)
    elif key == password.HASH.key:
        password.fingerprint(reader)
    elif kind := kind_of(key):
        reader.get(Document(key, SHAPES[kind]))
