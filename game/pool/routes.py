"""The table's page and its API."""

from flask import Blueprint, Response, render_template
from msgspec import Struct

from game.hall import wallet
from game.pool import attendance, service, view
from game.pool.pool import Pool
from game.pool.rules.shot import Events, Stroke
from game.pool.rules.state import Table
from game.pool.words import WORDS
from game.web import words
from game.web.context import current_hall, current_uid, required_account
from game.web.json_io import Nothing, body, reply
from game.web.polling import poll_reply

API = "/api/pool/<number:table_id>"

blueprint = Blueprint("pool", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Agreement(Struct):
    blind: int | None = None
    """The blind that the player was shown, so that they never agree to another."""


class Placement(Struct):
    x: float
    y: float


class ShotNumber(Struct):
    shot_id: int


@blueprint.get("/pool/<number:table_id>")
def page(table_id: int) -> str:
    return render_template("pool/table.html", table=_status(_visit(table_id)))


@blueprint.get("/api/pool/tables")
def list_tables() -> Response:
    return reply({"tables": Pool(current_hall()).listing()})


@blueprint.get(API + "/get_status")
def get_status(table_id: int) -> Response:
    return poll_reply(_status(_visit(table_id)))


@blueprint.post(API + "/sit")
def sit(table_id: int) -> Response:
    return reply(_status(service.sit(current_hall(), table_id, required_account(), body(Agreement).blind)))


@blueprint.post(API + "/leave")
def leave(table_id: int) -> Response:
    uid = required_account().uid
    body(Nothing)
    return reply(_status(service.leave(current_hall(), table_id, uid)))


@blueprint.post(API + "/start_game")
def start_game(table_id: int) -> Response:
    uid = required_account().uid
    return reply(_status(service.start_game(current_hall(), table_id, uid, body(Agreement).blind)))


@blueprint.post(API + "/place_cue")
def place_cue(table_id: int) -> Response:
    uid, spot = required_account().uid, body(Placement)
    return reply(_status(service.place_cue(current_hall(), table_id, uid, (spot.x, spot.y))))


@blueprint.post(API + "/shoot")
def shoot(table_id: int) -> Response:
    uid, shot_id = required_account().uid, body(ShotNumber).shot_id
    return reply(_status(service.shoot(current_hall(), table_id, uid, shot_id, body(Stroke))))


@blueprint.post(API + "/shot_result")
def shot_result(table_id: int) -> Response:
    uid, shot_id = required_account().uid, body(ShotNumber).shot_id
    return reply(_status(service.report_shot(current_hall(), table_id, uid, shot_id, body(Events))))


def _visit(table_id: int) -> Table:
    return attendance.visit(current_hall(), table_id, current_uid())


def _status(table: Table) -> view.Status:
    hall, uid = current_hall(), current_uid()
    balance = wallet.current_balance(hall, uid) if uid else None
    return view.status(table, uid, balance, attendance.heard(hall, table), hall.clock())
