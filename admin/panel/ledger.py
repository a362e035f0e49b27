"""A player's ledger as a download."""

from flask import Blueprint, Response

from admin import ledger_csv
from game.hall.money import ledger
from game.hall.people import accounts
from game.web.context import current_hall
from game.web.language import current_language

blueprint = Blueprint("ledger", __name__)


@blueprint.get("/players/<number:uid>/ledger.csv")
def download(uid: int) -> Response:
    store = current_hall().store
    account = accounts.load(store, str(uid))
    # Where the comma is the decimal mark, spreadsheets expect semicolons.
    separator = ";" if current_language() == "de" else ","
    response = Response(ledger_csv.export(ledger.lines(store, account.uid), separator), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=f"ledger-{account.login}.csv")
    return response
