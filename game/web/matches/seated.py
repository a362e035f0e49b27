"""A place's status, and the routes that every kind of match answers in the same way."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from flask import Blueprint, Response, request
from flask_babel import gettext
from msgspec import Struct

from game.hall import chat
from game.hall.money import wallet
from game.hall.people import reporting, ties
from game.hall.people.reports import Reason
from game.hall.refusal import Refusal
from game.matches import attendance, computer, service
from game.matches.rules import consent, versus
from game.matches.rules.state import Id, P
from game.matches.seated_game import SeatedGame
from game.matches.views import Viewer
from game.web.context import current_account, current_hall, current_session, current_uid, required_uid
from game.web.guarding.rate_limits import client_address
from game.web.json_io import Nothing, body, reply
from game.web.matches import talk
from game.web.polling.replies import VISITED, WOKEN, poll_reply
from game.wording import Wording

T = TypeVar("T")


class Said(Struct):
    text: str | None = None
    phrase: str | None = None


class Flagged(Struct):
    number: int
    reason: Reason
    note: str = ""


class Spot(NamedTuple, Generic[P]):
    """The place that an address names."""

    kind: SeatedGame[P]
    id: Id
    has_code: bool = False

    def status(self, place: P) -> Any:  # noqa: ANN401 - each kind has its own
        account, uid = current_account(), current_uid()
        balance = wallet.current_balance(current_hall(), account.uid) if account else None
        here = attendance.take(self.kind, place, uid)
        viewer = Viewer(uid, balance, self.has_code, gettext)
        return self.kind.status(place, viewer, self.kind.live_state(place, here), here.now)

    def reply(self, place: P) -> Response:
        return reply(self.status(place))

    def do(self, deed: service.Deed[P]) -> Response:
        return self.reply(service.do(self.kind, self.id, required_uid(), deed, request_key()))


def add_routes(blueprint: Blueprint, base: str, locate: Callable[[Any], Spot[Any]]) -> None:
    """`base` is the path of a place, with the variable `name`."""

    def without_fields(name: Id, *, for_two: bool = False) -> Spot[Any]:
        player_sends(Nothing)
        spot = locate(name)
        if for_two and not issubclass(spot.kind.shape, versus.Versus):
            raise Refusal("other_game")
        return spot

    @blueprint.get(base + "/get_status")
    def get_status(name: Id) -> Response:
        spot, uid = locate(name), current_uid()
        if VISITED in request.environ:
            place = spot.kind.load(current_hall().store, spot.id)
        else:
            place = service.visit(spot.kind, spot.id, uid, woken=WOKEN in request.environ)
        return poll_reply(spot.status(computer.answer(spot.kind, place, uid)))

    @blueprint.post(base + "/withdraw")
    def withdraw(name: Id) -> Response:
        return without_fields(name).do(lambda place, seat, _: consent.withdraw(place, seat))

    @blueprint.post(base + "/away")
    def away(name: Id) -> Response:
        kind, place_id, _ = without_fields(name)
        service.go_away(kind, place_id, required_uid())
        return reply({})

    @blueprint.post(base + "/leave")
    def leave(name: Id) -> Response:
        spot = without_fields(name)
        return spot.do(spot.kind.leave)

    @blueprint.post(base + "/offer_draw")
    def offer_draw(name: Id) -> Response:
        spot = without_fields(name, for_two=True)
        return spot.do(partial(service.offer_draw, spot.kind))

    @blueprint.post(base + "/decline_draw")
    def decline_draw(name: Id) -> Response:
        return without_fields(name, for_two=True).do(lambda place, seat, _: versus.decline_draw(place, seat))

    _add_chat(blueprint, base, locate)


def _add_chat(blueprint: Blueprint, base: str, locate: Callable[[Any], Spot[Any]]) -> None:
    @blueprint.get(base + "/chat")
    def read_chat(name: Id) -> Response:
        kind, place_id, _ = locate(name)
        place, uid = service.visit(kind, place_id), current_uid() or ""
        # An admin who watches a room sees all of it, whomever the player in that browser has blocked.
        oversees = current_session().stored.admin is not None and place.seat_of(uid) is None
        return talk.read(kind, place, () if oversees else ties.load(kind.hall.store, uid).blocked)

    @blueprint.post(base + "/chat/report")
    def report_message(name: Id) -> Response:
        """Spectators may too."""
        flagged, (kind, place_id, _) = player_sends(Flagged), locate(name)
        complaint = reporting.Complaint(required_uid(), client_address(), flagged.reason, flagged.note)
        reporting.of_message(kind.hall, complaint, kind.shelf.channel(place_id), flagged.number)
        return reply({"message": gettext("Thank you. The admin has your report.")})

    @blueprint.post(base + "/chat")
    def write_chat(name: Id) -> Response:
        """Only those with a seat may."""
        uid, (kind, place_id, _) = required_uid(), locate(name)
        place = service.visit(kind, place_id, uid)
        player, said = place.taken(place.own_seat(uid)).player, body(Said)
        chat.post(kind.hall, kind.shelf.channel(place_id), player, said.text, said.phrase, request_key())
        return reply({})


def player_sends(shape: type[T]) -> T:
    required_uid()
    return body(shape)


def request_key() -> str:
    """With it, an action that is sent again is answered as done instead of being refused or repeated."""
    key = request.headers.get("Idempotency-Key", "")
    if not re.fullmatch("[!-~]{0,64}", key):
        raise Refusal(
            "bad_request", cause=Wording("`Idempotency-Key` takes up to 64 visible ASCII characters")
        )
    return key
