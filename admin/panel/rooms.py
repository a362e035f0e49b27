"""Watching a room, and closing one that is damaged."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from admin.actions import perform
from admin.panel.display import done, reading
from game.hall.refusal import Refusal
from game.matches import rooms, saving
from game.web.context import current_hall

# Named after its game, which is how the overview finds it.
blueprint = Blueprint("rooms", __name__, url_prefix="/rooms")


@blueprint.get("/<table_id>/watch")
def watch(table_id: str) -> ResponseReturnValue:
    return redirect(url_for("rooms.page", name=_checked(table_id)))


@blueprint.route("/<room_id>/close", methods=["GET", "POST"])
def close(room_id: str) -> ResponseReturnValue:
    hall = current_hall()
    known = rooms.Rooms(hall)
    name = known.shelf.document(_checked(room_id)).key
    found = reading(lambda: known.shelf.load(hall.store, room_id))
    if request.method != "POST":
        return render_template("admin/close-room.html", name=name, room=found.value)
    kind = known.kind_of(found.value) if found.value else known.kinds[0]
    perform(hall, "room_closed", lambda tx: saving.close(kind, tx, room_id), detail=name)
    for one in known.kinds:
        one.tidy()
    return done(gettext("The room is closed."), url_for("admin.checks.files"))


def _checked(room_id: str) -> str:
    if not rooms.ID.fullmatch(room_id):
        raise Refusal("no_such_room")
    return room_id
