"""The duel's page, its tickets and its results."""

import re

from flask import Blueprint, Response, make_response, render_template, request
from msgspec import Struct

from game.hall import codes, results
from game.hall.live import allowance
from game.hall.people import accounts, guests
from game.hall.player import PlayerView, player_view
from game.hall.refusal import Refusal
from game.mace import beacon, tickets
from game.mace.mace import CLIENT, Mace, is_available
from game.mace.spectators import passes
from game.mace.stored import NAME, bookings, players
from game.web import words
from game.web.context import (
    behind_proxy,
    current_account,
    current_hall,
    current_session,
    current_uid,
    ensure_player,
)
from game.web.contract import Contract, OneOf, Parameter
from game.web.guarding import guard
from game.web.guarding.rate_limits import client_address, limited
from game.web.json_io import body, reply
from game.web.matches.contracts import NAMING
from game.web.words import Words
from game.wording import N_

WORDS: Words = {"mace_unavailable": (503, N_("Mace Duel is not running in this hall just now."))}


class Application(Struct):
    name: str | None = None
    """What a guest wants to be called."""


class Ticket(Struct):
    url: str
    """A WebSocket address that admits this player once, for as long as this session lasts."""


class Spectacle(Struct):
    players: list[PlayerView]
    url: str | None
    """A WebSocket address, or None while the duel's process is down."""


class Decision(Struct):
    winner: int | None
    reason: str


class Fought(Struct):
    players: list[PlayerView]
    result: Decision


_DUEL = Contract("Mace Duel", "The duel itself runs over a WebSocket, whose protocol is in mace.md.")


blueprint = Blueprint("mace", __name__)
blueprint.record_once(lambda state: words.add(state.app, WORDS))
blueprint.add_app_template_global(lambda: is_available(current_hall()), "mace_available")


@blueprint.get("/mace/")
@blueprint.get("/mace/<code>")
def page(code: str | None = None) -> Response:
    """Shown for any code, so that it tells nobody which ones exist."""
    hall, code = current_hall(), code and codes.as_typed(code)
    uid = current_uid()
    seat = hall.game(Mace).seat_of(uid) if uid else None
    is_expected = (
        uid and code and (code in players.load(hall.store, uid).booked or (seat and seat.code == code))
    )
    visit = {"code": code, "seated": bool(seat), "expected": bool(is_expected)}
    return _arena(available=is_available(hall), watch=None, **visit)


@blueprint.get("/mace/watch/<name>")
def watch(name: str) -> Response:
    """Shown for any name, and while the process is down: a result needs none, and the page keeps trying."""
    signal = beacon.last(current_hall())
    duel = {"name": name, "socket": _socket_origin(signal.port if signal else 0)}
    return _arena(available=CLIENT.is_file(), watch=duel, code=None, seated=False, expected=False)


@blueprint.get("/api/mace/watch/<name>")
@_DUEL.plus(
    gives=OneOf(Spectacle, Fought),
    refuses="no_such_game",
    name=Parameter("The end of the path of the duel's `watch` page."),
)
def spectacle(name: str) -> Response:
    """Watch a booked duel, or read its result.

    A duel that was called off before it began is `no_such_game`.
    """
    # A right code with a wrong record is refused like a wrong one, so this tells nobody which exist.
    hall, billing = current_hall(), bookings.billing_in(name)
    if billing is None:
        raise Refusal("no_such_game")
    # In this order, since one transaction ends the booking and keeps the result.
    booking, result = bookings.billed(hall.store, billing), results.find(hall.store, billing.record)
    if result and result.game == NAME:
        fighters = [player_view(accounts.today(hall.store, player)) for player in result.players]
        return reply(Fought(fighters, Decision(result.winner, result.reason)))
    if booking is None:
        raise Refusal("no_such_game")
    signal, text = beacon.current(hall), passes.issue(hall, billing, client_address())
    url = f"{_socket_origin(signal.port)}{tickets.PATH}?pass={text}" if signal else None
    return reply(Spectacle([player_view(one) for one in bookings.holders(hall.store, booking)], url))


@blueprint.post("/api/mace/ticket")
@_DUEL.plus(takes=Application, gives=Ticket, refuses=f"mace_unavailable {NAMING}")
@limited("tables")
def ticket() -> Response:
    """Get a ticket to the duel, which makes a visitor a guest."""
    hall, account, name = current_hall(), current_account(), body(Application).name
    signal = beacon.current(hall)
    if signal is None:
        raise Refusal("mace_unavailable")
    allowance.spend("files", 1)  # For the duel's result, which another process stores.
    text = tickets.issue(
        hall,
        guests.named(hall.store, ensure_player(), name),
        epoch=account.epoch if account else 0,
        origin=f"{request.scheme}://{request.host}".lower(),
        address=client_address(),
        session_id=current_session().id if account else None,
    )
    return reply(Ticket(f"{_socket_origin(signal.port)}{tickets.PATH}?ticket={text}"))


@blueprint.get("/mace/games/<record>")
def replay(record: str) -> str:
    result = results.find(current_hall().store, record)
    if result is None or result.game != NAME:
        raise Refusal("no_such_game")
    return render_template("mace/record.html", result=result)


def _arena(**values: object) -> Response:
    response = make_response(render_template("mace/page.html", **values))
    if signal := beacon.last(current_hall()):
        # A policy cannot name an IPv6 address.
        source = re.sub(r"//\[.*\]", "//*", _socket_origin(signal.port))
        response.headers[guard.POLICY_HEADER] = f"{guard.POLICY}; connect-src 'self' {source}"
    return response


def _socket_origin(port: int) -> str:
    """A proxy passes the upgrade on. Without one, the browser goes to the process's own port."""
    if request.is_secure or behind_proxy():
        return f"{'wss' if request.is_secure else 'ws'}://{request.host}"
    return f"ws://{re.sub(r':[0-9]*$', '', request.host)}:{port}"
