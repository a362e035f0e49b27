"""Reads every document as the type that its key calls for, to name those that are damaged."""

import re
from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta

from admin import password, storage
from admin.actions import LOG
from game.hall.chat import Chat
from game.hall.codes import Destination
from game.hall.hall import Hall
from game.hall.live.uptime import Restart
from game.hall.money import balance_file
from game.hall.money.ledger import Entry, Ledger, Line
from game.hall.people.accounts import Account
from game.hall.people.invitations import Invitation
from game.hall.people.notices import Notice
from game.hall.people.push.documents import Subscription
from game.hall.people.push.keys import Keys
from game.hall.people.reports import Report
from game.hall.people.sessions import Session
from game.hall.refusal import Refusal
from game.hall.scores.history import Played
from game.hall.scores.leaderboard import Part
from game.hall.scores.records import Result
from game.hall.scores.standings import Standing
from game.hall.settings import HallSettings
from game.hall.texts import Text
from game.matches.kind import MatchKind
from game.matches.rules.state import Id
from game.matches.shelf import Shelf
from game.store import Damaged, Document, Reader, Transaction
from game.store.pace import paced
from game.store.series.segments import Head, Segment
from game.store.series.serials import Last
from game.store.version import Format
from game.tournaments import documents as tournaments

HALL_SHAPES: dict[str, Any] = {
    "format": Format,
    "settings": HallSettings,
    "counters/.+": Last,
    "logins/.+": Annotated[str, Meta(pattern="^[0-9]+$")],
    "[0-9]+/account": Account,
    "[0-9]+/ledger": Ledger,
    "[0-9]+/ledger/.+": Segment[Line],
    "[0-9]+/owed(-[0-9]+)?": tuple[Entry, ...],
    "[0-9]+/history": Head[Played],
    "[0-9]+/history/.+": Segment[Played],
    "[0-9]+/standings": dict[str, Standing],
    "results/.+": Result,
    "leaderboard/.+": Part,
    "texts/.+": Text,
    "invitations/.+": Invitation,
    "codes/.+": Destination,
    "chat/.+": Chat,
    "reports/.+": Report,
    "refused-names": tuple[str, ...],
    "former-logins/.+": Annotated[str, Meta(pattern="^[0-9]+$")],
    "notices/.+": tuple[Notice, ...],
    "sessions/.+": Session,
    "push/keys": Keys,
    "push/browsers/.+": tuple[Subscription, ...],
    "push/due/.+": tuple[int, ...],
    "uptime": Restart,
    "admin/log": LOG.document.shape,
    "admin/backup": storage.Backup,
    "admin/handed-out": str,
}
_BALANCE = re.compile(r"([0-9]+)/stankonta\.txt")


def shapes(hall: Hall) -> dict[str, Any]:
    """Each kind of JSON document, by the pattern of its keys."""
    return HALL_SHAPES | {kind: shape for game in hall.games for kind, shape in game.documents().items()}


def kind_of(kinds: Iterable[str], key: str) -> str | None:
    return next((kind for kind in kinds if re.fullmatch(kind + r"\.json", key)), None)


def place_in(hall: Hall, key: str) -> tuple[Shelf[Any], Id] | None:
    """The table or room that is kept under this key."""
    shelves = (game.shelf for game in hall.games if isinstance(game, MatchKind))
    return next(((shelf, place_id) for shelf in shelves if (place_id := shelf.id_in(key))), None)


def damaged(hall: Hall) -> list[Damaged]:
    found, known = [], shapes(hall)
    for key in paced(sorted(hall.store.keys())):
        try:
            # A transaction that is never committed takes no lock, and leaves the cache to those who play.
            _read(hall, Transaction(hall.store.read), key, known)
        except Damaged as error:
            found.append(error)
        except Refusal:
            continue  # A table or room that was deleted just now.
    return found


def _read(hall: Hall, reader: Reader, key: str, known: dict[str, Any]) -> None:
    if place := place_in(hall, key):
        place[0].load(reader, place[1])
    elif (folder := key.rpartition("/")[0]) in tournaments.FOLDERS:
        tournaments.load(reader, tournaments.id_in(key), (folder,))
    elif wallet := _BALANCE.fullmatch(key):
        balance_file.read(reader, wallet[1], booked=0)
    elif key == password.HASH.key:
        password.fingerprint(reader)
    elif kind := kind_of(known, key):
        reader.get(Document(key, known[kind]))
