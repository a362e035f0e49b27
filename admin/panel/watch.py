"""A pool table, live. It never asks which player this browser is, so it is nobody's heartbeat."""

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from admin.panel import access
from game.hall.refusal import Refusal
from game.matches import attendance
from game.matches.service import visit
from game.matches.views import Viewer
from game.pool import view
from game.pool.routes import current_pool
from game.web import words
from game.web.json_io import reply
from game.web.matches import talk
from game.web.polling.replies import poll_reply

# Named after its game, which is how the overview finds it.
blueprint = Blueprint("pool", __name__, url_prefix="/tables")


@blueprint.get("/<number:table_id>/watch")
def watch(table_id: int) -> str:
    return render_template("admin/watch.html", table=_status(table_id))


@blueprint.get("/<number:table_id>/get_status")
def get_status(table_id: int) -> Response:
    return poll_reply(_status(table_id))


@blueprint.get("/<number:table_id>/chat")
def read_chat(table_id: int) -> Response:
    pool = current_pool()
    return talk.read(talk.at_place(pool, visit(pool, table_id)))


@blueprint.errorhandler(Refusal)
def _refused(refusal: Refusal) -> ResponseReturnValue:
    """The page can say why its feed has ended only if it is told in JSON."""
    if request.endpoint == "admin.pool.watch":
        return access.refused(refusal)
    status, message = words.explain(refusal)
    return reply({"error": refusal.code, "message": message}, status)


def _status(table_id: int) -> view.Status:
    pool = current_pool()
    table = visit(pool, table_id)
    here = attendance.take(pool, table)
    return pool.status(table, Viewer(), pool.live_state(table, here), here.now)
