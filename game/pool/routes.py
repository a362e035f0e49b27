"""Pool's API."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from game.matches.service import visit
from game.pool import cue, hosting, service
from game.pool.pool import Pool
from game.pool.rules.shot import Events, Pocket, Stroke
from game.pool.rules.state import Table
from game.pool.words import WORDS
from game.web import words
from game.web.context import (
    current_hall,
    ensure_player,
    required_account,
    required_uid,
)
from game.web.guarding.overload import entrance, nicety
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, body, reply
from game.web.matches import seated
from game.web.matches.seated import Spot

API = "/api/pool/<number:name>"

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


def current_pool() -> Pool:
    return current_hall().game(Pool)


def locate(table_id: int) -> Spot[Table]:
    return Spot(current_pool(), table_id)


def _reply(table: Table) -> Response:
    return locate(table.id).reply(table)


seated.add_routes(blueprint, API, locate)


@blueprint.get("/api/pool/tables")
def list_tables() -> Response:
    return reply({"tables": current_pool().listing()})


@blueprint.post("/api/pool/quick_play")
@entrance
def quick_play() -> Response:
    account = required_account()
    body(Nothing)
    return _reply(hosting.quick_play(current_pool(), account))


@blueprint.post("/api/pool/invite")
@limited("tables")
@entrance
def invite() -> Response:
    return _reply(hosting.invite(current_pool(), required_account(), body(Invitation).table))


@blueprint.post("/api/pool/computer")
@limited("tables")
@entrance
def against_computer() -> Response:
    level = body(Challenge).level
    return _reply(hosting.against_computer(current_pool(), ensure_player(), level))


@blueprint.post(API + "/sit")
@entrance
def sit(name: int) -> Response:
    return _reply(service.sit(current_pool(), name, required_account(), body(Agreement).blind))


@blueprint.post(API + "/start_game")
def start_game(name: int) -> Response:
    return _reply(service.start_game(current_pool(), name, required_uid(), body(Agreement).blind))


@blueprint.post(API + "/place_cue")
def place_cue(name: int) -> Response:
    required_uid()
    spot = body(Placement)
    return locate(name).do(service.placing((spot.x, spot.y)))


@blueprint.post(API + "/shoot")
def shoot(name: int) -> Response:
    required_uid()
    shot = body(ShotNumber)
    return locate(name).do(service.shooting(shot.shot_id, body(Stroke), shot.pocket))


@blueprint.post(API + "/shot_result")
def shot_result(name: int) -> Response:
    uid, shot_id = required_uid(), body(ShotNumber).shot_id
    return _reply(service.report_shot(current_pool(), name, uid, shot_id, body(Events)))


@blueprint.post(API + "/aim")
@nicety
def aim(name: int) -> Response:
    uid, aimed = required_uid(), body(cue.Cue)
    cue.aim(current_hall(), visit(current_pool(), name, uid), uid, aimed)
    return reply({})
