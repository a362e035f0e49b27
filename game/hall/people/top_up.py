"""Once a day, a player who has run low may fill their balance up to a floor."""

from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.money import wallet
from game.hall.money.ledger import Entry
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.hall.settings import settings
from game.store import Damaged, Reader, Transaction

FLOOR = 200
_DAY = 24 * 3600


def floor(reader: Reader) -> int:
    """Never more than a newcomer gets, and so 0 while the settings cannot be read."""
    try:
        return min(FLOOR, settings(reader).starting_balance)
    except Damaged:
        return 0


def offer(hall: Hall, account: Account, balance: int | None) -> int:
    """What `take` would pay, or 0. Most players are far above the floor, and cost no transaction."""
    try:
        if balance is None or balance >= floor(hall.store):
            return 0
        return hall.store.transact(lambda tx: _due(hall, tx, account, hall.clock()))
    except (Damaged, Refusal):
        return 0


def taken_today(account: Account, now: float) -> bool:
    """Days are those of UTC. A clock set back over midnight pays no day twice; set back by days, it pays."""
    return account.topped_up is not None and now // _DAY * _DAY <= account.topped_up < now + _DAY


def take(hall: Hall, account: Account) -> int:
    def pay(tx: Transaction) -> int:
        now, stored = hall.clock(), accounts.still_logged_in(tx, account)
        amount = _due(hall, tx, stored, now)
        wallet.book(tx, stored.uid, Entry(at=now, kind="top_up", amount=amount))
        tx.put(accounts.document(stored.uid), replace(stored, topped_up=now))
        return amount

    return hall.store.transact(pay)


def _due(hall: Hall, tx: Transaction, account: Account, now: float) -> int:
    if taken_today(account, now):
        raise Refusal("topped_up_today")
    owned = wallet.balance(tx, account.uid, now) + sum(game.staked(tx, account.uid) for game in hall.games)
    if owned >= floor(tx):
        raise Refusal("not_broke", floor=floor(tx))
    return floor(tx) - owned
