"""From a six-digit code to its game: the box, the link and its QR code."""

from flask import Blueprint, Response, redirect, render_template, request
from flask.typing import ResponseReturnValue

from game.hall import codes
from game.hall.codes import Destination
from game.hall.refusal import Refusal
from game.web import reach, words
from game.web.context import current_hall
from game.web.contract import Parameter
from game.web.guarding.guesses import guessing
from game.web.json_io import reply
from game.web.pages import qr
from game.web.pages.sections import HALL

blueprint = Blueprint("join", __name__)


@blueprint.get("/join")
@blueprint.get("/join/<code>")
def join(code: str | None = None) -> ResponseReturnValue:
    typed = code or request.args.get("code")
    if typed is None:
        return render_template("hall/join.html")
    try:
        destination = _page_of(typed)
    except Refusal as refusal:
        if refusal.code == "too_many":
            raise
        status, message = words.explain(refusal)
        return render_template("hall/join.html", error=message, typed=typed[:40]), status
    return redirect(f"{request.script_root}/{destination.game}/{destination.room}")


@blueprint.get("/join/<code>/qr.svg")
def qr_code(code: str) -> Response:
    """Drawn for any code, so that it tells nobody which ones exist."""
    return qr.picture_of(reach.link(".join", code=codes.as_typed(code)))


@blueprint.get("/api/codes/<code>")
@HALL.plus(gives=Destination, refuses="code_invalid no_such_code", code=Parameter("Six digits, as typed."))
def destination(code: str) -> Response:
    """Find the game that a code leads to.

    A wrong code counts against `BANDE_LIMIT_CODES`.
    """
    return reply(_page_of(code))


def _page_of(typed: str) -> Destination:
    found = look_up(typed)
    return Destination(found.game, codes.as_typed(typed)) if found.by_code else found


def look_up(typed: str) -> Destination:
    code = codes.as_typed(typed)
    with guessing("codes", "codes"):
        return codes.find(current_hall().store, code)
