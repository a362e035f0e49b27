"""Reporting a player from their profile, and the words that all of moderation shares."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from game.hall.people import reporting
from game.hall.people.reporting import Complaint
from game.hall.people.reports import Reason
from game.hall.refusal import Refusal
from game.web import words
from game.web.context import current_hall, required_uid
from game.web.guarding.rate_limits import client_address
from game.web.pages import profile_views
from game.web.pages.account_pages import refused_form
from game.wording import N_

REASONS: dict[Reason, str] = {
    "abuse": N_("Insults or harassment"),
    "spam": N_("Spam"),
    "cheating": N_("Cheating"),
    "name": N_("Offensive name"),
    "other": N_("Something else"),
}
WORDS: words.Words = {
    "silenced": (403, N_("The admin has silenced you until %(until)s.")),
    "name_refused": (422, N_("That name is not allowed in this hall. Choose another.")),
    "same_name": (409, N_("That is the present name.")),
    "no_reason": (422, N_("Choose a reason.")),
    "note_invalid": (422, N_("A note has up to %(most)s characters, and no control characters.")),
    "own_report": (409, N_("You cannot report yourself.")),
    "no_such_message": (404, N_("This message is no longer in the chat.")),
    "no_such_report": (404, N_("This report has been closed, or never existed.")),
    "too_many_reports": (409, N_("%(most)s of your reports are still waiting for the admin.")),
    "reports_full": (409, N_("Too many reports are waiting for the admin. Please try again later.")),
}

blueprint = Blueprint("reports", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(report_reasons=REASONS))


@blueprint.route("/players/<login>/report", methods=["GET", "POST"])
def player(login: str) -> ResponseReturnValue:
    uid, account = required_uid(), profile_views.named(login)
    if uid == account.uid:
        raise Refusal("own_report")
    values = {"login": account.login, "longest": reporting.LONGEST_NOTE}
    if request.method != "POST":
        return render_template("hall/public/report.html", **values)
    try:
        reason = next((one for one in REASONS if one == request.form.get("reason")), None)
        if reason is None:
            raise Refusal("no_reason")
        complaint = Complaint(uid, client_address(), reason, request.form.get("note", ""))
        reporting.of_player(current_hall(), complaint, account, _places(uid))
    except Refusal as refusal:
        return refused_form("hall/public/report.html", refusal, **values)
    flash(gettext("Thank you. The admin has your report."))
    return redirect(url_for("profile.show", login=account.login), 303)


def _places(uid: str) -> list[str]:
    return [place for game in current_hall().games for place in game.chats(uid)]
