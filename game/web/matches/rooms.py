"""What rooms of every kind answer. `name` is a room's code or its id."""

from collections.abc import Callable
from typing import Any, NamedTuple

from flask import Blueprint, Response, current_app, render_template
from msgspec import Struct, to_builtins

from game.hall import results
from game.hall.people import guests
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.matches import computer, rooms, service
from game.matches.origins import Staked
from game.matches.rooms import RoomGame, Rooms
from game.matches.rules.state import ROOM_SPELLING, P
from game.web.context import current_hall, current_uid, ensure_player, required_uid
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.json_io import body, reply, request_key
from game.web.matches import seated
from game.web.matches.contracts import FINISHED, JOINING, NAMING, OPENING, PAYING, ROOMS, STATUS, in_room
from game.web.matches.seated import Spot
from game.web.pages import join as codes
from game.web.pages.sections import RECORD

API = "/api/rooms/<name>"
_IN_ROOM = in_room(ROOMS, STATUS)

blueprint = Blueprint("rooms", __name__)


class Doors(NamedTuple):
    """A game's own part in these routes."""

    create: Callable[[], Response]
    join: Callable[[Spot[Any]], Response]
    finished: Callable[[Result], object]
    replay_template: str


class Choice(Struct):
    game: str
    """`chess`, `checkers`, `morris` or `kniffel`."""


def serve(own: Blueprint, kind: type[RoomGame[Any]], doors: Doors) -> None:
    own.record_once(lambda setup: setup.app.extensions.setdefault("doors", {}).update({kind.name: doors}))


def locate(name: str, kind: type[RoomGame[P]] | None = None) -> Spot[P]:
    """Every route and page comes through here, so that each wrong code is counted."""
    hall = current_hall()
    known = Rooms(hall)
    room_id = known.known(name, current_uid()) or rooms.room_of(codes.look_up(name))
    found = hall.game(kind) if kind else known.kind_of(known.shelf.load(hall.store, room_id))
    return Spot(found, room_id, has_code=name != room_id)


def named_player(name: str | None) -> Player:
    return guests.named(current_hall().store, ensure_player(), name)


seated.add_routes(blueprint, API, locate, _IN_ROOM, ROOM_SPELLING)


@blueprint.post("/api/rooms")
@ROOMS.plus(takes=(Choice, OPENING), gives=STATUS, refuses=f"unknown_game too_many_rooms {NAMING}")
@limited("tables")
@entrance
def create() -> Response:
    """Open a room and sit down in it."""
    doors = _doors_by_title()
    if (title := body(Choice).game) not in doors:
        raise Refusal("unknown_game", games=", ".join(doors))
    return doors[title].create()


@blueprint.post(API + "/join")
@_IN_ROOM.plus(takes=JOINING, refuses=f"room_full too_many_rooms {NAMING}")
@limited("sessions")
@entrance
def join(name: str) -> Response:
    """Take a seat, by the room's code.

    From someone who is seated it changes nothing. In a board game's full room it reclaims a guest's seat: the
    one whose `name` it gives, or the caller's own if that was `taken_over`.
    """
    if rooms.ID.fullmatch(name):
        raise Refusal("code_invalid")
    spot: Spot[Any] = locate(name)
    doors: Doors = current_app.extensions["doors"][spot.kind.name]
    return doors.join(spot)


@blueprint.post(API + "/rematch")
@_IN_ROOM.plus(
    caller="player",
    takes=Staked,
    keyed=True,
    refuses=f"not_in_room not_finished stake_not_agreed too_many_rooms opponent_away "
    f"opponent_cannot_pay {PAYING}",
)
@entrance
def rematch(name: str) -> Response:
    """Ask for another game, which begins once everyone has asked.

    It is consent to the room's stake. In Kniffel it frees the seats of those who have been silent for over 33
    s, and the others then ask again.
    """
    uid, agreed = required_uid(), body(Staked)
    spot: Spot[Any] = locate(name)
    room = service.rematch(spot.kind, spot.id, uid, agreed.stake, request_key())
    return spot.reply(computer.answer(spot.kind, room, uid))


@blueprint.get("/rooms/<name>")
def page(name: str) -> str:
    spot: Spot[Any] = locate(name)
    service.visit(spot.kind, spot.id)  # A wrong address is not worth a session.
    room = service.visit(spot.kind, spot.id, ensure_player().uid)
    return render_template(f"{spot.kind.name}/room.html", room=to_builtins(spot.status(room)))


@blueprint.get("/rooms/games/<record>")
def replay(record: str) -> str:
    doors, result = _finished(record)
    return render_template(doors.replay_template, record=to_builtins(doors.finished(result)))


@blueprint.get("/api/rooms/games/<record>")
@ROOMS.plus(gives=FINISHED, refuses="no_such_game", record=RECORD)
def game_record(record: str) -> Response:
    """Read a finished game."""
    doors, result = _finished(record)
    return reply(doors.finished(result))


def _finished(record: str) -> tuple[Doors, Result]:
    result, doors = results.find(current_hall().store, record), _doors_by_title()
    if result is None or result.game not in doors:
        raise Refusal("no_such_game")
    return doors[result.game], result


def _doors_by_title() -> dict[str, Doors]:
    doors = current_app.extensions["doors"]
    return {title: doors[kind.name] for kind in rooms.kinds(current_hall()) for title in kind.titles()}
