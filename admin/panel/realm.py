"""The time zone and the length of the realm's day."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext, lazy_gettext
from wtforms import Form

from admin.actions import perform
from admin.panel.display import done, reading
from admin.panel.fields import Number, Text, accepted, posted, status
from game.realm import calendar, documents
from game.realm.calendar import Calendar
from game.store import Damaged, Transaction
from game.web.context import current_hall

blueprint = Blueprint("realm", __name__)


class Zone(Text):
    def parse(self, text: str) -> str:
        name = calendar.zone_as_typed(super().parse(text))
        if name is None:
            raise ValueError(gettext("There is no such time zone."))
        return name


class DaysForm(Form):
    zone = Zone(
        lazy_gettext("The hall’s time zone"),
        most=60,
        description=lazy_gettext("Such as Europe/Berlin. A day begins at midnight there."),
    )
    minutes = Number(
        lazy_gettext("Minutes in a day"),
        least=1,
        most=calendar.WHOLE_DAY,
        description=lazy_gettext("1440 is a calendar day. Fewer make a fast world."),
    )


@blueprint.route("/realm-days", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    hall = current_hall()
    stored = reading(lambda: calendar.load(hall.store))
    form = DaysForm(posted(), obj=(stored.value or Calendar()).current)
    if not accepted(form):
        return render_template("admin/realm-days.html", form=form, damaged=stored.damaged), status(form)

    def change(tx: Transaction) -> None:
        zone, minutes, now = form.data["zone"], form.data["minutes"], hall.clock()
        try:
            chosen = calendar.load(tx).changed(zone, minutes, now)
        except Damaged:
            reached = (realm.day for realm in documents.everywhere(hall.store))
            today = max(reached, default=Calendar().day_at(now))
            chosen = Calendar((calendar.era_from(today, zone, minutes, now),))
        tx.put(calendar.CALENDAR, chosen)

    perform(hall, "settings_changed", change)
    return done(gettext("The settings are saved."), url_for(".edit"))
