"""The challenges' API, and the page on which one is written."""

from typing import Annotated, Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext
from msgspec import Meta, Struct

from game.challenges import service
from game.hall import record_id
from game.hall.refusal import Refusal
from game.matches import origins
from game.web import words
from game.web.context import current_account, current_hall, required_account
from game.web.guarding.overload import entrance
from game.web.json_io import Nothing, body, reply
from game.web.matches.offering import on_offer
from game.wording import N_

WORDS: words.Words = {
    "challenge_gone": (
        404,
        N_("This challenge has been taken back, has lapsed, or someone else was quicker."),
    ),
    "challenge_taken": (409, N_("This challenge has been accepted already, and the game has begun.")),
    "own_challenge": (409, N_("You cannot play against yourself.")),
    "stake_not_confirmed": (409, N_("The stake of this challenge is %(stake)s.")),
    "player_busy": (409, N_("One of you is still in another game. Try again when it has ended.")),
    "too_many_challenges": (409, N_("You have %(most)s challenges waiting. Take one back first.")),
    "no_room_for_challenge": (409, N_("Too many challenges are waiting there. Try again later.")),
}

blueprint = Blueprint("challenges", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Addressed(Struct):
    game: str
    to: Annotated[str, Meta(max_length=100)] | None = None


@blueprint.app_template_global()
def games_for_two() -> dict[str, str]:
    """Their titles, each with its name in the viewer's language."""
    hall = current_hall()
    return {title: gettext(hall.title_of(title)) for title in origins.startable(hall)}


@blueprint.get("/challenge")
def page() -> ResponseReturnValue:
    if current_account() is None:
        return redirect(url_for("account.login", next=request.full_path.rstrip("?")))
    return render_template("challenges/new.html", **on_offer()._asdict())


@blueprint.post("/api/challenges")
@entrance
def send() -> Response:
    account, to = required_account(), body(Addressed).to
    return reply({"id": service.send(current_hall(), account, to, body(dict[str, Any])).id})


@blueprint.post("/api/challenges/<challenge_id>/accept")
@entrance
def accept(challenge_id: str) -> Response:
    account, stake = required_account(), body(origins.Staked).stake
    return reply(service.accept(current_hall(), account, _checked(challenge_id), stake)._asdict())


@blueprint.post("/api/challenges/<challenge_id>/decline")
def decline(challenge_id: str) -> Response:
    account = required_account()
    body(Nothing)
    service.decline(current_hall(), account, _checked(challenge_id))
    return reply({})


def _checked(challenge_id: str) -> str:
    if not record_id.PATTERN.fullmatch(challenge_id):
        raise Refusal("challenge_gone")
    return challenge_id
