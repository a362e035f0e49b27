"""Deleting an account. Its ledger stays, without name or notes, since the other players' books need it."""

from contextlib import suppress

from game.hall.hall import Hall
from game.hall.money import ledger, wallet
from game.hall.people import accounts, notices, renaming, reports
from game.hall.people.accounts import Account
from game.hall.people.push import documents as push
from game.hall.scores import history, leaderboard, ranking, standings
from game.store import Damaged, Transaction
from game.store.pace import paced


def delete(hall: Hall, tx: Transaction, uid: str) -> None:
    logins = _logins(hall, tx, uid)
    hall.dismiss(tx, uid)
    for game in hall.games:
        game.forget(tx, uid)
    reports.forget(hall.store, tx, uid)
    renaming.forget(hall.store, tx, uid)
    ranking.take_back(tx, uid, hall.clock())
    for title in hall.titles():
        leaderboard.update(tx, title, uid, None)
    history.remove(hall.store, tx, uid)
    push.drop_all(tx, uid)
    tx.delete(standings.document(uid))
    tx.delete(notices.document(uid))
    # A damaged ledger stays as it is, for the audit to name. It must not keep anyone from leaving.
    with suppress(Damaged):
        wallet.close(tx, uid, hall.clock())
    with suppress(Damaged):
        ledger.remove_notes(hall.store, tx, uid)
    tx.delete(accounts.document(uid))
    for login in logins:
        tx.delete(accounts.login_document(login))


def delete_own(hall: Hall, account: Account, password: str) -> None:
    accounts.confirm(account, password)
    hall.store.transact(lambda tx: delete(hall, tx, accounts.still_logged_in(tx, account).uid))


def _logins(hall: Hall, tx: Transaction, uid: str) -> list[str]:
    """A damaged account cannot say what it is called, so then every login is looked at."""

    def leads_here(login: str) -> bool:
        with suppress(Damaged):
            return hall.store.get(accounts.login_document(login)) == uid
        return False

    try:
        login = accounts.load(tx, uid).login
    except Damaged:
        return list(filter(leads_here, paced(accounts.logins(hall.store))))
    with suppress(Damaged):
        if tx.get(accounts.login_document(login)) != uid:
            return []  # Its file was lost, and the name may be another's by now.
    return [login]
