"""Realms in the store. Each is brought up to date as it is loaded, and every change passes through `save`."""

import logging

from game.hall.people import accounts
from game.hall.scores import ranking
from game.realm import books, scores
from game.realm.documents import document
from game.realm.rules import days
from game.realm.rules.state import Realm
from game.store import Damaged, Store, Transaction

log = logging.getLogger(__name__)


def load(tx: Transaction, uid: str, today: int) -> Realm | None:
    realm = tx.get(document(uid))
    return days.advance(realm, today) if realm else None


def reachable(tx: Transaction, uid: str, today: int) -> Realm | None:
    """For another player to deal with. Damage is only logged: the file's name would tell them the uid."""
    try:
        account, realm = tx.get(accounts.document(uid)), load(tx, uid, today)
    except Damaged as error:
        log.error("%s", error)
        return None
    return realm if account and not account.banned and realm and realm.status == "standing" else None


def by_login(tx: Transaction, login: str, today: int) -> Realm | None:
    """The realm that others can reach by this name. None does not say why there is none."""
    try:
        account = accounts.find(tx, login.strip())
    except Damaged as error:
        log.error("%s", error)
        return None
    return reachable(tx, account.uid, today) if account else None


def save(store: Store, tx: Transaction, realm: Realm) -> None:
    """Keeps the market and the highscore in step."""
    stored = tx.get(document(realm.uid))
    if realm == stored:
        return
    listed, points = (stored.offers, stored.points) if stored else ((), 0)
    for offer in listed:
        if offer not in realm.offers:
            books.remove(store, tx, offer.id)
    for offer in realm.offers:
        if offer not in listed:
            books.add(store, tx, realm.uid, offer)
    if realm.points != points:
        ranking.set_score(tx, realm.uid, scores.TITLE, realm.points)
    tx.put(document(realm.uid), realm)
