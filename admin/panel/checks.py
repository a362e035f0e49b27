"""The audit and the search for damaged or missing files. Each reads the whole hall, so it has a screen."""

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from admin import inspection, missing
from admin.panel.display import done
from game.hall.money.audit import audit
from game.matches import rooms
from game.tournaments import documents as tournaments
from game.web.context import current_hall
from game.web.pages.paging import requested_page

blueprint = Blueprint("checks", __name__)


@blueprint.get("/books")
def books() -> str:
    return render_template("admin/books.html", report=audit(current_hall()))


@blueprint.get("/files")
def files() -> str:
    found = inspection.damaged(current_hall())
    page = requested_page(len(found))
    rows = [(error, _screen_of(error.key)) for error in found[page.rows]]
    return render_template("admin/files.html", rows=rows, page=page, gaps=missing.find(current_hall()))


@blueprint.post("/files")
def mend() -> ResponseReturnValue:
    missing.mend(current_hall())
    return done(gettext("What could be mended is mended."), url_for(".files"))


def _screen_of(key: str) -> str | None:
    """Where the admin can deal with it."""
    folder = key.partition("/")[0]
    if folder.isdigit():
        return url_for("admin.player.show", uid=folder)
    if key.startswith(f"{tournaments.LIVE}/"):
        return url_for("admin.tournaments.listing.close", name=tournaments.id_in(key))
    place = inspection.place_in(current_hall(), key)
    if place and place[0].name == rooms.NAME:
        return url_for("admin.rooms.close", room_id=place[1])
    return place and url_for("admin.tables.index")
