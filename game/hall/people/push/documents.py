"""What is stored for Web Push, and the two steps that other transactions take."""

from contextvars import ContextVar

from msgspec import Struct

from game.hall.damage import intact
from game.store import Document, Reader, Store, Transaction

BROWSERS = "push/browsers"
DUE = "push/due"
MOST_DUE = 20

has_queued = ContextVar("has_queued", default=False)
"""A hint that the request under way may have left something to send. Only the store knows."""


class Subscription(Struct, frozen=True, kw_only=True):
    endpoint: str
    p256dh: str
    auth: str
    language: str
    host: str
    """The hall's name in that browser, which a push service is given as the sender."""
    session: str
    """The key of the login that it ends with."""
    since: float


def browsers(uid: str) -> Document[tuple[Subscription, ...]]:
    return Document(f"{BROWSERS}/{uid}.json", tuple[Subscription, ...])


def due(uid: str) -> Document[tuple[int, ...]]:
    """The numbers of the notices that wait to be sent."""
    return Document(f"{DUE}/{uid}.json", tuple[int, ...])


def uids_in(store: Store, folder: str) -> list[str]:
    keys = (key for key in store.keys(folder) if key.endswith(".json"))
    return [key.removeprefix(f"{folder}/").removesuffix(".json") for key in keys]


def load(reader: Reader, uid: str) -> tuple[Subscription, ...]:
    """Oldest first. A damaged list counts as empty, so that it holds up no game."""
    return intact(reader, browsers(uid)) or ()


def waiting(reader: Reader, uid: str) -> tuple[int, ...]:
    return intact(reader, due(uid)) or ()


def queue(tx: Transaction, uid: str, number: int) -> None:
    """In the notice's own transaction, so that nothing is sent of one that was never committed."""
    if load(tx, uid):
        earlier = (one for one in waiting(tx, uid) if one != number)
        tx.put(due(uid), (*earlier, number)[-MOST_DUE:])
        has_queued.set(True)


def drop_all(tx: Transaction, uid: str) -> None:
    for key in (browsers(uid).key, due(uid).key):
        if tx.get(stored := Document(key, bytes)) is not None:
            tx.delete(stored)
