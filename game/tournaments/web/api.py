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
from game.tournaments.rules.state import ADMIN, Tournament
from game.tournaments.tournaments import Tournaments
from game.tournaments.view.shapes import Status
from game.tournaments.web.words import WORDS
from game.web import words
from game.web.context import current_hall, current_uid, is_admin, required_account
from game.web.guarding.overload import entrance
from game.web.json_io import Nothing, body, reply
from game.web.matches import talk
from game.web.polling.replies import poll_reply
from game.wording import Wording

BASE = "/api/tournaments/<name>"
Login = Annotated[str, Meta(max_length=100)]

blueprint = Blueprint("tournaments_api", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Entering(Struct):
    entry: Stake | None = None


class Removal(Struct):
    login: Login


class Extension(Struct):
    minutes: Annotated[int, Meta(ge=1, le=28 * 24 * 60)]
    pairing: int | None = None


class Decision(Struct):
    pairing: int
    winner: Login | None


def tournaments() -> Tournaments:
    return current_hall().game(Tournaments)


def status(tournament: Tournament) -> Status:
    around = request.args.get("round") or "0"
    if not re.fullmatch("[0-9]{1,4}", around):
        raise Refusal("bad_request", cause=Wording("`round` must be a round’s number"))
    return tournaments().views.status(tournament, _actor(), int(around), gettext)


@blueprint.post("/api/tournaments")
@entrance
def create() -> Response:
    account = required_account()
    return reply(status(organising.create(current_hall(), account, body(dict[str, Any]))))


@blueprint.get(BASE + "/get_status")
def get_status(name: str) -> Response:
    return poll_reply(status(tournaments().desk.visit(name)))


@blueprint.post(BASE + "/join")
@entrance
def join(name: str) -> Response:
    account = required_account()
    return reply(status(playing.join(tournaments().desk, name, account, body(Entering).entry)))


@blueprint.post(BASE + "/check_in")
def check_in(name: str) -> Response:
    return _play(name, playing.check_in)


@blueprint.post(BASE + "/withdraw")
def withdraw(name: str) -> Response:
    return _play(name, playing.withdraw)


@blueprint.post(BASE + "/ready")
def ready(name: str) -> Response:
    return _play(name, playing.ready)


@blueprint.post(BASE + "/unready")
def unready(name: str) -> Response:
    return _play(name, playing.unready)


@blueprint.post(BASE + "/start")
def start(name: str) -> Response:
    actor, _ = _leader(), body(Nothing)
    return _organise(name, organising.start(current_hall(), actor))


@blueprint.post(BASE + "/cancel")
def cancel(name: str) -> Response:
    actor, _ = _leader(), body(Nothing)
    return _organise(name, organising.cancel(actor))


@blueprint.post(BASE + "/remove")
def remove(name: str) -> Response:
    return _organise(name, organising.remove(current_hall(), _leader(), body(Removal).login))


@blueprint.post(BASE + "/extend")
def extend(name: str) -> Response:
    actor, asked = _leader(), body(Extension)
    return _organise(name, organising.extend(actor, asked.pairing, asked.minutes))


@blueprint.post(BASE + "/decide")
def decide(name: str) -> Response:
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


talk.add_routes(blueprint, BASE, _circle)
