"""The tournaments' API. Every action replies with the status."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from flask import Blueprint, Response, current_app, request
from flask_babel import gettext
from msgspec import Meta, Struct

from game.hall.live.moment import Now
from game.hall.people.accounts import Account
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.matches.origins import Stake
from game.store import Transaction
from game.tournaments import documents, organising, playing
from game.tournaments.desk import Action, Desk
from game.tournaments.organising import Actor
from game.tournaments.rules.plan import Plan
from game.tournaments.rules.state import ADMIN, Tournament
from game.tournaments.tournaments import Tournaments
from game.tournaments.view.shapes import Status
from game.tournaments.web.words import WORDS
from game.web import words
from game.web.context import current_hall, current_uid, is_admin, required_account
from game.web.contract import Contract, Parameter
from game.web.guarding.overload import entrance
from game.web.json_io import Nothing, body, reply
from game.web.matches import talk
from game.web.matches.contracts import PAYING, TERMS
from game.web.polling.replies import poll_reply
from game.wording import Wording

BASE = "/api/tournaments/<name>"
Login = Annotated[str, Meta(max_length=100)]

blueprint = Blueprint("tournaments_api", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Entering(Struct):
    entry: Stake | None = None
    """It must repeat the fee, if there is one."""


class Removal(Struct):
    login: Login


class Extension(Struct):
    minutes: Annotated[int, Meta(ge=1, le=28 * 24 * 60)]
    pairing: int | None = None
    """A pairing's number. Without one, all that are due."""


class Decision(Struct):
    pairing: int
    winner: Login | None
    """A login, or None for a draw outside a knockout."""


_TOURNAMENTS = Contract(
    "Tournaments",
    "Evenings and seasons. Starting, cancelling, removing, extending and deciding are for "
    "the organiser, or for a browser that is logged in to the admin panel.",
    gives=Status,
)
_OF_ONE = _TOURNAMENTS.plus(name=Parameter("Its `id`.", label="tournament"), refuses="no_such_tournament")
_PLAY = _OF_ONE.plus(caller="account", takes=Nothing, refuses="tournament_over")
_LEAD = _PLAY.plus(refuses="not_organiser")
_ROUND = Parameter(
    "The round that a large tournament's `pairings` lie around.", Annotated[int, Meta(ge=0, le=9999)]
)


def tournaments() -> Tournaments:
    return current_hall().game(Tournaments)


def status(tournament: Tournament) -> Status:
    around = request.args.get("round") or "0"
    if not re.fullmatch("[0-9]{1,4}", around):
        raise Refusal("bad_request", cause=Wording("`round` must be a round’s number"))
    return tournaments().views.status(tournament, _actor(), int(around), gettext)


@blueprint.post("/api/tournaments")
@_TOURNAMENTS.plus(
    caller="account",
    takes=(Plan, TERMS),
    refuses="unknown_game mace_unavailable tournament_name_invalid name_refused split_invalid "
    "start_time_invalid final_too_short silenced too_many_organised no_room_for_tournament",
)
@entrance
def create() -> Response:
    """Announce a tournament.

    It takes the game's own terms as a challenge does, less `stake` and `days`. By default its games are rated
    and have a clock. The organiser plays only if they join.
    """
    account = required_account()
    return reply(status(organising.create(current_hall(), account, body(dict[str, Any]))))


@blueprint.get(BASE + "/get_status")
@_OF_ONE.plus(round=_ROUND)
def get_status(name: str) -> Response:
    """Poll the status.

    With more than 32 players, a poll may use its whole wait even if there is another version.
    """
    return poll_reply(status(tournaments().desk.visit(name)))


@blueprint.post(BASE + "/join")
@_PLAY.plus(
    takes=Entering,
    refuses=f"tournament_begun tournament_full entry_not_confirmed kept_out too_many_tournaments {PAYING}",
)
@entrance
def join(name: str) -> Response:
    """Enter, and pay the fee."""
    account = required_account()
    return reply(status(playing.join(tournaments().desk, name, account, body(Entering).entry)))


@blueprint.post(BASE + "/check_in")
@_PLAY.plus(refuses="not_entered tournament_begun check_in_not_open")
def check_in(name: str) -> Response:
    """Check in."""
    return _play(name, playing.check_in)


@blueprint.post(BASE + "/withdraw")
@_PLAY
def withdraw(name: str) -> Response:
    """Withdraw."""
    return _play(name, playing.withdraw)


@blueprint.post(BASE + "/ready")
@_PLAY.plus(refuses="not_entered no_game_due still_playing too_many_rooms too_many_games mace_unavailable")
def ready(name: str) -> Response:
    """Consent to one's next game, which begins once both players have."""
    return _play(name, playing.ready)


@blueprint.post(BASE + "/unready")
@_PLAY.plus(refuses="not_entered no_game_due")
def unready(name: str) -> Response:
    """Take back one's consent to the next game."""
    return _play(name, playing.unready)


@blueprint.post(BASE + "/start")
@_LEAD.plus(refuses="too_few_players not_all_checked_in")
def start(name: str) -> Response:
    """Start the tournament, or end its pause."""
    actor, _ = _leader(), body(Nothing)
    return _organise(name, organising.start(current_hall(), actor))


@blueprint.post(BASE + "/cancel")
@_LEAD
def cancel(name: str) -> Response:
    """Cancel the tournament."""
    actor, _ = _leader(), body(Nothing)
    return _organise(name, organising.cancel(actor))


@blueprint.post(BASE + "/remove")
@_LEAD.plus(takes=Removal, refuses="organiser_plays not_in_tournament too_many_acts")
def remove(name: str) -> Response:
    """Remove a player."""
    return _organise(name, organising.remove(current_hall(), _leader(), body(Removal).login))


@blueprint.post(BASE + "/extend")
@_LEAD.plus(takes=Extension, refuses="pairing_not_due too_many_acts")
def extend(name: str) -> Response:
    """Give pairings more time."""
    actor, asked = _leader(), body(Extension)
    return _organise(name, organising.extend(actor, asked.pairing, asked.minutes))


@blueprint.post(BASE + "/decide")
@_LEAD.plus(takes=Decision, refuses="organiser_plays pairing_not_due winner_needed too_many_acts")
def decide(name: str) -> Response:
    """Decide a pairing without a game."""
    actor, asked = _leader(), body(Decision)
    return _organise(name, organising.decide(actor, asked.pairing, asked.winner))


def _play(name: str, deed: Callable[[Desk, str, Account], Tournament]) -> Response:
    account, _ = required_account(), body(Nothing)
    return reply(status(deed(tournaments().desk, name, account)))


def _organise(name: str, action: Action) -> Response:
    note = current_app.extensions["note_tournament_act"]

    def logged(tx: Transaction, before: Tournament, now: Now) -> Tournament:
        after = action(tx, before, now)
        for act in (one for one in after.log[len(before.log) :] if one.by == ADMIN):
            note(tx, after.id, act)
        return after

    return reply(status(tournaments().desk.change(name, logged)))


def _actor() -> Actor:
    return Actor(current_uid(), is_admin())


def _leader() -> Actor:
    actor = _actor()
    if not actor.is_admin:
        required_account()
    return actor


def _circle(name: str, _speaker: str | None) -> talk.Circle:
    tournament = documents.load(current_hall().store, name)

    def speaker(uid: str) -> Player:
        if not playing.may_talk(tournament, uid):
            raise Refusal("not_entered")
        return required_account().player

    return talk.Circle(documents.channel(tournament.id), tournament.entrant_of, speaker)


talk.add_routes(blueprint, BASE, _circle, _OF_ONE, "not_entered")
