"""Every damaged file in the hall. It reads them all, so it is a screen of its own."""

from flask import Blueprint, render_template, url_for

from admin import inspection
from game.pool import tables
from game.rooms import documents
from game.web.context import current_hall
from game.web.pages.paging import requested_page

blueprint = Blueprint("files", __name__)


@blueprint.get("/files")
def check() -> str:
    found = inspection.damaged(current_hall().store)
    page = requested_page(len(found))
    rows = [(error, _screen_of(error.key)) for error in found[page.rows]]
    return render_template("admin/files.html", rows=rows, page=page)


def _screen_of(key: str) -> str | None:
    """Where the admin can deal with it."""
    folder = key.partition("/")[0]
    if folder.isdigit():
        return url_for("admin.player.show", uid=folder)
    if room := documents.KEY.fullmatch(key):
        return url_for("admin.rooms.close", room_id=room[1])
    return url_for("admin.tables.index") if tables.KEY.fullmatch(key) else None
