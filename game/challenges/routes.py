"""The challenges' API, and the page on which one is written."""

from typing import Annotated, Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from msgspec import Meta, Struct

from game.challenges import service
from game.hall import record_id
from game.hall.refusal import Refusal
from game.matches import origins
from game.web import words
from game.web.context import current_account, current_hall, name_of_game, required_account
from game.web.contract import Contract, Parameter
from game.web.guarding.overload import entrance
from game.web.json_io import Nothing, body, reply
from game.web.matches.contracts import PAYING, TERMS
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
    """A login. Without one the challenge is open, and the lobby lists it."""


class Sent(Struct):
    id: str


class Begun(Struct):
    page: str
    api: str | None
    """The base path of the game's routes."""
    watch: str | None
    """The page on which anyone can follow it."""


_CHALLENGES = Contract("Challenges", "Each request can be repeated without harm.", "account")
_ANSWER = _CHALLENGES.plus(challenge_id=Parameter("Its `id`.", label="challenge"), refuses="challenge_gone")


@blueprint.app_template_global()
def games_for_two() -> dict[str, str]:
    """Their titles, each with its name in the viewer's language."""
    return {title: name_of_game(title) for title in origins.startable(current_hall())}


@blueprint.get("/challenge")
def page() -> ResponseReturnValue:
    if current_account() is None:
        return redirect(url_for("account.login", next=request.full_path.rstrip("?")))
    return render_template("challenges/new.html", **on_offer()._asdict())


@blueprint.post("/api/challenges")
@_CHALLENGES.plus(
    takes=(Addressed, TERMS),
    gives=Sent,
    refuses=f"unknown_game mace_unavailable no_such_player own_challenge not_reachable silenced "
    f"too_many_challenges no_room_for_challenge {PAYING}",
)
@entrance
def send() -> Response:
    """Challenge a player, or anyone, on the game's own terms."""
    account, to = required_account(), body(Addressed).to
    return reply(Sent(service.send(current_hall(), account, to, body(dict[str, Any])).id))


@blueprint.post("/api/challenges/<challenge_id>/accept")
@_ANSWER.plus(
    takes=origins.Staked,
    gives=Begun,
    refuses=f"own_challenge stake_not_confirmed opponent_cannot_pay player_busy too_many_rooms "
    f"too_many_games mace_unavailable {PAYING}",
)
@entrance
def accept(challenge_id: str) -> Response:
    """Accept a challenge, which begins the game.

    It must repeat a stake.
    """
    account, stake = required_account(), body(origins.Staked).stake
    return reply(Begun(*service.accept(current_hall(), account, _checked(challenge_id), stake)))


@blueprint.post("/api/challenges/<challenge_id>/decline")
@_ANSWER.plus(takes=Nothing, gives=Nothing, refuses="challenge_taken")
def decline(challenge_id: str) -> Response:
    """Decline a challenge, or take one's own back."""
    account = required_account()
    body(Nothing)
    service.decline(current_hall(), account, _checked(challenge_id))
    return reply({})


def _checked(challenge_id: str) -> str:
    if not record_id.PATTERN.fullmatch(challenge_id):
        raise Refusal("challenge_gone")
    return challenge_id
