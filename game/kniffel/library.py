"""The client library's routes: open to every origin, and by bearer token alone."""

import re
from collections.abc import Callable
from typing import Annotated

import msgspec
from flask import Blueprint, Response, request
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.hall.player import Player
from game.hall.refusal import Refusal
from game.kniffel import broadcast, directory, service, tokens, words
from game.kniffel.kniffel import Kniffel
from game.kniffel.routes import current_kniffel
from game.kniffel.state import Party
from game.kniffel.tokens import Receipt
from game.matches import rooms
from game.matches.service import visit
from game.store import Transaction
from game.web.context import current_hall
from game.web.guarding.cross_origin import bearer_token
from game.web.guarding.guesses import guessing
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.json_io import Scalar, body, reply
from game.web.polling.replies import poll_reply
from game.wording import Wording

OPEN_PATHS = "/api/kniffel/.*", r"/static/kniffel/client\.js"

_NUMBER = re.compile(r"[0-9]{1,18}")

blueprint = Blueprint("kniffel_library", __name__, url_prefix="/api/kniffel")
# No cookie reaches these routes, so a forged request has nobody to act for.
blueprint.record_once(lambda setup: setup.app.extensions["csrf"].exempt(blueprint))


class Credentials(Struct):
    username: str
    password: str | None = None


class Call(Struct):
    call: Annotated[int, Meta(ge=0, le=2**53)]


class Joining(Call):
    name: str = ""


class Opening(Joining):
    size: Scalar = None
    complete: bool = True


class Roll(Call):
    held: tuple[int, ...] | None = None


class Save(Call):
    field: Scalar = None


@blueprint.after_request
def numbered(response: Response) -> Response:
    if response.status_code >= 400 and (refusal := response.get_json(silent=True)):
        number = words.number(request.path.rpartition("/")[2], refusal["error"])
        response.set_data(msgspec.json.encode({**refusal, "number": number}))
    return response


@blueprint.post("/connect")
@limited("sessions")
@entrance
def connect() -> Response:
    hall, given = current_hall(), body(Credentials)
    if hall.store.get(tokens.PASSWORD) is None:
        stamp = ""
    else:
        with guessing("login", "kniffel"):
            stamp = tokens.check_password(hall, given.password or "")
    return reply({"token": tokens.issue(hall, given.username, stamp)})


@blueprint.get("/games")
def games() -> Response:
    return reply({"games": directory.listed(current_hall().store)})


@blueprint.post("/create")
@limited("tables")
@entrance
def create() -> Response:
    kniffel, sent = current_kniffel(), body(Opening)

    def step(tx: Transaction, player: Player) -> Party:
        return service.create(
            kniffel, tx, player, sent.name, sent.size, complete=sent.complete, by_library=True
        )

    return _once(sent, step, sent.name)


@blueprint.post("/join")
@entrance
def join() -> Response:
    kniffel, sent = current_kniffel(), body(Joining)

    def step(tx: Transaction, player: Player) -> Party:
        return service.join(kniffel, tx, player, directory.find(kniffel, tx, sent.name))

    return _once(sent, step, sent.name)


@blueprint.post("/leave")
def leave() -> Response:
    return _do(body(Call), Kniffel.leave)


@blueprint.post("/start")
def start() -> Response:
    return _do(body(Call), service.start)


@blueprint.post("/roll")
def roll() -> Response:
    sent = body(Roll)
    return _do(sent, service.rolling(sent.held or ()))


@blueprint.post("/save")
def save() -> Response:
    sent = body(Save)
    return _do(sent, service.scoring(str(sent.field)))


@blueprint.post("/restart")
@entrance
def restart() -> Response:
    return _do(body(Call), service.restarting())


@blueprint.get("/<room_id>/get_status")
def get_status(room_id: str) -> Response:
    hall, after = current_hall(), request.args.get("after") or "0"
    uid = tokens.load(hall, hall.store, bearer_token(request.environ)).player.uid
    if not _NUMBER.fullmatch(after):
        raise Refusal("bad_request", cause=Wording("`after` must be an event’s number"))
    if not rooms.ID.fullmatch(room_id):
        raise Refusal("no_such_room")
    party = visit(current_kniffel(), room_id, uid)
    return poll_reply(broadcast.news(party, uid, int(after)))


def _do(sent: Call, deed: service.Deed) -> Response:
    return _once(sent, lambda tx, player: service.apply(current_kniffel(), tx, player.uid, deed))


def _once(sent: Call, step: Callable[[Transaction, Player], Party], title: str | None = None) -> Response:
    """The call's number is kept in the same transaction as what it did."""
    hall, secret = current_hall(), bearer_token(request.environ)

    def change(tx: Transaction) -> Receipt:
        token = tokens.load(hall, tx, secret)
        if sent.call == token.call:
            return token.receipt
        if sent.call < token.call:
            raise Refusal("stale_call")
        party = step(tx, token.player)
        room = None if party.seat_of(token.player.uid) is None else party.id
        receipt = Receipt(room, token.receipt.after if title is None else broadcast.latest(party))
        tx.put(tokens.document(secret), replace(token, used=hall.clock(), call=sent.call, receipt=receipt))
        return receipt

    service.catch_up(current_kniffel(), tokens.load(hall, hall.store, secret).player.uid, title)
    return reply(hall.store.transact(change))
