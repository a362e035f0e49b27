"""The routes that only the board games have. `name` is a room's code or its id."""

from flask import Blueprint, Response
from flask_babel import gettext
from msgspec import Struct

from game.boards.catalogue import ENGINES
from game.boards.engine import Position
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
from game.web.contract import Contract
from game.web.json_io import Nothing, body, reply, request_key
from game.web.matches import contracts, rooms
from game.web.matches.rooms import API, locate, named_player
from game.web.matches.seated import Spot, player_sends
from game.web.pages.attachments import attachment
from game.web.pages.sections import RECORD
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
    """For a board game."""

    side: service.Side = "random"
    name: str | None = None
    """A guest's."""
    computer: bool = False
    level: Level | None = None
    """It needs `computer`. Without it the computer plays at 4, and its name has no stars."""


class Agreement(Staked):
    """For a board game. It must repeat the room's stake, if that has one."""

    name: str | None = None
    """A guest's."""


class Move(Struct):
    move: str
    """One of the status's `legal`, such as `e2e4` in chess or `c3xe5xg7` in checkers."""
    ply: int
    """The number of moves made so far, so that a repeated request cannot move twice."""


class Moment(Struct):
    ply: int


class Positions(Struct):
    positions: tuple[Position, ...]
    """From before the first move to after the last."""


_BOARDS = Contract("Board games", "Chess, checkers and morris. See Rooms for opening, joining and polling.")
_IN_ROOM = contracts.in_room(_BOARDS, view.Status).plus(refuses="other_game")
_FROM_SEAT = contracts.from_seat(_IN_ROOM).plus(refuses="not_playing")
_PGN = "application/x-chess-pgn"

contracts.OPENING.add(Opening, f"computer_is_casual computer_is_quick accounts_only {contracts.PAYING}")
contracts.JOINING.add(
    Agreement,
    f"which_seat stake_not_agreed accounts_only opponent_away opponent_cannot_pay {contracts.PAYING}",
)
contracts.STATUS.add(view.Status)
contracts.FINISHED.add(view.Replay)
contracts.TERMS.add(Wishes)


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
@_FROM_SEAT.plus(takes=Move, refuses="stale_move not_your_turn illegal_move")
def move(name: str) -> Response:
    """Make a move.

    The computer's answer is normally in the reply already.
    """
    uid, sent, spot = required_uid(), body(Move), locate(name, Boards)
    return spot.reply(service.move(_boards(), spot.id, uid, sent.move, sent.ply, request_key()))


@blueprint.post(API + "/take_back")
@_FROM_SEAT.plus(takes=Moment, refuses="computer_only nothing_to_take_back stale_move")
def take_back(name: str) -> Response:
    """Take back one's last move against the computer.

    `ply` is the status's `take_back`.
    """
    uid, sent, spot = required_uid(), body(Moment), locate(name, Boards)
    return spot.reply(service.take_back(_boards(), spot.id, uid, sent.ply, request_key()))


@blueprint.post(API + "/hint")
@_FROM_SEAT.plus(
    takes=Moment, gives=service.Hint, keyed=False, refuses="computer_only stale_move not_your_turn"
)
def hint(name: str) -> Response:
    """Ask for a move, on one's turn against the computer.

    `ply` is the status's.
    """
    uid, sent, spot = required_uid(), body(Moment), locate(name, Boards)
    return reply(service.hint(_boards(), spot.id, uid, sent.ply))


@blueprint.post(API + "/resign")
@_FROM_SEAT.plus(takes=Nothing)
def resign(name: str) -> Response:
    """Resign."""
    player_sends(Nothing)
    return locate(name, Boards).do(play.resign)


@blueprint.get(API + "/positions")
@_IN_ROOM.plus(gives=Positions)
def positions(name: str) -> Response:
    """List the game's positions so far."""
    room = visit(_boards(), locate(name, Boards).id)
    moves = room.match.moves if room.match else ()
    return reply(Positions(records.positions(room.terms, moves, _boards().shelf.document(room.id).key)))


@blueprint.get(API + "/export")
@_IN_ROOM.plus(gives=_PGN, refuses="not_playing no_export")
def export_room(name: str) -> Response:
    """Download a room's game of chess as PGN."""
    room = visit(_boards(), locate(name, Boards).id)
    if room.match is None:
        raise Refusal("not_playing")
    match, today = room.match, current_hall().clock()
    return _download(
        exports.Sheet(room.terms, match.moves, room.players, match.outcome, match.started or today)
    )


@blueprint.get("/api/rooms/games/<record>/export")
@_BOARDS.plus(gives=_PGN, refuses="no_such_game no_export", record=RECORD)
def export_record(record: str) -> Response:
    """Download a finished game of chess as PGN."""
    result = results.find(current_hall().store, record)
    if result is None or result.game not in _boards().titles():
        raise Refusal("no_such_game")
    return _download(exports.of_record(current_hall().store, result))


def _download(sheet: exports.Sheet) -> Response:
    file = exports.write(sheet, {"Site": for_display(current_hall().store).name})
    return attachment(file.text, file.media_type, file.name)
