"""The realm's API. No reply holds another player's uid."""

from flask import Blueprint, Response, request
from msgspec import Struct

from game.realm import books, service
from game.realm.rules.amounts import Typed
from game.realm.rules.state import Realm
from game.realm.words import WORDS
from game.web import words
from game.web.context import current_hall, required_account
from game.web.json_io import body, reply
from game.web.pages.paging import requested_page

_SHOWN = (
    "status",
    "day",
    "protected_until",
    "land",
    "resources",
    "buildings",
    "queue",
    "soldiers",
    "paused",
    "offers",
    "points",
)

blueprint = Blueprint("realm_api", __name__, url_prefix="/api/realm")
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Build(Struct):
    building: str


class Pause(Struct):
    paused: bool


class Parcel(Struct):
    to: str
    goods: dict[str, Typed]


class Terms(Struct):
    give: str
    give_amount: Typed
    want: str
    want_amount: Typed


class Choice(Struct):
    offer: str


class March(Struct):
    target: str
    soldiers: Typed | None


def _view(realm: Realm) -> Response:
    seen = service.survey(current_hall(), realm)
    own = {name: getattr(realm, name) for name in _SHOWN}
    next_day = seen.calendar.current.start(realm.day + 1).timestamp()
    return reply({**own, "next_day": next_day, "forecast": seen.forecast, "conqueror": seen.conqueror})


@blueprint.get("")
def show() -> Response:
    return _view(service.up_to_date(current_hall(), required_account()))


@blueprint.post("/build")
def build() -> Response:
    return _view(service.build(current_hall(), required_account(), body(Build).building))


@blueprint.post("/pause")
def pause() -> Response:
    return _view(service.pause(current_hall(), required_account(), body(Pause).paused))


@blueprint.post("/send")
def send() -> Response:
    account, parcel = required_account(), body(Parcel)
    return _view(service.send(current_hall(), account, parcel.to, parcel.goods))


@blueprint.post("/offer")
def offer() -> Response:
    account, terms = required_account(), body(Terms)
    return _view(
        service.offer(current_hall(), account, terms.give, terms.give_amount, terms.want, terms.want_amount)
    )


@blueprint.post("/withdraw")
def withdraw() -> Response:
    return _view(service.withdraw(current_hall(), required_account(), body(Choice).offer))


@blueprint.post("/accept")
def accept() -> Response:
    return _view(service.accept(current_hall(), required_account(), body(Choice).offer))


@blueprint.post("/attack")
def attack() -> Response:
    account, march = required_account(), body(March)
    return _view(service.attack(current_hall(), account, march.target, march.soldiers))


@blueprint.post("/start_again")
def start_again() -> Response:
    return _view(service.start_again(current_hall(), required_account()))


@blueprint.post("/give_up")
def give_up() -> Response:
    return _view(service.give_up(current_hall(), required_account()))


@blueprint.get("/market")
def market() -> Response:
    required_account()
    offers = service.market(current_hall(), request.args.get("give"), request.args.get("want"))
    page = requested_page(len(offers), books.PAGE_SIZE)
    return reply({"offers": offers[page.rows], "page": page.number, "pages": page.last, "total": len(offers)})


@blueprint.get("/messages")
def messages() -> Response:
    hall = current_hall()
    return reply({"messages": service.messages(hall, service.up_to_date(hall, required_account()))})


@blueprint.get("/highscore")
def highscore() -> Response:
    rows, damaged = service.highscore(current_hall())
    return reply({"rows": [row._asdict() for row in rows], "damaged": damaged})
