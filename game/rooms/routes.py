"""The routes that only the board games have. `name` is a room's code or its id."""

from flask import Blueprint, Response
from flask_babel import gettext
from msgspec import Struct

from game.boards.catalogue import ENGINES
from game.boards.levels import Level
from game.hall import results
from game.hall.refusal import Refusal
from game.hall.results import Result
from game.hall.settings import for_display
from game.matches.origins import Staked
from game.matches.service import visit
from game.rooms import exports, records, service, view
from game.rooms.boards import Boards, Wishes
from game.rooms.rules import play
from game.rooms.rules.state import BoardRoom
from game.web import words
from game.web.context import current_hall, ensure_player, required_uid
from game.web.json_io import Nothing, body, reply, request_key
from game.web.matches import rooms
from game.web.matches.rooms import API, locate, named_player
from game.web.matches.seated import Spot, player_sends
from game.wording import N_, Wording

WORDS: words.Words = {
    "computer_is_casual": (422, N_("The computer plays for neither stakes nor ratings.")),
    "computer_is_quick": (422, N_("The computer plays no slow games.")),
    "computer_only": (409, N_("Hints and taking moves back are for games against the computer.")),
    "nothing_to_take_back": (409, N_("You have no move to take back.")),
    "stake_not_agreed": (409, N_("The stake in this room is %(stake)s. Agree to it to play.")),
    "illegal_move": (422, N_("That move is not legal.")),
    "draw_offered_already": (409, N_("You can offer a draw again after your next move.")),
    "no_export": (404, N_("This game cannot be exported.")),
}

blueprint = Blueprint("boards", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))
blueprint.add_app_template_global(lambda: {one.name: gettext(one.title) for one in ENGINES}, "board_games")
blueprint.add_app_template_global(lambda game, reason: gettext(view.ending(game, reason)), "board_ending")


class Opening(Wishes):
    side: service.Side = "random"
    name: str | None = None
    computer: bool = False
    level: Level | None = None


class Agreement(Staked):
    """To the stake that the player was shown."""

    name: str | None = None


class Move(Struct):
    move: str
    ply: int


class Moment(Struct):
    ply: int


def _boards() -> Boards:
    return current_hall().game(Boards)


def _create() -> Response:
    asked = body(Opening)
    if asked.level and not asked.computer:
        raise Refusal("bad_request", cause=Wording("`level` needs `computer`"))
    opponent = service.computer_at(asked.level) if asked.computer else None
    room = service.create(_boards(), named_player(asked.name), asked.terms, asked.side, opponent, asked.level)
    return Spot(_boards(), room.id, has_code=True).reply(room)


def _join(spot: Spot[BoardRoom]) -> Response:
    agreed = body(Agreement)
    return spot.reply(service.join(_boards(), spot.id, ensure_player(), agreed.name, agreed.stake))


def _finished(result: Result) -> view.Replay:
    return view.replay(result, records.load(current_hall().store, result), gettext)


rooms.serve(blueprint, Boards, rooms.Doors(_create, _join, _finished, "rooms/replay.html"))


@blueprint.post(API + "/move")
def move(name: str) -> Response:
    uid, sent, spot = required_uid(), body(Move), locate(name, Boards)
    return spot.reply(service.move(_boards(), spot.id, uid, sent.move, sent.ply, request_key()))


@blueprint.post(API + "/take_back")
def take_back(name: str) -> Response:
    uid, sent, spot = required_uid(), body(Moment), locate(name, Boards)
    return spot.reply(service.take_back(_boards(), spot.id, uid, sent.ply, request_key()))


@blueprint.post(API + "/hint")
def hint(name: str) -> Response:
    uid, sent, spot = required_uid(), body(Moment), locate(name, Boards)
    return reply(service.hint(_boards(), spot.id, uid, sent.ply))


@blueprint.post(API + "/resign")
def resign(name: str) -> Response:
    player_sends(Nothing)
    return locate(name, Boards).do(play.resign)


@blueprint.get(API + "/positions")
def positions(name: str) -> Response:
    room = visit(_boards(), locate(name, Boards).id)
    moves = room.match.moves if room.match else ()
    return reply({"positions": records.positions(room.terms, moves, _boards().shelf.document(room.id).key)})


@blueprint.get(API + "/export")
def export_room(name: str) -> Response:
    room = visit(_boards(), locate(name, Boards).id)
    if room.match is None:
        raise Refusal("not_playing")
    match, today = room.match, current_hall().clock()
    return _download(
        exports.Sheet(room.terms, match.moves, room.players, match.outcome, match.started or today)
    )


@blueprint.get("/api/rooms/games/<record>/export")
def export_record(record: str) -> Response:
    result = results.find(current_hall().store, record)
    if result is None or result.game not in _boards().titles():
        raise Refusal("no_such_game")
    return _download(exports.of_record(current_hall().store, result))


def _download(sheet: exports.Sheet) -> Response:
    file = exports.write(sheet, {"Site": for_display(current_hall().store).name})
    disposition = {"Content-Disposition": f'attachment; filename="{file.name}"'}
    return Response(file.text, mimetype=file.media_type, headers=disposition)
