"""The list of players. It searches the logins' keys, and reads only the accounts on the page shown."""

import unicodedata
from typing import NamedTuple

from flask import Blueprint, render_template, request

from admin.panel.display import Reading, reading
from game.hall.money import wallet
from game.hall.people import accounts
from game.hall.people.accounts import Account
from game.hall.refusal import Refusal
from game.store import Damaged
from game.web.context import current_hall
from game.web.pages.paging import requested_page
from game.wording import Wording

MAX_SEARCH = 100

blueprint = Blueprint("players", __name__)


class Row(NamedTuple):
    account: Account
    balance: Reading[int]


@blueprint.get("/players")
def index() -> str:
    typed = request.args.get("q", "")
    if len(typed) > MAX_SEARCH:
        raise Refusal(
            "bad_request", cause=Wording("`q` may have at most %(most)s characters", most=MAX_SEARCH)
        )
    wanted = unicodedata.normalize("NFKC", typed).strip().lower()
    found = [login for login in accounts.logins(current_hall().store) if wanted in login]
    found.sort(key=lambda login: not login.startswith(wanted))
    page = requested_page(len(found))
    rows = {login: _row(login) for login in found[page.rows]}
    return render_template("admin/players.html", rows=rows, page=page, total=len(found), typed=typed)


def balance_of(uid: str) -> Reading[int]:
    """For a frozen wallet, the file that froze it."""
    hall = current_hall()
    balance = wallet.current_balance(hall, uid)
    if balance is not None:
        return Reading(balance)
    try:
        return Reading(hall.store.transact(lambda tx: wallet.balance(tx, uid, hall.clock())))
    except Refusal as frozen:
        return Reading(None, str(frozen.details["file"]))


def _row(login: str) -> Reading[Row]:
    def read() -> Row:
        store, pointer = current_hall().store, accounts.login_document(login)
        uid = store.get(pointer)
        if not (uid and uid.isascii() and uid.isdigit()):
            raise Damaged(pointer.key, Wording("it holds no uid"))
        account = store.get(accounts.document(uid))
        if account is None:
            raise Damaged(accounts.document(uid).key, Wording("it is missing"))
        return Row(account, balance_of(uid))

    return reading(read)
