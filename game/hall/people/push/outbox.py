"""Hands out the notices that wait. Each is struck off first, so no two workers both send it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.hall.hall import Hall
from game.hall.people import notices
from game.hall.people.notices import Notice
from game.hall.people.push import documents, subscriptions
from game.hall.people.push.documents import Subscription
from game.store import Transaction

FRESH_SECONDS = 24 * 3600
PER_HOUR = 60
"""For one account. Any more are only in its inbox."""


class Parcel(NamedTuple):
    uid: str
    notice: Notice
    to: Subscription


def is_empty(hall: Hall) -> bool:
    return not documents.uids_in(hall.store, documents.DUE)


def take(hall: Hall) -> Iterator[Parcel]:
    """Until none is left. The accounts take turns, and no transaction is open while the caller sends."""
    while uids := documents.uids_in(hall.store, documents.DUE):
        for uid in uids:
            notice = hall.store.transact(partial(_strike_off, uid=uid))
            if notice and _may_send(hall, uid, notice):
                for one in documents.load(hall.store, uid):
                    if subscriptions.is_logged_in(hall, hall.store, uid, one):
                        yield Parcel(uid, notice, one)


def _strike_off(tx: Transaction, uid: str) -> Notice | None:
    """The first that has been neither withdrawn nor dismissed."""
    numbers = documents.waiting(tx, uid)
    standing = [one for one in notices.load(tx, uid) if one.number in numbers]
    if len(standing) > 1:
        tx.put(documents.due(uid), tuple(one.number for one in standing[1:]))
    else:
        tx.delete(documents.due(uid))
    return standing[0] if standing else None


def _may_send(hall: Hall, uid: str, notice: Notice) -> bool:
    now = hall.clock()
    return now - notice.at < FRESH_SECONDS and hall.counts.add(f"push/{uid}", 1, 3600, now).hits <= PER_HOUR
