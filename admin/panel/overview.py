"""What is going on in the hall, and the two logs in full."""

from typing import Any

from flask import Blueprint, current_app, render_template, url_for
from flask_babel import gettext

from admin.actions import LOG
from admin.panel import backup, setup
from admin.panel.display import reading
from game.hall.hall import Overview
from game.hall.live import online, uptime
from game.hall.people import accounts, reports
from game.mace import beacon
from game.pool.rejections import REJECTIONS
from game.realm import service as realm
from game.store.series.logbook import Logbook
from game.tournaments import documents as tournaments
from game.web.context import current_hall
from game.web.pages.paging import requested_page

ONLINE_SECONDS = 90
"""A browser lets a tab in the background poll only once a minute."""

blueprint = Blueprint("overview", __name__)


@blueprint.get("/")
def index() -> str:
    hall = current_hall()
    rooms = [(game.listed_as, room) for game in hall.games for room in game.overviews()]
    names = {room.place: gettext(room.name) if room.translate else room.name for _, room in rooms}
    names[realm.PLACE] = gettext("The Realm")
    heard = hall.presence.since(hall.uptime.read().ago(ONLINE_SECONDS))
    beats = [beat for beat in heard if beat.place not in (uptime.PLACE, beacon.PLACE, online.ARRIVALS)]
    # Someone at a table may have the lobby open as well.
    places = {beat.uid: names.get(beat.place) for beat in sorted(beats, key=lambda beat: beat.place in names)}
    fees = sum(one.pot for one in tournaments.everywhere(hall.store, tournaments.LIVE))
    return render_template(
        "admin/overview.html",
        online=list(places.items()),
        running=[(room, _watch_address(game, room)) for game, room in rooms if room.playing],
        names=names,
        problems=list(setup.problems()),
        pots=sum(room.pot for _, room in rooms) + fees,
        under_way=len(hall.store.keys(tournaments.LIVE)),
        registered=len(accounts.logins(hall.store)),
        reports=len(reports.ids(hall.store)),
        rejections=reading(lambda: REJECTIONS.entries(hall.store)),
        actions=reading(lambda: LOG.entries(hall.store)),
        **backup.overview_values(),
    )


@blueprint.get("/log")
def log() -> str:
    return _paged("admin/log.html", LOG)


@blueprint.get("/rejected")
def rejected() -> str:
    return _paged("admin/rejected.html", REJECTIONS)


def _watch_address(game: str, room: Overview) -> str | None:
    """None for a game that takes no spectators."""
    endpoint = f"admin.{game}.watch"
    return url_for(endpoint, table_id=room.id) if endpoint in current_app.view_functions else None


def _paged(template: str, logbook: Logbook[Any]) -> str:
    entries = reading(lambda: logbook.entries(current_hall().store))
    return render_template(template, entries=entries, page=requested_page(len(entries.value or ())))
