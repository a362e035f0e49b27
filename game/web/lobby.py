"""The front page and its feed."""

from flask import Blueprint, Response, current_app, make_response, render_template

from game.hall import sweeper
from game.web.context import current_hall
from game.web.json_io import reply
from game.web.polling import poll_reply

blueprint = Blueprint("lobby", __name__)


@blueprint.get("/")
def index() -> Response:
    hall = current_hall()
    response = make_response(render_template("hall/lobby.html", games=[game.name for game in hall.games]))
    # Where no sweeper runs, this is what clears away expired sessions and counts.
    response.call_on_close(lambda: sweeper.attempt(sweeper.tidy, hall))
    return response


@blueprint.get("/api/lobby/get_status")
def get_status() -> Response:
    return poll_reply(current_app.extensions["lobby"].listing())


@blueprint.get("/healthz")
def health() -> Response:
    return reply({"ok": True})
