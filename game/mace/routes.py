"""The duel's page, its tickets and its results."""

import re

from flask import Blueprint, Response, make_response, render_template, request
from msgspec import Struct

from game.hall import codes, results
from game.hall.live import allowance
from game.hall.people import guests
from game.hall.refusal import Refusal
from game.mace import beacon, tickets
from game.mace.mace import Mace, is_available
from game.mace.stored import NAME, players
from game.web import words
from game.web.context import (
    behind_proxy,
    current_account,
    current_hall,
    current_session,
    current_uid,
    ensure_player,
)
from game.web.guarding import guard
from game.web.guarding.rate_limits import client_address, limited
from game.web.json_io import body, reply
from game.web.words import Words
from game.wording import N_

WORDS: Words = {"mace_unavailable": (503, N_("Mace Duel is not running in this hall just now."))}


class Application(Struct):
    name: str | None = None
    """What a guest wants to be called."""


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
    response = make_response(render_template("mace/page.html", available=is_available(hall), **visit))
    if signal := beacon.current(hall):
        # A policy cannot name an IPv6 address.
        source = re.sub(r"//\[.*\]", "//*", _socket_origin(signal.port))
        response.headers[guard.POLICY_HEADER] = f"{guard.POLICY}; connect-src 'self' {source}"
    return response


@blueprint.post("/api/mace/ticket")
@limited("tables")
def ticket() -> Response:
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
    return reply({"url": f"{_socket_origin(signal.port)}{tickets.PATH}?ticket={text}"})


@blueprint.get("/mace/games/<record>")
def replay(record: str) -> str:
    result = results.find(current_hall().store, record)
    if result is None or result.game != NAME:
        raise Refusal("no_such_game")
    return render_template("mace/record.html", result=result)


def _socket_origin(port: int) -> str:
    """A proxy passes the upgrade on. Without one, the browser goes to the process's own port."""
    if request.is_secure or behind_proxy():
        return f"{'wss' if request.is_secure else 'ws'}://{request.host}"
    return f"ws://{re.sub(r':[0-9]*$', '', request.host)}:{port}"
