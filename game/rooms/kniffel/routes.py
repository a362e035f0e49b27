"""The routes that only Kniffel's page has. Creating, polling, leaving and chatting are those of all rooms."""

from flask import Blueprint, Response, render_template
from msgspec import Struct

from game.hall.refusal import Refusal
from game.rooms.access import API, named_player, room_id, status_of
from game.rooms.kniffel import directory, service
from game.rooms.kniffel.state import Party
from game.rooms.kniffel.words import WORDS
from game.store import Transaction
from game.web import words
from game.web.context import current_hall, required_uid
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, Scalar, body, reply

blueprint = Blueprint("kniffel", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Joining(Struct):
    title: str
    name: str | None = None


class Opening(Joining):
    size: Scalar = None
    complete: bool = True


class Restart(Struct):
    record: str | None = None


class Roll(Struct):
    ply: int
    held: tuple[int, ...] = ()


class Save(Struct):
    field: str
    ply: int


@blueprint.get("/kniffel/")
def games() -> str:
    return render_template("kniffel/games.html")


def create() -> Response:
    hall, asked = current_hall(), body(Opening)
    player = named_player(asked.name)

    def open_party(tx: Transaction) -> Party:
        service.leave_finished(hall, tx, player.uid)
        return service.create(hall, tx, player, asked.title, asked.size, complete=asked.complete)

    service.catch_up(hall, player.uid, asked.title)
    party = hall.store.transact(open_party)
    return reply(status_of(party, party.code))


@blueprint.post("/api/rooms/kniffel/join")
@limited("sessions")
@entrance
def join() -> Response:
    hall, asked = current_hall(), body(Joining)
    found = directory.find(hall.store, hall.store, asked.title)
    if found is None:
        raise Refusal("no_such_title")
    return reply(status_of(service.enter(hall, named_player(asked.name), found.id), found.code))


@blueprint.post(API + "/start")
def start(name: str) -> Response:
    return _plain(name, service.start)


@blueprint.post(API + "/roll")
def roll(name: str) -> Response:
    uid, sent = required_uid(), body(Roll)
    return _do(name, uid, service.rolling(sent.held, sent.ply))


@blueprint.post(API + "/save")
def save(name: str) -> Response:
    uid, sent = required_uid(), body(Save)
    return _do(name, uid, service.scoring(sent.field, sent.ply))


@blueprint.post(API + "/restart")
@entrance
def restart(name: str) -> Response:
    uid, sent = required_uid(), body(Restart)
    return _do(name, uid, service.restarting(sent.record))


@blueprint.post(API + "/add_computer")
def add_computer(name: str) -> Response:
    return _plain(name, service.add_computer)


@blueprint.post(API + "/remove_computer")
def remove_computer(name: str) -> Response:
    return _plain(name, service.remove_computer)


@blueprint.get(API + "/hint")
def hint(name: str) -> Response:
    return reply(service.hint(current_hall(), room_id(name), required_uid())._asdict())


def _plain(name: str, deed: service.Deed) -> Response:
    uid = required_uid()
    body(Nothing)
    return _do(name, uid, deed)


def _do(name: str, uid: str, deed: service.Deed) -> Response:
    return reply(status_of(service.do(current_hall(), room_id(name), uid, deed), name))
