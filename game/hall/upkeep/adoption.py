"""A guest who registers or logs in keeps all that they had."""

from game.hall.hall import Hall
from game.hall.people import accounts, notices
from game.hall.people.accounts import Account
from game.store import Transaction

PLACE = "adopted"
"""Has a last heartbeat of each former guest, whose other ones no longer stand for anybody."""


def adopt(hall: Hall, guest: str, account: Account) -> None:
    def pass_on(tx: Transaction) -> None:
        player = accounts.still_logged_in(tx, account).player
        for game in hall.games:
            game.adopt(tx, guest, player)
        notices.pass_on(tx, guest, account.uid)

    hall.beat(PLACE, guest)
    hall.store.transact(pass_on)
