"""A player's ledger as a file for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from flask import Blueprint, Response

from game.hall.money import ledger
from game.hall.money.ledger import Line
from game.hall.people import accounts
from game.web.context import current_hall
from game.web.language import current_language

# Also after either separator: a spreadsheet that expects the other one would begin a cell there.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=["\s]*[=+\-@＝＋－＠])""")

blueprint = Blueprint("ledger", __name__)


@blueprint.get("/players/<number:uid>/ledger.csv")
def download(uid: int) -> Response:
    store = current_hall().store
    account = accounts.load(store, str(uid))
    # Where the comma is the decimal mark, spreadsheets expect semicolons.
    separator = ";" if current_language() == "de" else ","
    response = Response(_as_csv(ledger.lines(store, account.uid), separator), mimetype="text/csv")
    response.headers.set("Content-Disposition", "attachment", filename=f"ledger-{account.login}.csv")
    return response


def _as_csv(lines: Iterable[Line], separator: str) -> bytes:
    """With a BOM, without which Excel misreads umlauts."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(["time_utc", "kind", "amount", "balance", "game", "note"])
    for line in lines:
        when = f"{datetime.fromtimestamp(line.at, UTC):%Y-%m-%d %H:%M:%S}"
        writer.writerow([when, line.kind, line.amount, line.balance, _inert(line.game), _inert(line.note)])
    return text.getvalue().encode("utf-8-sig")


def _inert(text: str | None) -> str:
    return _FORMULA.sub(r"\1'", text or "")
