"""A tournament's own page."""

import msgspec
from flask import Blueprint, render_template

from game.tournaments.web.api import status, tournaments

blueprint = Blueprint("tournament", __name__)


@blueprint.get("/tournaments/<name>")
def show(name: str) -> str:
    shown = msgspec.json.decode(msgspec.json.encode(status(tournaments().desk.visit(name))))
    return render_template("tournaments/tournament.html", status=shown)
