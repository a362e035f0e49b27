"""An account under a new name. Its earlier ones stay its own: they log it in, and nobody else gets them."""

from contextlib import suppress

from msgspec.structs import replace

from game.hall.hall import Hall
from game.hall.people import accounts, notices, refused_names
from game.hall.people.accounts import Account
from game.hall.people.notices import Notice
from game.hall.refusal import Refusal
from game.store import Damaged, Document, Store, Transaction
from game.store.pace import paced

_PAGE = "/account"


def rename(hall: Hall, tx: Transaction, uid: str, login: str) -> None:
    account = accounts.load(tx, uid)
    if not accounts.LOGIN.fullmatch(login):
        raise Refusal("login_invalid", hint="")
    if login == account.login:
        raise Refusal("same_name")
    if accounts.holder(tx, login) not in (None, uid):
        raise Refusal("login_taken")
    refused_names.check(tx, login)
    # If its pointer was lost, the old name may be another's by now.
    if login.lower() != account.login.lower() and accounts.holder(tx, account.login) in (None, uid):
        tx.delete(accounts.login_document(account.login))
        tx.put(accounts.former_login_document(account.login), uid)
    tx.delete(accounts.former_login_document(login))
    tx.put(accounts.login_document(login), uid)
    renamed = replace(account, login=login)
    tx.put(accounts.document(uid), renamed)
    for game in hall.games:
        game.update_player(tx, renamed.player)
    _tell(hall, tx, renamed)


def remind(hall: Hall, account: Account, typed: str) -> None:
    """Whoever logs in under an earlier name may have been away for longer than a notice lasts."""
    if accounts.plainly_spelled(typed).lower() != account.login.lower():
        hall.store.transact(lambda tx: _tell(hall, tx, accounts.still_logged_in(tx, account)))


def former_logins(store: Store, uid: str) -> list[str]:
    """In lower case. It looks at those of the whole hall."""
    found = []
    for key in paced(store.keys(accounts.FORMER_LOGINS)):
        with suppress(Damaged):
            if store.get(Document(key, str)) == uid:
                found.append(key.partition("/")[2].removesuffix(".json"))
    return sorted(found)


def forget(store: Store, tx: Transaction, uid: str) -> None:
    for login in former_logins(store, uid):
        tx.delete(accounts.former_login_document(login))


def _tell(hall: Hall, tx: Transaction, account: Account) -> None:
    notices.withdraw(tx, account.uid, "renamed", _PAGE)
    notices.add(
        tx, account.uid, Notice(at=hall.clock(), kind="renamed", page=_PAGE, opponents=(account.player,))
    )
