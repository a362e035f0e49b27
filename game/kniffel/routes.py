"""The routes that only Kniffel's page has. Creating, polling, leaving and chatting are those of all rooms."""

from functools import partial

from flask import Blueprint, Response, render_template
from msgspec import Struct

from game.hall.refusal import Refusal
from game.hall.results import Result
from game.kniffel import directory, records, rules, service, view
from game.kniffel.kniffel import Kniffel, Wishes
from game.kniffel.state import Party
from game.kniffel.words import WORDS
from game.store import Transaction
from game.web import words
from game.web.context import current_hall, required_uid
from game.web.contract import Contract
from game.web.guarding.overload import entrance
from game.web.guarding.rate_limits import limited
from game.web.json_io import Nothing, Scalar, body, reply
from game.web.matches import contracts, rooms
from game.web.matches.rooms import API, locate, named_player
from game.web.matches.seated import Spot, player_sends

blueprint = Blueprint("kniffel", __name__)
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Naming(Struct):
    name: str | None = None
    """A guest's."""


class Joining(Naming, kw_only=True):
    title: str
    """The game's name."""


class Opening(Joining, kw_only=True):
    """For Kniffel."""

    size: Scalar = None
    """The number of seats."""
    complete: bool = True
    """The whole card, rather than its upper half."""


class Restart(Struct):
    record: str | None = None
    """The status's. If that game has been restarted since, nothing changes, so it is safe to send again."""


class Roll(Struct):
    ply: int
    """The status's, so that a repeated request cannot act twice."""
    held: tuple[int, ...] = ()
    """Dice from 0 to 4. On a turn's first roll nothing is held."""


class Save(Struct):
    field: str
    """A key of the seat's `card`."""
    ply: int
    """The status's, so that a repeated request cannot act twice."""


class Advice(Struct):
    """Either the dice to hold, or the field to fill."""

    hold: tuple[int, ...] | None
    field: str | None
    expected: float | None
    """None until the strategy's table is ready."""


_KNIFFEL = Contract("Kniffel", "See Rooms for opening, joining by code, polling, leaving and a rematch.")
_FROM_SEAT = contracts.from_seat(contracts.in_room(_KNIFFEL, view.Status))
_BEFOREHAND = _FROM_SEAT.plus(takes=Nothing, refuses="already_playing")
_ON_TURN = _FROM_SEAT.plus(refuses="not_playing not_your_turn")

contracts.OPENING.add(Opening, "already_in_game title_invalid title_taken size_invalid too_many_games")
contracts.JOINING.add(Naming, "already_in_game already_playing")
contracts.STATUS.add(view.Status)
contracts.FINISHED.add(view.Sheet)
contracts.TERMS.add(Wishes)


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
@_KNIFFEL.plus(
    takes=Joining,
    gives=view.Status,
    refuses=f"no_such_title already_in_game room_full already_playing too_many_rooms {contracts.NAMING}",
)
@limited("sessions")
@entrance
def join() -> Response:
    """Take a seat, by the game's name."""
    kniffel = current_kniffel()
    found = directory.find(kniffel, kniffel.hall.store, body(Joining).title)
    if found is None:
        raise Refusal("no_such_title")
    return _join(Spot(kniffel, found.id, has_code=True))


@blueprint.post(API + "/start")
@_BEFOREHAND
def start(name: str) -> Response:
    """Start the game."""
    return _plain(name, service.start)


@blueprint.post(API + "/roll")
@_ON_TURN.plus(takes=Roll, refuses="stale_move no_rolls_left no_such_die")
def roll(name: str) -> Response:
    """Roll the dice."""
    sent = player_sends(Roll)
    return _do(name, service.rolling(sent.held, sent.ply))


@blueprint.post(API + "/save")
@_ON_TURN.plus(takes=Save, refuses="stale_move no_such_field upper_half_only field_filled not_rolled")
def save(name: str) -> Response:
    """Fill a field."""
    sent = player_sends(Save)
    return _do(name, service.scoring(sent.field, sent.ply))


@blueprint.post(API + "/restart")
@_FROM_SEAT.plus(takes=Restart, refuses="not_playing creator_only game_counts")
@entrance
def restart(name: str) -> Response:
    """Begin the next game at once."""
    return _do(name, service.restarting(player_sends(Restart).record))


@blueprint.post(API + "/add_computer")
@_BEFOREHAND.plus(refuses="room_full")
def add_computer(name: str) -> Response:
    """Give a seat to the computer."""
    return _plain(name, lambda _, party, __, now: rules.add_computer(party, now.uptime))


@blueprint.post(API + "/remove_computer")
@_BEFOREHAND.plus(refuses="no_computer")
def remove_computer(name: str) -> Response:
    """Take a seat from the computer."""
    return _plain(name, lambda _, party, __, now: rules.remove_computer(party, now.uptime))


@blueprint.get(API + "/hint")
@_ON_TURN.plus(gives=Advice, keyed=False, refuses="not_rolled")
def hint(name: str) -> Response:
    """Ask what to do with the dice that one has rolled."""
    return reply(Advice(*service.hint(current_kniffel(), locate(name, Kniffel).id, required_uid())))


def _plain(name: str, deed: service.Deed) -> Response:
    player_sends(Nothing)
    return _do(name, deed)


def _do(name: str, deed: service.Deed) -> Response:
    return locate(name, Kniffel).do(partial(deed, current_kniffel()))
