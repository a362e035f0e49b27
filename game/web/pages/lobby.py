"""The front page and its feed."""

import msgspec
from flask import Blueprint, Response, current_app, make_response, render_template, url_for

from game.hall.lobby import Listing
from game.hall.refusal import Refusal
from game.hall.settings import for_display
from game.hall.upkeep import sweeper
from game.web.assets import asset
from game.web.context import current_hall
from game.web.json_io import reply
from game.web.pages import me
from game.web.pages.sections import HALL
from game.web.polling.replies import poll_reply

blueprint = Blueprint("lobby", __name__)


class OwnGames(msgspec.Struct):
    games: list[me.GameView]


class Health(msgspec.Struct):
    ok: bool


@blueprint.get("/")
def index() -> Response:
    hall, own = current_hall(), me.status()
    sections = [game.name for game in hall.games if game.has_section]
    has_news = any((own.games, own.challenges, own.tournaments, own.notices))
    page = render_template(
        "hall/lobby.html",
        games=[game.name for game in hall.games],
        sections=sections,
        section_styles=[f"{name}/lobby" for name in sections],
        game_scripts=dict.fromkeys(f"{game.listed_as}/lobby" for game in hall.in_lobby()),
        news=msgspec.to_builtins(own) if has_news else None,
    )
    response = make_response(page)
    # Where no sweeper runs, this is what clears away expired sessions and counts.
    response.call_on_close(lambda: sweeper.attempt(sweeper.tidy, hall))
    return response


@blueprint.get("/api/lobby/get_status")
@HALL.plus(gives=Listing)
def get_status() -> Response:
    """Poll what is on in every game.

    A poll with `since` shows the player to the admin as online.
    """
    return poll_reply(current_app.extensions["lobby"].listing())


@blueprint.get("/api/lobby/mine")
@HALL.plus(gives=OwnGames)
def mine() -> Response:
    """List one's own games under way."""
    return reply(OwnGames(me.status().games))


@blueprint.get("/app.webmanifest")
def manifest() -> Response:
    """What a phone needs to put the hall on its home screen."""
    icons = [
        {"src": asset(f"hall/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    colours = dict.fromkeys(("background_color", "theme_color"), "#0e1412")
    name, home = for_display(current_hall().store).name, url_for(".index")
    response = reply({"name": name, "start_url": home, "display": "standalone", "icons": icons, **colours})
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/healthz")
@HALL.plus(gives=Health, refuses="unavailable")
def health() -> Response:
    """Check that the hall can accept a move."""
    if not current_hall().uptime.is_running():
        raise Refusal("unavailable")
    return reply(Health(ok=True))
