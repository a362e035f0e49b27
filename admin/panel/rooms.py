"""Watching a room, and closing one that is damaged."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from admin.actions import perform
from admin.panel.display import done, reading
from game.hall.refusal import Refusal
from game.rooms import addresses, documents, management, orphans
from game.web.context import current_hall

# Named after its game, which is how the overview finds it.
blueprint = Blueprint("rooms", __name__, url_prefix="/rooms")


@blueprint.get("/<table_id>/watch")
def watch(table_id: str) -> ResponseReturnValue:
    return redirect(url_for("rooms.page", name=_checked(table_id)))


@blueprint.route("/<room_id>/close", methods=["GET", "POST"])
def close(room_id: str) -> ResponseReturnValue:
    hall, name = current_hall(), documents.document(_checked(room_id)).key
    found = reading(lambda: documents.load(hall.store, room_id))
    if request.method != "POST":
        return render_template("admin/close-room.html", name=name, room=found.value)
    perform(hall, "room_closed", lambda tx: management.close(hall, tx, room_id), detail=name)
    orphans.remove(hall.store)
    return done(gettext("The room is closed."), url_for("admin.files.check"))


def _checked(room_id: str) -> str:
    if not addresses.is_id(room_id):
        raise Refusal("no_such_room")
    return room_id
