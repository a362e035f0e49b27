"""A player's ledger as a file for a spreadsheet."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from flask import Blueprint, Response

from game.hall.money import ledger
from game.hall.money.ledger import Line
from game.hall.people import accounts
from game.web.context import current_hall
from game.web.pages.attachments import Row, spreadsheet

blueprint = Blueprint("ledger", __name__)


@blueprint.get("/players/<number:uid>/ledger.csv")
def download(uid: int) -> Response:
    store = current_hall().store
    account = accounts.load(store, str(uid))
    return spreadsheet(_rows(ledger.lines(store, account.uid)), f"ledger-{account.login}.csv")


def _rows(lines: Iterable[Line]) -> Iterator[Row]:
    yield "time_utc", "kind", "amount", "balance", "game", "note"
    for line in lines:
        when = f"{datetime.fromtimestamp(line.at, UTC):%Y-%m-%d %H:%M:%S}"
        yield when, line.kind, line.amount, line.balance, line.game, line.note
