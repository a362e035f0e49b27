"""The reports that wait, and closing one."""

from contextlib import suppress
from functools import partial

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from admin.actions import perform
from admin.panel.display import Reading, done, reading
from game.hall.people import reports
from game.hall.people.reports import Id, Report
from game.hall.refusal import Refusal
from game.store import Document, Transaction
from game.store.pace import paced
from game.web.context import current_hall
from game.web.pages.paging import requested_page
from game.wording import N_

PHRASES = {
    "hello": N_("Hello!"),
    "good_luck": N_("Good luck!"),
    "nice": N_("Nice one!"),
    "close": N_("So close!"),
    "oops": N_("Oops"),
    "thanks": N_("Thanks"),
    "good_game": N_("Good game"),
    "again": N_("One more?"),
}

blueprint = Blueprint("queue", __name__, url_prefix="/reports")


@blueprint.get("")
def index() -> str:
    rows = waiting()
    page = requested_page(len(rows))
    return render_template("admin/conduct/reports.html", rows=rows, page=page)


@blueprint.get("/<name>")
def show(name: str) -> str:
    report_id = _id(name)
    found = _read(report_id)
    if not (found.value or found.damaged):
        raise Refusal("no_such_report")
    return render_template("admin/conduct/report.html", id=report_id, found=found, phrases=PHRASES)


@blueprint.post("/<name>/close")
def close(name: str) -> ResponseReturnValue:
    report_id = _id(name)
    document = Document(reports.document(report_id).key, bytes)

    def remove(tx: Transaction) -> None:
        if tx.get(document) is None:
            raise Refusal("no_such_report")
        tx.delete(document)

    with suppress(Refusal):  # Closed in another tab, and logged there.
        perform(current_hall(), "report_closed", remove, report_id.about)
    return done(gettext("The report is closed."), url_for(".index"))


def waiting(about: str | None = None) -> list[tuple[Id, Reading[Report | None]]]:
    """Oldest first."""
    ids = (one for one in reports.ids(current_hall().store) if about in (None, one.about))
    rows = ((one, _read(one)) for one in paced(ids))
    return sorted(
        (row for row in rows if any(row[1])), key=lambda row: row[1].value.at if row[1].value else 0
    )


def _read(report_id: Id) -> Reading[Report | None]:
    # A transaction that is never committed leaves the store's cache to those who play.
    return reading(partial(Transaction(current_hall().store.read).get, reports.document(report_id)))


def _id(name: str) -> Id:
    if report_id := reports.parsed(name):
        return report_id
    raise Refusal("no_such_report")
