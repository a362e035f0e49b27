"""The front page and its feed."""

from flask import Blueprint, Response, current_app, render_template

from game.web.context import current_hall
from game.web.json_io import reply
from game.web.polling import poll_reply

blueprint = Blueprint("lobby", __name__)


@blueprint.get("/")
def index() -> str:
    return render_template("hall/lobby.html", games=[game.name for game in current_hall().games])


@blueprint.get("/api/lobby/get_status")
def get_status() -> Response:
    return poll_reply(current_app.extensions["lobby"].listing())


@blueprint.get("/healthz")
def health() -> Response:
    return reply({"ok": True})
