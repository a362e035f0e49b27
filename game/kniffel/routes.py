"""The routes that only Kniffel's page has. Creating, polling, leaving and chatting are those of all rooms."""

from functools import partial

from flask import Blueprint, Response, render_template
from msgspec import Struct

from game.hall.refusal import Refusal
from game.hall.results import Result
from game.kniffel import directory, records, rules, service, view
from game.kniffel.kniffel import Kniffel
from game.kniffel.state import Party
from game.kniffel.words import WORDS
from game.store import Transaction
from game.web import words
from game.web.context import current_hall, required_uid
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, Scalar, body, reply
from game.web.matches import rooms
from game.web.matches.rooms import API, locate, named_player
from game.web.matches.seated import Spot, player_sends

blueprint = Blueprint("kniffel", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Naming(Struct):
    name: str | None = None


class Joining(Naming, kw_only=True):
    title: str


class Opening(Joining, kw_only=True):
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


def current_kniffel() -> Kniffel:
    return current_hall().game(Kniffel)


def _create() -> Response:
    kniffel, asked = current_kniffel(), body(Opening)
    player = named_player(asked.name)

    def open_party(tx: Transaction) -> Party:
        service.leave_finished(kniffel, tx, player.uid)
        return service.create(kniffel, tx, player, asked.title, asked.size, complete=asked.complete)

    service.catch_up(kniffel, player.uid, asked.title)
    party = kniffel.hall.store.transact(open_party)
    return Spot(kniffel, party.id, has_code=True).reply(party)


def _join(spot: Spot[Party]) -> Response:
    return spot.reply(service.enter(current_kniffel(), named_player(body(Naming).name), spot.id))


def _finished(result: Result) -> view.Sheet:
    return view.sheet(result, records.load(current_hall().store, result))


rooms.serve(blueprint, Kniffel, rooms.Doors(_create, _join, _finished, "kniffel/record.html"))


@blueprint.post("/api/rooms/kniffel/join")
@limited("sessions")
@entrance
def join() -> Response:
    kniffel = current_kniffel()
    found = directory.find(kniffel, kniffel.hall.store, body(Joining).title)
    if found is None:
        raise Refusal("no_such_title")
    return _join(Spot(kniffel, found.id, has_code=True))


@blueprint.post(API + "/start")
def start(name: str) -> Response:
    return _plain(name, service.start)


@blueprint.post(API + "/roll")
def roll(name: str) -> Response:
    sent = player_sends(Roll)
    return _do(name, service.rolling(sent.held, sent.ply))


@blueprint.post(API + "/save")
def save(name: str) -> Response:
    sent = player_sends(Save)
    return _do(name, service.scoring(sent.field, sent.ply))


@blueprint.post(API + "/restart")
@entrance
def restart(name: str) -> Response:
    return _do(name, service.restarting(player_sends(Restart).record))


@blueprint.post(API + "/add_computer")
def add_computer(name: str) -> Response:
    return _plain(name, lambda _, party, __, now: rules.add_computer(party, now.uptime))


@blueprint.post(API + "/remove_computer")
def remove_computer(name: str) -> Response:
    return _plain(name, lambda _, party, __, now: rules.remove_computer(party, now.uptime))


@blueprint.get(API + "/hint")
def hint(name: str) -> Response:
    return reply(service.hint(current_kniffel(), locate(name, Kniffel).id, required_uid())._asdict())


def _plain(name: str, deed: service.Deed) -> Response:
    player_sends(Nothing)
    return _do(name, deed)


def _do(name: str, deed: service.Deed) -> Response:
    return locate(name, Kniffel).do(partial(deed, current_kniffel()))
