"""The career's page, its part of a profile, and their API."""

from contextlib import suppress

from flask import Blueprint, Response, render_template, request
from msgspec import Struct

from game.hall.player import Player
from game.hall.upkeep.sweeper import attempt
from game.pool.career import service, stored, view
from game.pool.career.achievements import ACHIEVEMENTS, Part
from game.pool.career.stored import Look
from game.pool.career.view import CareerView
from game.pool.training import routes as training
from game.store import Damaged, StoreError
from game.web import words
from game.web.context import current_hall, current_uid, ensure_player, required_uid
from game.web.json_io import Nothing, body, reply
from game.web.pages import profile_views
from game.web.pages.sections import OF_PLAYER, PLAYERS
from game.wording import N_

WORDS: words.Words = {
    "no_such_look": (422, N_("There is no such cue or cloth.")),
    "look_locked": (403, N_("That is still locked. %(task)s")),
}

blueprint = Blueprint("career", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))
blueprint.record_once(lambda setup: setup.app.jinja_env.globals.update(ACHIEVEMENTS=ACHIEVEMENTS))


class Choice(Struct):
    """Each is an achievement's `reward`, or `house`."""

    cue: str | None = None
    cloth: str | None = None


@blueprint.app_template_global()
def own_look() -> Look:
    with suppress(StoreError):
        if uid := current_uid():
            return stored.look(current_hall().store, uid)
    return Look()


@blueprint.app_template_global()
def career_of(login: str) -> CareerView | str:
    """Or the name of its damaged file, which takes no profile down."""
    try:
        return view.of_player(current_hall().store, profile_views.named(login).uid)
    except Damaged as error:
        return error.key


@blueprint.after_app_request
def award_for_training(response: Response) -> Response:
    """The try has been stored, so its reply stands. What is not awarded now will be after the next."""
    is_try = request.blueprint == training.blueprint.name and request.method == "POST"
    if is_try and response.status_code == 200 and (uid := current_uid()):
        hall = current_hall()
        attempt(hall.store.transact, lambda tx: service.award(tx, uid, hall.clock()))
    return response


@blueprint.get(service.PAGE)
def page() -> str:
    return render_template(
        "pool/career/page.html", career=view.of_player(current_hall().store, current_uid())
    )


@blueprint.get("/api/pool/career")
@PLAYERS.plus(gives=CareerView)
def get_own() -> Response:
    """Read one's own career at pool."""
    return reply(view.of_player(current_hall().store, current_uid()))


@blueprint.get("/api/players/<login>/career")
@OF_PLAYER.plus(gives=CareerView)
def get_public(login: str) -> Response:
    """Read a player's career at pool."""
    return reply(view.of_player(current_hall().store, profile_views.named(login).uid))


@blueprint.post("/api/pool/career/look")
@PLAYERS.plus(caller="player", takes=Choice, gives=CareerView, refuses="look_locked no_such_look")
def choose() -> Response:
    """Choose a cue or a cloth."""
    player, choice = _player(), body(Choice)
    asked: dict[Part, str | None] = {"cue": choice.cue, "cloth": choice.cloth}
    service.choose(current_hall(), player, {part: name for part, name in asked.items() if name is not None})
    return get_own()


@blueprint.post("/api/pool/career/count")
@PLAYERS.plus(caller="player", takes=Nothing, gives=CareerView)
def count_earlier() -> Response:
    """Count up to 50 of the career's `unread` earlier games."""
    player = _player()
    body(Nothing)
    service.count_earlier(current_hall(), player)
    return get_own()


def _player() -> Player:
    required_uid()
    return ensure_player()
