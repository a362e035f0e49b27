"""The only code that changes a balance, and always together with its ledger."""

from game.hall.hall import Hall
from game.hall.money import balance_file, ledger, owed
from game.hall.money.ledger import Entry, Ledger
from game.hall.refusal import Refusal
from game.store import Damaged, Transaction


def open_wallet(tx: Transaction, uid: str, grant: int, now: float) -> None:
    _store(tx, uid, ledger.appended(tx, uid, Ledger(), Entry(at=now, kind="grant", amount=grant)))


def balance(tx: Transaction, uid: str, now: float) -> int:
    """Refuses a frozen wallet."""
    return _reconciled(tx, uid, now).balance


def book(tx: Transaction, uid: str, entry: Entry) -> None:
    """Refuses a frozen wallet, and a debit that the balance does not cover."""
    books = _reconciled(tx, uid, entry.at)
    if books.balance + entry.amount < 0:
        raise Refusal("balance_too_low", needed=-entry.amount)
    _store(tx, uid, ledger.appended(tx, uid, books, entry))


def pay(tx: Transaction, uid: str, entry: Entry) -> None:
    """A credit that is never refused, so that no game sticks: a frozen wallet is owed it."""
    try:
        book(tx, uid, entry)
    except Refusal:
        owed.add(tx, uid, entry)


def close(tx: Transaction, uid: str, now: float) -> None:
    """Books out all that is left. Where the balance file cannot be read, the ledger's figure stands."""
    booked = ledger.load(tx, uid).balance
    owed.entries(tx, uid)  # Raises Damaged before anything is written.
    try:
        balance_file.read(tx, uid, booked)
    except Damaged:
        balance_file.write(tx, uid, booked)
    book(tx, uid, Entry(at=now, kind="closing", amount=-balance(tx, uid, now)))


def current_balance(hall: Hall, uid: str) -> int | None:
    """For display; None while the wallet is frozen. It takes no lock unless there is something to book."""
    try:
        booked = ledger.load(hall.store, uid).balance
        if balance_file.read(hall.store, uid, booked) == booked and not owed.entries(hall.store, uid):
            return booked
        return hall.store.transact(lambda tx: balance(tx, uid, hall.clock()))
    except (Damaged, Refusal):
        return None


def _reconciled(tx: Transaction, uid: str, now: float) -> Ledger:
    """The ledger, after booking any edit of the balance by hand and anything owed."""
    try:
        books, due = ledger.load(tx, uid), owed.entries(tx, uid)
        stated = balance_file.read(tx, uid, books.balance)
    except Damaged as error:
        raise Refusal("wallet_frozen", file=error.key) from error
    if due:
        owed.clear(tx, uid)
    if stated != books.balance:
        due = (Entry(at=now, kind="adjustment", amount=stated - books.balance), *due)
    if due:
        for entry in due:
            books = ledger.appended(tx, uid, books, entry)
        _store(tx, uid, books)
    return books


def _store(tx: Transaction, uid: str, books: Ledger) -> None:
    tx.put(ledger.document(uid), books)
    balance_file.write(tx, uid, books.balance)
