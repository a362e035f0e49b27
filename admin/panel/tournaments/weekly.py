"""Making a tournament recur every week, and stopping that."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, lazy_gettext
from wtforms import Form

from admin.actions import LOG, Action
from admin.panel.display import done, reading
from admin.panel.fields import accepted, posted, status
from admin.panel.realm import Zone
from game.hall.live.moment import Now
from game.realm import calendar
from game.store import Transaction
from game.tournaments import organising
from game.tournaments.rules.state import Tournament
from game.tournaments.tournaments import Tournaments
from game.web.context import current_hall

blueprint = Blueprint("weekly", __name__)


class WeeklyForm(Form):
    zone = Zone(
        lazy_gettext("Time zone"),
        most=60,
        description=lazy_gettext("Such as Europe/Berlin. It keeps its time there, summer and winter."),
    )


@blueprint.route("/<name>/weekly", methods=["GET", "POST"])
def edit(name: str) -> ResponseReturnValue:
    hall = current_hall()
    tournament = hall.game(Tournaments).desk.visit(name)
    halls_own = (reading(lambda: calendar.load(hall.store)).value or calendar.Calendar()).current
    # The default of UTC would look like an answer, and move the evening by an hour twice a year.
    form = WeeklyForm(posted(), obj=tournament.weekly or (None if halls_own.zone == "UTC" else halls_own))
    if not accepted(form):
        return render_template("admin/tournaments/weekly.html", form=form, tournament=tournament), status(
            form
        )
    _set_zone(name, form.data["zone"])
    return done(gettext("It recurs every week now."), url_for("admin.tournaments.listing.index"))


@blueprint.post("/<name>/stop")
def stop(name: str) -> ResponseReturnValue:
    _set_zone(name, None)
    return done(gettext("This edition is the last."), url_for("admin.tournaments.listing.index"))


def _set_zone(name: str, zone: str | None) -> None:
    def action(tx: Transaction, before: Tournament, now: Now) -> Tournament:
        is_second_click = before.weekly is not None and before.weekly.zone == zone
        after = before if is_second_click else organising.recur(before, zone)
        if after != before:
            LOG.add(tx, Action(now.at, "tournament_recurs" if zone else "tournament_stopped", detail=name))
        return after

    current_hall().game(Tournaments).desk.change(name, action)
