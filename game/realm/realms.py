"""Realms in the store. Each is brought up to date as it is loaded, and every change passes through `save`."""

from contextlib import suppress

from game.hall import accounts
from game.realm import books, scores
from game.realm.rules import days
from game.realm.rules.state import Realm
from game.store import Damaged, Document, Store, Transaction
from game.store.pace import paced

FOLDER = "realm/realms"


def document(uid: str) -> Document[Realm]:
    return Document(f"{FOLDER}/{uid}.json", Realm)


def load(tx: Transaction, uid: str, today: int) -> Realm | None:
    realm = tx.get(document(uid))
    return days.advance(realm, today) if realm else None


def standing(tx: Transaction, login: str, today: int) -> Realm | None:
    """The realm that others can reach by this name. None does not say why there is none."""
    account = accounts.find(tx, login.strip())
    realm = load(tx, account.uid, today) if account and not account.banned else None
    return realm if realm and realm.status == "standing" else None


def save(tx: Transaction, realm: Realm) -> None:
    """Keeps the market and the highscore in step."""
    stored = tx.get(document(realm.uid))
    if realm == stored:
        return
    listed, points = (stored.offers, stored.points) if stored else ((), 0)
    for offer in listed:
        if offer not in realm.offers:
            books.remove(tx, offer)
    for offer in realm.offers:
        if offer not in listed:
            books.add(tx, realm.uid, offer)
    if realm.points != points:
        scores.record(tx, realm.uid, realm.points)
    tx.put(document(realm.uid), realm)


def latest_day(store: Store) -> int | None:
    """The furthest that any realm has got. It reads them all."""
    reached = []
    for key in paced(store.keys(FOLDER)):
        with suppress(Damaged):
            if realm := store.get(Document(key, Realm)):
                reached.append(realm.day)
    return max(reached, default=None)
