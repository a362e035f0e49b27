"""Sessions, kept on the server. Only a hash of the id is stored, so the data folder lets nobody in."""

import hashlib
import logging
import secrets
from functools import lru_cache, partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.live.skew import SKEW_SECONDS
from game.hall.people import accounts, passes
from game.hall.people.accounts import Account
from game.hall.player import Player
from game.store import Damaged, Document, Transaction
from game.store.pace import paced

FOLDER = "sessions"
LONGEST_ID = 64
CSRF = "csrf_token"
"""Where Flask-WTF looks among a session's values."""
DAY = 24 * 3600
ACCOUNT_LIFETIME = 30 * DAY
VISITOR_LIFETIME = 2 * DAY

log = logging.getLogger(__name__)


class AdminLogin(Struct, frozen=True):
    fingerprint: str
    """Of the password that was given."""
    at: float


class Session(Struct, frozen=True, kw_only=True):
    uid: str | None = None
    epoch: int = 0
    guest: Player | None = None
    admin: AdminLogin | None = None
    renewed: float = 0.0
    values: dict[str, Any] = {}

    @property
    def lifetime(self) -> int:
        return ACCOUNT_LIFETIME if self.uid else VISITOR_LIFETIME

    def expired(self, now: float) -> bool:
        return now > self.renewed + self.lifetime


def find(hall: Hall, session_id: str) -> Session | None:
    """The id may be a pass, whose session is not stored."""
    if len(session_id) > LONGEST_ID:
        return None
    if shown := _of_pass(session_id):
        return shown
    try:
        session = hall.store.get(document(session_id))
    except Damaged as error:
        log.error("%s", error)
        return None
    return None if session is None or session.expired(hall.clock()) else session


def account_of(hall: Hall, session: Session) -> Account | None:
    account = hall.store.get(accounts.document(session.uid)) if session.uid else None
    return account if account and account.epoch == session.epoch and not account.banned else None


def uid_of(hall: Hall, session: Session) -> str | None:
    """The account's, or else the guest's."""
    someone = account_of(hall, session) or session.guest
    return someone.uid if someone else None


def new_id() -> str:
    return secrets.token_urlsafe(32)


def begin(hall: Hall, session_id: str, session: Session) -> None:
    hall.store.transact(lambda tx: tx.put(document(session_id), session))


def end(hall: Hall, session_id: str) -> None:
    hall.store.transact(lambda tx: tx.delete(document(session_id)))


def update(hall: Hall, session_id: str, session: Session) -> bool:
    """False if the session has ended meanwhile: a slow request must not undo a logout."""

    def put(tx: Transaction) -> bool:
        alive = tx.get(document(session_id)) is not None
        if alive:
            tx.put(document(session_id), session)
        return alive

    return hall.store.transact(put)


def remove_expired(hall: Hall) -> None:
    """A damaged one goes too: it lets nobody in. One that was renewed in the future counts from now."""

    def tidy(tx: Transaction, stored: Document[Session]) -> bool:
        """Whether there was anything to do."""
        try:
            session = tx.get(stored)
        except Damaged:
            tx.delete(stored)
            return True
        now = hall.clock()
        if session and session.expired(now):
            tx.delete(stored)
            return True
        if session and session.renewed > now + SKEW_SECONDS:
            tx.put(stored, replace(session, renewed=now))
            return True
        return False

    for key in paced(hall.store.keys(FOLDER)):
        stored = Document(key, Session)
        # A first look that is never committed takes no lock, and leaves the store's cache to those who play.
        if tidy(Transaction(hall.store.read), stored):
            hall.store.transact(partial(tidy, stored=stored))


@lru_cache(maxsize=4096)
def _of_pass(session_id: str) -> Session | None:
    shown = passes.read(session_id)
    return shown and Session(guest=shown.guest() if shown.is_guest else None, values={CSRF: shown.csrf_token})


@lru_cache(maxsize=4096)
def document(session_id: str) -> Document[Session]:
    digest = hashlib.sha256(session_id.encode(errors="replace")).hexdigest()
    return Document(f"{FOLDER}/{digest[:2]}/{digest[2:40]}.json", Session)
