"""A link with which one player sets a new password."""

from flask import Blueprint, Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from admin.actions import perform
from game.hall.people import accounts, recovery
from game.hall.refusal import Refusal
from game.web import reach
from game.web.context import current_hall
from game.web.pages import qr, shown_once

blueprint = Blueprint("reset_link", __name__, url_prefix="/players/<number:uid>/reset-link")


@blueprint.post("")
def make(uid: int) -> ResponseReturnValue:
    hall, (secret, ticket) = current_hall(), shown_once.make()
    perform(
        hall, "reset_link_made", lambda tx: recovery.set_link(tx, str(uid), secret, hall.clock()), str(uid)
    )
    return redirect(url_for(".show", uid=uid, made=ticket), 303)


@blueprint.get("")
def show(uid: int) -> ResponseReturnValue:
    if (link := _link(uid)) is None:
        return redirect(url_for("admin.player.show", uid=uid))
    return render_template(
        "admin/reset-link.html", account=accounts.load(current_hall().store, str(uid)), link=link
    )


@blueprint.get("/qr.svg")
def qr_code(uid: int) -> Response:
    if (link := _link(uid)) is None:
        raise Refusal("not_found")
    return qr.picture_of(link)


def _link(uid: int) -> str | None:
    """None once it has been used or replaced, and in any other session than the one that made it."""
    hall, secret = current_hall(), shown_once.asked_for()
    if not recovery.is_link(accounts.load(hall.store, str(uid)), secret, hall.clock()):
        return None
    return reach.link("recovery.reset", uid=uid, secret=secret)
