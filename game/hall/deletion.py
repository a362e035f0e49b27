"""Deleting an account. Its ledger stays, without name or notes, since the other players' books need it."""

from contextlib import suppress

from game.hall import accounts, history, leaderboard, ledger, standings, wallet
from game.hall.accounts import Account
from game.hall.hall import Hall
from game.store import Damaged, Transaction


def delete(hall: Hall, tx: Transaction, uid: str) -> None:
    account = accounts.load(tx, uid)
    for game in hall.games:
        game.dismiss(tx, uid)
        game.forget(tx, uid)
        leaderboard.update(tx, game.name, uid, None)
    history.remove(hall.store, tx, uid)
    tx.delete(standings.document(uid))
    # A damaged ledger stays as it is, for the audit to name. It must not keep anyone from leaving.
    with suppress(Damaged):
        wallet.close(tx, uid, hall.clock())
    with suppress(Damaged):
        ledger.remove_notes(hall.store, tx, uid)
    tx.delete(accounts.document(uid))
    tx.delete(accounts.login_document(account.login))


def delete_own(hall: Hall, account: Account, password: str) -> None:
    accounts.confirm(account, password)
    hall.store.transact(lambda tx: delete(hall, tx, accounts.still_logged_in(tx, account).uid))
