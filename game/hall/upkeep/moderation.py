"""What an operator can do to an account. Each is a step of the caller's transaction."""

from contextlib import suppress

from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.money import wallet
from game.hall.money.ledger import Entry
from game.hall.people import accounts
from game.hall.people.push import documents as push
from game.hall.player import Rank
from game.hall.scores import leaderboard, standings
from game.store import Damaged, Transaction


def set_rank(hall: Hall, tx: Transaction, uid: str, rank: Rank) -> None:
    account = replace(accounts.load(tx, uid), rank=rank)
    tx.put(accounts.document(uid), account)
    for game in hall.games:
        game.update_player(tx, account.player)


def adjust_balance(hall: Hall, tx: Transaction, uid: str, amount: int, reason: str) -> None:
    accounts.load(tx, uid)
    wallet.book(tx, uid, Entry(at=hall.clock(), kind="admin", amount=amount, note=reason))


def set_password(tx: Transaction, uid: str, password_hash: str) -> None:
    """Ends the account's sessions."""
    tx.put(accounts.document(uid), accounts.load(tx, uid).with_password(password_hash))
    push.drop_all(tx, uid)


def silence(tx: Transaction, uid: str, until: float | None) -> None:
    """None lifts it."""
    tx.put(accounts.document(uid), replace(accounts.load(tx, uid), silenced_until=until))


def ban(hall: Hall, tx: Transaction, uid: str) -> None:
    """Taking a seat reads the account in its own transaction, so it comes before this or is refused."""
    account = accounts.load(tx, uid)
    hall.dismiss(tx, uid)
    for title in hall.titles():
        leaderboard.update(tx, title, uid, None)
    tx.put(accounts.document(uid), replace(account, banned=True, epoch=account.epoch + 1))
    push.drop_all(tx, uid)


def lift_ban(tx: Transaction, uid: str) -> None:
    tx.put(accounts.document(uid), replace(accounts.load(tx, uid), banned=False))
    with suppress(Damaged):
        for game, standing in standings.by_game(tx, uid).items():
            leaderboard.update(tx, game, uid, standing.merit)
