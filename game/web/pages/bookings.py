"""A ledger by the page, for its owner and for the admin."""

from msgspec.structs import replace

from game.hall.money import ledger
from game.hall.money.ledger import Line
from game.web.context import current_hall
from game.web.pages.paging import ROWS, Page, requested_page
from game.wording import N_

OWN_ROWS = 10

NAMES: dict[ledger.Kind, str] = {
    "grant": N_("Starting balance"),
    "stake": N_("Stake"),
    "win": N_("Win"),
    "refund": N_("Refund"),
    "adjustment": N_("Edited by hand"),
    "admin": N_("Changed by the admin"),
    "top_up": N_("Daily top-up"),
    "closing": N_("Account deleted"),
}


def lines_shown(uid: str, size: int = ROWS) -> tuple[Page, list[Line]]:
    store = current_hall().store
    books = ledger.load(store, uid)
    page = requested_page(books.length, size)
    return page, ledger.newest(store, uid, books, page.rows)


def own_lines(uid: str) -> tuple[Page, list[Line]]:
    """The admin's notes are for the admin."""
    page, lines = lines_shown(uid, OWN_ROWS)
    return page, [replace(line, note=None) for line in lines]
