"""A player's ledger, by the page and as a download."""

from flask import Blueprint, Response

from admin import ledger_csv
from admin.panel.paging import Page, requested_page
from game.hall import accounts, ledger
from game.hall.ledger import Line
from game.web.context import current_hall
from game.web.language import current_language

blueprint = Blueprint("ledger", __name__)


def lines_shown(uid: str) -> tuple[Page, list[Line]]:
    store = current_hall().store
    books = ledger.load(store, uid)
    page = requested_page(books.length)
    return page, ledger.newest(store, uid, books, page.rows)


@blueprint.get("/players/<number:uid>/ledger.csv")
def download(uid: int) -> Response:
    store = current_hall().store
    account = accounts.load(store, str(uid))
    # Where the comma is the decimal mark, spreadsheets expect semicolons.
    separator = ";" if current_language() == "de" else ","
    response = Response(ledger_csv.export(ledger.lines(store, account.uid), separator), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=f"ledger-{account.login}.csv")
    return response
