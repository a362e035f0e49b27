"""A place's status, and the routes that every kind of match answers in the same way."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from flask import Blueprint, Response, request
from flask_babel import gettext

from game.hall.refusal import Refusal
from game.matches import attendance, computer, service
from game.matches.rules import consent, versus
from game.matches.rules.state import ROOM_SPELLING, Id, P, Spelling
from game.matches.seated_game import SeatedGame
from game.web.context import current_uid, required_uid
from game.web.contract import Contract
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


def add_routes(
    blueprint: Blueprint, base: str, locate: Callable[[Any], Spot[Any]], place: Contract, codes: Spelling
) -> None:
    """`base` is the path of a place, with the variable `name`, and `place` gives its status."""
    from_seat = place.plus(caller="player", takes=Nothing, refuses=codes.unseated, keyed=True)
    # Only rooms hold games of several kinds, and keep their players to the end of a game.
    other_game, too_late = ("other_game", "already_playing") if codes is ROOM_SPELLING else ("", "")

    def without_fields(name: Id, *, for_two: bool = False) -> Spot[Any]:
        player_sends(Nothing)
        spot = locate(name)
        if for_two and not issubclass(spot.kind.shape, versus.Versus):
            raise Refusal("other_game")
        return spot

    @blueprint.get(base + "/get_status")
    @place
    def get_status(name: Id) -> Response:
        """Poll the status.

        Anyone who knows the id may. For a seated player it is a heartbeat, like any request here.
        """
        spot, uid = locate(name), current_uid()
        place = service.visit(spot.kind, spot.id, uid, woken=WOKEN in request.environ)
        return poll_reply(spot.status(computer.answer(spot.kind, place, uid)))

    @blueprint.post(base + "/withdraw")
    @from_seat
    def withdraw(name: Id) -> Response:
        """Take back one's consent to the next game.

        Consent also lapses when the opponent gets up, and after a game once its player has been silent for 10
        s.
        """
        return without_fields(name).do(lambda place, seat, _: consent.withdraw(place, seat))

    @blueprint.post(base + "/away")
    @place.plus(caller="player", takes=Nothing, gives=Nothing)
    def away(name: Id) -> Response:
        """Say that the player has left the page.

        It takes back their consent to the next game, and is no heartbeat.
        """
        kind, place_id, _ = without_fields(name)
        service.go_away(kind, place_id, required_uid())
        return reply({})

    @blueprint.post(base + "/leave")
    @from_seat.plus(refuses=too_late)
    def leave(name: Id) -> Response:
        """Leave.

        At a pool table and in Kniffel it gives up the seat and a running game. In a board game it closes a
        waiting room, or takes back the offer of a rematch.
        """
        spot = without_fields(name)
        return spot.do(spot.kind.leave)

    @blueprint.post(base + "/offer_draw")
    @from_seat.plus(refuses=f"not_playing {codes.repeated_offer} computer_plays_on {other_game}")
    def offer_draw(name: Id) -> Response:
        """Offer a draw, or accept the opponent's offer.

        At a pool table an offer lapses with the next shot.
        """
        spot = without_fields(name, for_two=True)
        return spot.do(partial(service.offer_draw, spot.kind))

    @blueprint.post(base + "/decline_draw")
    @from_seat.plus(refuses=f"not_playing no_draw_offer {other_game}")
    def decline_draw(name: Id) -> Response:
        """Decline the opponent's offer of a draw."""
        return without_fields(name, for_two=True).do(lambda place, seat, _: versus.decline_draw(place, seat))

    talk.add_routes(
        blueprint, base, lambda name, speaker: locate(name).circle(speaker), place, codes.unseated
    )


def player_sends(shape: type[T]) -> T:
    required_uid()
    return body(shape)
