"""A player's copy of all that the hall holds about them."""

from datetime import UTC, datetime

from flask import Blueprint, Response, current_app, render_template, request
from flask.sansio.app import App

from game.hall.dossier import writing
from game.hall.people import pestering
from game.hall.settings import for_display
from game.web.context import current_hall, current_uid, required_uid
from game.web.guarding.rate_limits import client_address
from game.web.pages.attachments import attachment

PER_PLAYER, PER_ADDRESS, LIMIT_SECONDS = 5, 40, 3600
"""Each looks through all of the hall's results. A guest can become another at will, but not their address."""

blueprint = Blueprint("own_data", __name__)


def add_part(app: App, name: str, part: writing.Part) -> None:
    app.extensions.setdefault("dossier", {})[name] = part


@blueprint.get("/account/data")
def page() -> str:
    return render_template("hall/public/own-data.html", is_known=current_uid() is not None, most=PER_PLAYER)


@blueprint.get("/account/data/download")
def download() -> Response:
    hall, uid = current_hall(), required_uid()
    if request.method == "GET":
        pestering.count(hall, uid, "dossier", PER_PLAYER, LIMIT_SECONDS)
        pestering.count(hall, client_address(), "dossier/from", PER_ADDRESS, LIMIT_SECONDS)
    now = hall.clock()
    heading = {"hall": for_display(hall.store).name, "made": now, "uid": uid}
    content = writing.write(hall, uid, heading, current_app.extensions.get("dossier", {}))
    return attachment(content, "application/json", f"bande-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.json")
