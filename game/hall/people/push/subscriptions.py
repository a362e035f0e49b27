"""Turning push on and off. A subscription belongs to one login in one browser, and ends with it."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.people import accounts, sessions
from game.hall.people.accounts import Account
from game.hall.people.push import documents, keys, services
from game.hall.people.push.documents import Subscription
from game.hall.refusal import Refusal
from game.store import Damaged, Document, Reader, Transaction
from game.store.pace import paced

PER_ACCOUNT = 5

Edit = Callable[[tuple[Subscription, ...]], Iterable[Subscription]]


def subscribe(hall: Hall, account: Account, new: Subscription) -> None:
    """One too many displaces the oldest, since a lost phone cannot turn its own off."""
    if not services.is_known(new.endpoint):
        raise Refusal("push_service_unknown")
    if not keys.can_encrypt_for(new.p256dh, new.auth):
        raise Refusal("push_keys_invalid")

    def with_new(stored: tuple[Subscription, ...]) -> Iterable[Subscription]:
        if any(replace(one, since=new.since) == new for one in stored):
            return stored
        others = (one for one in stored if one.session != new.session and one.endpoint != new.endpoint)
        return (*others, new)[-PER_ACCOUNT:]

    hall.store.transact(lambda tx: _edit(tx, accounts.still_logged_in(tx, account).uid, with_new))


def is_on(hall: Hall, uid: str, session_id: str) -> bool:
    return any(one.session == sessions.document(session_id).key for one in documents.load(hall.store, uid))


def unsubscribe(hall: Hall, uid: str, session_id: str) -> None:
    key = sessions.document(session_id).key
    _change(hall, uid, lambda stored: (one for one in stored if one.session != key))


def follow(hall: Hall, uid: str, old_id: str, new_id: str) -> None:
    """When a login goes on under a new id."""
    old, new = sessions.document(old_id).key, sessions.document(new_id).key
    _change(hall, uid, lambda stored: (replace(s, session=new) if s.session == old else s for s in stored))


def forget(hall: Hall, uid: str, endpoint: str) -> None:
    _change(hall, uid, lambda stored: (one for one in stored if one.endpoint != endpoint))


def is_logged_in(hall: Hall, reader: Reader, uid: str, subscription: Subscription) -> bool:
    with suppress(Damaged, ValueError):
        session = reader.get(Document(subscription.session, sessions.Session))
        if session and session.uid == uid and not session.expired(hall.clock()):
            return sessions.account_of(hall, session) is not None
    return False


def remove_ended(hall: Hall) -> None:
    """Those whose login has expired."""
    for uid in paced(documents.uids_in(hall.store, documents.BROWSERS)):
        reader = Transaction(hall.store.read)  # Never committed: it leaves the cache to those who play.
        for one in documents.load(reader, uid):
            if not is_logged_in(hall, reader, uid, one):
                forget(hall, uid, one.endpoint)


def _change(hall: Hall, uid: str, edit: Edit) -> None:
    if documents.load(hall.store, uid):
        hall.store.transact(lambda tx: _edit(tx, uid, edit))


def _edit(tx: Transaction, uid: str, edit: Edit) -> None:
    stored = documents.load(tx, uid)
    edited = tuple(edit(stored))
    if not edited:
        documents.drop_all(tx, uid)
    elif edited != stored:
        tx.put(documents.browsers(uid), edited)
