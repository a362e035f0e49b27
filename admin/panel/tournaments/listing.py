"""Every tournament under way, and cancelling one whose file is damaged."""

from contextlib import suppress
from functools import partial

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext

from admin.actions import perform
from admin.panel.display import done, reading
from game.hall.refusal import Refusal
from game.store.pace import paced
from game.tournaments import documents, salvage
from game.tournaments.tournaments import Tournaments
from game.web.context import current_hall

blueprint = Blueprint("listing", __name__)


@blueprint.get("")
def index() -> str:
    hall, live, damaged = current_hall(), [], {}
    hall.game(Tournaments).listing()  # It applies what is due, which may announce a next edition.
    for name in paced(map(documents.id_in, hall.store.keys(documents.LIVE))):
        with suppress(Refusal):  # It has ended just now.
            found = reading(partial(documents.load, hall.store, name, (documents.LIVE,)))
            if found.value:
                live.append(found.value)
            else:
                damaged[name] = found.damaged
    live.sort(key=lambda one: (one.state == "open", one.plan.starts_at or one.since))
    return render_template("admin/tournaments/list.html", live=live, damaged=damaged, title_of=hall.title_of)


@blueprint.route("/<name>/close", methods=["GET", "POST"])
def close(name: str) -> ResponseReturnValue:
    hall = current_hall()
    if not salvage.is_damaged(hall.store, name):
        return done(gettext("No such tournament has a damaged file."), url_for(".index"))
    if request.method != "POST":
        return render_template("admin/tournaments/close.html", file=documents.live(name).key)
    with suppress(Refusal):  # A second click has overtaken this one.
        perform(hall, "tournament_cancelled", partial(salvage.cancel_damaged, hall, name), detail=name)
    hall.game(Tournaments).tidy()
    return done(gettext("The tournament is cancelled, and its entry fees have gone back."), url_for(".index"))
