"""The list of refused names."""

from itertools import islice

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from admin.actions import perform
from admin.panel.display import done, reading
from game.hall.people import accounts, refused_names
from game.store.pace import paced
from game.web.context import current_hall

MOST_SHOWN = 50

blueprint = Blueprint("names", __name__)


@blueprint.route("/refused-names", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    hall, error = current_hall(), None
    stored = reading(lambda: hall.store.get(refused_names.DOCUMENT) or ())
    entries = stored.value or ()
    typed = "\n".join(entries)
    if request.method == "POST":
        typed = request.form.get("names", "")
        wanted = tuple(dict.fromkeys(filter(None, (" ".join(line.split()) for line in typed.splitlines()))))
        if not (error := _fault(wanted)):
            perform(hall, "names_changed", lambda tx: tx.put(refused_names.DOCUMENT, wanted))
            return done(gettext("The list is saved."), url_for(".edit"))
    logins = paced(accounts.logins(hall.store) if entries else [])
    bearers = list(islice((login for login in logins if refused_names.refuses(entries, login)), MOST_SHOWN))
    page = render_template(
        "admin/conduct/names.html", typed=typed, error=error, damaged=stored.damaged, bearers=bearers
    )
    return page, 422 if error else 200


def _fault(entries: tuple[str, ...]) -> str | None:
    if len(entries) > refused_names.MOST:
        return str(gettext("The list holds up to %(most)s names.", most=refused_names.MOST))
    if wrong := next((entry for entry in entries if not refused_names.is_entry(entry)), None):
        return str(
            gettext(
                "“%(text)s” will not do. A line has up to %(most)s visible characters, with a letter or "
                "digit, and a * only at its ends.",
                text=wrong[:40],
                most=refused_names.LONGEST,
            )
        )
    return None
