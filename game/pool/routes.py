"""Pool's API."""

from collections.abc import Callable
from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from game.hall.hall import Hall
from game.hall.money import wallet
from game.pool import attendance, cue, hosting, opponent, service, tables, view
from game.pool.pool import Pool
from game.pool.rules.shot import Events, Pocket, Stroke
from game.pool.rules.state import Table
from game.pool.words import WORDS
from game.web import chat, words
from game.web.context import (
    current_account,
    current_hall,
    current_uid,
    ensure_player,
    required_account,
    required_uid,
)
from game.web.guarding.overload import entrance, nicety
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, body, reply
from game.web.polling.replies import poll_reply

API = "/api/pool/<number:table_id>"

blueprint = Blueprint("pool_api", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Agreement(Struct):
    blind: int | None = None
    """The blind that the player was shown, so that they never agree to another."""


class Placement(Struct):
    x: float
    y: float


class ShotNumber(Struct):
    shot_id: int
    pocket: Pocket | None = None


class Invitation(Struct):
    table: Annotated[int, Meta(ge=1, lt=10**15)]


class Challenge(Struct):
    level: Annotated[int, Meta(ge=1, le=3)]


def status_of(table: Table) -> view.Status:
    hall, account, uid = current_hall(), current_account(), current_uid()
    balance = wallet.current_balance(hall, account.uid) if account else None
    return view.status(table, uid, balance, current_pool().live_state(table, uid), hall.clock())


def current_pool() -> Pool:
    return next(game for game in current_hall().games if isinstance(game, Pool))


@blueprint.get("/api/pool/tables")
def list_tables() -> Response:
    return reply({"tables": current_pool().listing()})


@blueprint.post("/api/pool/quick_play")
@entrance
def quick_play() -> Response:
    account = required_account()
    body(Nothing)
    return reply(status_of(hosting.quick_play(current_hall(), account)))


@blueprint.post("/api/pool/invite")
@limited("tables")
@entrance
def invite() -> Response:
    return reply(status_of(hosting.invite(current_hall(), required_account(), body(Invitation).table)))


@blueprint.post("/api/pool/computer")
@limited("tables")
@entrance
def against_computer() -> Response:
    level = body(Challenge).level
    return reply(status_of(hosting.against_computer(current_hall(), ensure_player(), level)))


@blueprint.get(API + "/get_status")
def get_status(table_id: int) -> Response:
    hall, uid = current_hall(), current_uid()
    table = attendance.visit(hall, table_id, uid)
    if opponent.is_due(table, uid, hall.clock()):
        table = opponent.take_turn(hall, table)
    return poll_reply(status_of(table))


@blueprint.post(API + "/sit")
@entrance
def sit(table_id: int) -> Response:
    return reply(status_of(service.sit(current_hall(), table_id, required_account(), body(Agreement).blind)))


@blueprint.post(API + "/leave")
def leave(table_id: int) -> Response:
    return _without_fields(service.leave, table_id)


@blueprint.post(API + "/start_game")
def start_game(table_id: int) -> Response:
    uid = required_uid()
    return reply(status_of(service.start_game(current_hall(), table_id, uid, body(Agreement).blind)))


@blueprint.post(API + "/place_cue")
def place_cue(table_id: int) -> Response:
    uid, spot = required_uid(), body(Placement)
    return reply(status_of(service.place_cue(current_hall(), table_id, uid, (spot.x, spot.y))))


@blueprint.post(API + "/shoot")
def shoot(table_id: int) -> Response:
    uid, shot = required_uid(), body(ShotNumber)
    return reply(
        status_of(service.shoot(current_hall(), table_id, uid, shot.shot_id, body(Stroke), shot.pocket))
    )


@blueprint.post(API + "/shot_result")
def shot_result(table_id: int) -> Response:
    uid, shot_id = required_uid(), body(ShotNumber).shot_id
    return reply(status_of(service.report_shot(current_hall(), table_id, uid, shot_id, body(Events))))


@blueprint.post(API + "/aim")
@nicety
def aim(table_id: int) -> Response:
    cue.aim(current_hall(), table_id, required_uid(), body(cue.Cue))
    return reply({})


@blueprint.post(API + "/offer_draw")
def offer_draw(table_id: int) -> Response:
    return _without_fields(service.offer_draw, table_id)


@blueprint.post(API + "/decline_draw")
def decline_draw(table_id: int) -> Response:
    return _without_fields(service.decline_draw, table_id)


@blueprint.get(API + "/chat")
def read_chat(table_id: int) -> Response:
    return chat.read(tables.place(table_id), tables.load(current_hall().store, table_id).seat_of)


@blueprint.post(API + "/chat")
def write_chat(table_id: int) -> Response:
    return chat.write(tables.place(table_id), service.speaker(current_hall(), table_id, required_uid()))


def _without_fields(action: Callable[[Hall, int, str], Table], table_id: int) -> Response:
    uid = required_uid()
    body(Nothing)
    return reply(status_of(action(current_hall(), table_id, uid)))
