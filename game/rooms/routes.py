"""The rooms' API. `name` is a room's code or its id."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta, Struct

from game.hall.refusal import Refusal
from game.rooms import addresses, attendance, documents, opponent, records, service
from game.rooms.access import API, current_rooms, named_player, room_id, status_of
from game.rooms.kniffel import routes as party_routes
from game.rooms.kniffel import service as party_service
from game.rooms.kniffel.state import GAME as KNIFFEL
from game.rooms.kniffel.state import Party
from game.rooms.rules import clocks, duel
from game.rooms.rules.state import Duel, Terms, TimeControl
from game.rooms.words import WORDS
from game.web import chat, words
from game.web.context import current_hall, current_uid, required_uid
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, body, reply
from game.web.polling.replies import poll_reply

Stake = Annotated[int, Meta(ge=0, le=10**9)]

blueprint = Blueprint("rooms_api", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Opening(Struct):
    game: str
    side: duel.Side = "random"
    name: str | None = None
    stake: Stake | None = None
    rated: bool = False
    clock: TimeControl | None = None
    computer: bool = False


class Agreement(Struct):
    name: str | None = None
    stake: Stake | None = None
    """The stake that the player was shown, so that they never agree to another."""


class Move(Struct):
    move: str
    ply: int


@blueprint.post("/api/rooms")
@limited("tables")
@entrance
def create() -> Response:
    asked, games = body(Opening), current_rooms().titles()
    if asked.game not in games:
        raise Refusal("unknown_game", games=", ".join(games))
    if asked.game == KNIFFEL:
        return party_routes.create()
    clock = asked.clock or (clocks.USUAL if asked.stake or asked.rated else None)
    terms = Terms(game=asked.game, stake=asked.stake or 0, rated=asked.rated, clock=clock)
    room = service.create(
        current_hall(), named_player(asked.name), terms, asked.side, computer=asked.computer
    )
    return reply(status_of(room, room.code))


@blueprint.post(API + "/join")
@limited("sessions")
@entrance
def join(name: str) -> Response:
    if addresses.is_id(name):
        raise Refusal("code_invalid")
    hall, agreed, found = current_hall(), body(Agreement), room_id(name)
    if _is_party(found):
        return reply(status_of(party_service.enter(hall, named_player(agreed.name), found), name))
    return reply(status_of(service.join(hall, found, named_player(agreed.name), agreed.stake), name))


@blueprint.get(API + "/get_status")
def get_status(name: str) -> Response:
    hall, uid = current_hall(), current_uid()
    room = attendance.visit(hall, room_id(name), uid)
    if opponent.is_due(room, uid):
        room = opponent.answer(hall, documents.as_kind(Duel, room))
    return poll_reply(status_of(room, name))


@blueprint.post(API + "/move")
def move(name: str) -> Response:
    uid, sent = required_uid(), body(Move)
    return reply(status_of(service.move(current_hall(), room_id(name), uid, sent.move, sent.ply), name))


@blueprint.post(API + "/resign")
def resign(name: str) -> Response:
    return _do(name, duel.resign)


@blueprint.post(API + "/offer_draw")
def offer_draw(name: str) -> Response:
    return _do(name, duel.offer_draw)


@blueprint.post(API + "/decline_draw")
def decline_draw(name: str) -> Response:
    return _do(name, duel.decline_draw)


@blueprint.post(API + "/rematch")
@entrance
def rematch(name: str) -> Response:
    uid, agreed = required_uid(), body(Agreement)
    return reply(status_of(service.rematch(current_hall(), room_id(name), uid, agreed.stake), name))


@blueprint.post(API + "/leave")
def leave(name: str) -> Response:
    uid = required_uid()
    body(Nothing)
    hall, found = current_hall(), room_id(name)
    if _is_party(found):
        return reply(status_of(party_service.do(hall, found, uid, party_service.leave), name))
    return reply(status_of(service.leave(hall, found, uid), name))


@blueprint.get(API + "/positions")
def positions(name: str) -> Response:
    room = service.visit(current_hall(), room_id(name))
    moves = room.match.moves if room.match else ()
    return reply({"positions": records.positions(room.terms, moves, documents.document(room.id).key)})


@blueprint.get(API + "/chat")
def read_chat(name: str) -> Response:
    room = attendance.visit(current_hall(), room_id(name))
    return chat.read(documents.place(room.id), room.seat_of)


@blueprint.post(API + "/chat")
def write_chat(name: str) -> Response:
    uid, found = required_uid(), room_id(name)
    return chat.write(documents.place(found), service.speaker(current_hall(), found, uid))


def _is_party(found: str) -> bool:
    return isinstance(documents.load(current_hall().store, found), Party)


def _do(name: str, deed: service.Deed) -> Response:
    uid = required_uid()
    body(Nothing)
    return reply(status_of(service.do(current_hall(), room_id(name), uid, deed), name))
