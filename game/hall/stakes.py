"""Coins into a pot and out again, for every game. The pot itself lives in the game's document."""

from collections.abc import Sequence

from game.hall.money import wallet
from game.hall.money.ledger import Entry
from game.store import Transaction


def collect(tx: Transaction, game: str, uids: Sequence[str], stake: int, now: float) -> None:
    for uid in uids:
        wallet.book(tx, uid, Entry(at=now, kind="stake", amount=-stake, game=game))


def settle(tx: Transaction, game: str, uids: Sequence[str], pot: int, winner: int | None, now: float) -> None:
    """Pays the pot to the winner's seat, or back in equal shares."""
    if winner is not None:
        wallet.pay(tx, uids[winner], Entry(at=now, kind="win", amount=pot, game=game))
        return
    for uid in uids:
        wallet.pay(tx, uid, Entry(at=now, kind="refund", amount=pot // len(uids), game=game))
