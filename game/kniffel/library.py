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
from game.web.contract import Contract, Parameter, Serial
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
    """It must grow. The last one that was carried out gets its reply again and does nothing."""


class Joining(Call):
    name: str = ""
    """The game's."""


class Opening(Joining):
    size: Scalar = None
    complete: bool = True


class Roll(Call):
    held: tuple[int, ...] | None = None


class Save(Call):
    field: Scalar = None


class Connection(Struct):
    token: str
    """It ends two days after its last call, or when the password changes."""


class Games(Struct):
    games: list[directory.Listed]


_LIBRARY = Contract(
    "Kniffel's client library",
    "These routes are open to any origin. They read a bearer token and no cookie, and no "
    "other game's route reads a token. A refusal also has `number`, the library's error "
    "number.",
    "other_origin",
)
_CONNECTED = _LIBRARY.plus(caller="bearer", refuses="token_invalid")
_CALL = _CONNECTED.plus(takes=Call, gives=Receipt, refuses="stale_call")
_FROM_SEAT = _CALL.plus(refuses="not_in_room")


@blueprint.after_request
def numbered(response: Response) -> Response:
    if response.status_code >= 400 and (refusal := response.get_json(silent=True)):
        number = words.number(request.path.rpartition("/")[2], refusal["error"])
        response.set_data(msgspec.json.encode({**refusal, "number": number}))
    return response


@blueprint.post("/connect")
@_LIBRARY.plus(
    takes=Credentials, gives=Connection, refuses="wrong_kniffel_password name_invalid name_taken name_refused"
)
@limited("sessions")
@entrance
def connect() -> Response:
    """Get a token.

    Wrong passwords have a count of their own, at the rate for logins.
    """
    hall, given = current_hall(), body(Credentials)
    if hall.store.get(tokens.PASSWORD) is None:
        stamp = ""
    else:
        with guessing("login", "kniffel"):
            stamp = tokens.check_password(hall, given.password or "")
    return reply(Connection(tokens.issue(hall, given.username, stamp)))


@blueprint.get("/games")
@_LIBRARY.plus(gives=Games)
def games() -> Response:
    """List the games, as the lobby's feed does."""
    return reply(Games(directory.listed(current_hall().store)))


@blueprint.post("/create")
@_CALL.plus(
    takes=Opening,
    refuses="already_in_game title_invalid title_taken size_invalid too_many_games name_refused",
)
@limited("tables")
@entrance
def create() -> Response:
    """Open a game and sit down."""
    kniffel, sent = current_kniffel(), body(Opening)

    def step(tx: Transaction, player: Player) -> Party:
        return service.create(
            kniffel, tx, player, sent.name, sent.size, complete=sent.complete, by_library=True
        )

    return _once(sent, step, sent.name)


@blueprint.post("/join")
@_CALL.plus(takes=Joining, refuses="already_in_game no_such_title room_full already_playing")
@entrance
def join() -> Response:
    """Take a seat, by the game's name."""
    kniffel, sent = current_kniffel(), body(Joining)

    def step(tx: Transaction, player: Player) -> Party:
        return service.join(kniffel, tx, player, directory.find(kniffel, tx, sent.name))

    return _once(sent, step, sent.name)


@blueprint.post("/leave")
@_FROM_SEAT
def leave() -> Response:
    """Leave the game."""
    return _do(body(Call), Kniffel.leave)


@blueprint.post("/start")
@_FROM_SEAT.plus(refuses="already_playing")
def start() -> Response:
    """Start the game."""
    return _do(body(Call), service.start)


@blueprint.post("/roll")
@_FROM_SEAT.plus(takes=Roll, refuses="not_playing not_your_turn no_rolls_left no_such_die")
def roll() -> Response:
    """Roll the dice."""
    sent = body(Roll)
    return _do(sent, service.rolling(sent.held or ()))


@blueprint.post("/save")
@_FROM_SEAT.plus(
    takes=Save, refuses="not_playing not_your_turn no_such_field upper_half_only field_filled not_rolled"
)
def save() -> Response:
    """Fill a field."""
    sent = body(Save)
    return _do(sent, service.scoring(str(sent.field)))


@blueprint.post("/restart")
@_FROM_SEAT.plus(refuses="not_playing creator_only game_counts")
@entrance
def restart() -> Response:
    """Begin the next game at once."""
    return _do(body(Call), service.restarting())


@blueprint.get("/<room_id>/get_status")
@_CONNECTED.plus(
    gives=broadcast.News,
    refuses="no_such_room other_game",
    room_id=Parameter("The `room` of a call's reply.", label="room"),
    after=Parameter("Only events with a higher number.", Serial),
)
def get_status(room_id: str) -> Response:
    """Poll the game's events.

    They are kept for 60 s, up to 600.
    """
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
