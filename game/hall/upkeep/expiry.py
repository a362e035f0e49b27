"""Finished games that are in no account's history: those of guests and of deleted accounts."""

from contextlib import suppress
from functools import partial

from game.hall.hall import Hall
from game.hall.people import accounts
from game.hall.scores.records import Result
from game.store import Damaged, Document, Reader, Transaction
from game.store.pace import paced

LIFETIME_SECONDS = 7 * 24 * 3600
SHARES = 16
"""Each hour looks at one of them, so that a large hall does not read all of its results at once."""


def remove_unclaimed(hall: Hall) -> None:
    first_digit = f"{int(hall.clock() // 3600) % SHARES:x}"
    for folder in (f"results/{first_digit}{second:x}" for second in range(16)):
        for key in paced(hall.store.keys(folder)):
            with suppress(Damaged):
                # A transaction that is never committed leaves the store's cache to those who play.
                if _expired(hall, Transaction(hall.store.read), key):
                    hall.store.transact(partial(_remove, hall, key))


def _expired(hall: Hall, reader: Reader, key: str) -> Result | None:
    result = reader.get(Document(key, Result))
    if result is None or not result.expires or hall.clock() - result.at < LIFETIME_SECONDS:
        return None
    uids = (player.uid for player in result.players if player.kind == "account")
    return None if any(hall.store.stamp(accounts.document(uid).key) for uid in uids) else result


def _remove(hall: Hall, key: str, tx: Transaction) -> None:
    if result := _expired(hall, tx, key):
        for one in (key, *hall.record_keys(tx, result.game, result.id)):
            tx.delete(Document(one, bytes))
