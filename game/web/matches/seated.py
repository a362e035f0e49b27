"""A place's status, and the routes that every kind of match answers in the same way."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from flask import Blueprint, Response, request
from flask_babel import gettext

from game.hall.refusal import Refusal
from game.matches import attendance, computer, service
from game.matches.rules import consent, versus
from game.matches.rules.state import Id, P
from game.matches.seated_game import SeatedGame
from game.web.context import current_uid, required_uid
from game.web.json_io import Nothing, body, reply, request_key
from game.web.matches import talk
from game.web.polling.replies import WOKEN, poll_reply

T = TypeVar("T")


class Spot(NamedTuple, Generic[P]):
    """The place that an address names."""

    kind: SeatedGame[P]
    id: Id
    has_code: bool = False

    def status(self, place: P) -> Any:  # noqa: ANN401 - each kind has its own
        return self.status_for(place, current_uid(), gettext)

    def status_for(self, place: P, uid: str | None, translate: Callable[[str], str]) -> Any:  # noqa: ANN401
        viewer = self.kind.viewer(uid, translate, has_code=self.has_code)
        here = attendance.take(self.kind, place, uid)
        return self.kind.status(place, viewer, self.kind.live_state(place, here), here.now)

    def reply(self, place: P) -> Response:
        return reply(self.status(place))

    def do(self, deed: service.Deed[P]) -> Response:
        return self.reply(service.do(self.kind, self.id, required_uid(), deed, request_key()))

    def circle(self, speaker: str | None) -> talk.Circle:
        return talk.at_place(self.kind, service.visit(self.kind, self.id, speaker))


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

    talk.add_routes(blueprint, base, lambda name, speaker: locate(name).circle(speaker))


def player_sends(shape: type[T]) -> T:
    required_uid()
    return body(shape)
