"""Gives back a pot whose game can no longer be read, from what the ledgers say went into it."""

import re
from collections import Counter, defaultdict
from contextlib import suppress

from game.hall.money import ledger, owed, wallet
from game.hall.money.ledger import Entry
from game.hall.people import accounts
from game.store import Damaged, Document, Store, Transaction
from game.store.pace import paced
from game.store.snapshot import Snapshot

_LEDGER_KEY = re.compile(r"([0-9]+)/(owed(-[0-9]+)?|ledger|ledger/[0-9]+)\.json")

Stakes = dict[str, Counter[str]]
"""By game, what each player has in its pot."""


def find(store: Store, prefix: str | tuple[str, ...], *, despite_damage: bool = False) -> Stakes:
    """The unsettled games whose names begin so. It reads every ledger.

    `despite_damage` passes over those that a damaged ledger leaves in doubt.
    """
    snapshot = Snapshot(store, lambda key: bool(_LEDGER_KEY.fullmatch(key)))
    staked: Stakes = defaultdict(Counter)
    damage = None
    keys = snapshot.keys()
    for uid in paced({key.partition("/")[0] for key in keys}):
        try:
            entries = [*ledger.lines(snapshot, uid), *owed.entries(snapshot, uid)]
        except Damaged as error:
            damage = error
            continue
        for entry in entries:
            if entry.game and entry.game.startswith(prefix):
                staked[entry.game][uid] -= entry.amount
    # The missing opponent may have won that pot long ago.
    if damage and not despite_damage and any(len(shares) < 2 for shares in staked.values()):
        raise damage
    return {game: shares for game, shares in staked.items() if len(shares) > 1 and min(shares.values()) > 0}


def refund(tx: Transaction, stakes: Stakes, now: float) -> None:
    for game, shares in stakes.items():
        for uid, amount in shares.items():
            hand_back(tx, uid, Entry(at=now, kind="refund", amount=amount, game=game))


def hand_back(tx: Transaction, uid: str, entry: Entry) -> None:
    """Out of a pot. If the account has been deleted meanwhile, the coins leave the hall as its others did."""
    wallet.pay(tx, uid, entry)
    if tx.get(Document(accounts.document(uid).key, bytes)) is None:
        with suppress(Damaged):
            wallet.close(tx, uid, entry.at)
