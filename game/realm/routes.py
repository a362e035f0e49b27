"""The realm's API. No reply holds another player's uid."""

from flask import Blueprint, Response, request
from msgspec import Struct

from game.realm import books, service, view
from game.realm.rules.amounts import Typed
from game.realm.rules.catalogue import RESOURCES, Resource
from game.realm.rules.state import Realm
from game.realm.words import WORDS
from game.web import words
from game.web.context import current_hall, required_account
from game.web.contract import Contract, Parameter
from game.web.json_io import body, reply
from game.web.pages.paging import requested_page
from game.web.pages.sections import PAGE

blueprint = Blueprint("realm_api", __name__, url_prefix="/api/realm")
blueprint.record_once(lambda setup: words.add(setup.app, WORDS))


class Build(Struct):
    building: str
    """Such as `farm` or `coal_mine`."""


class Pause(Struct):
    paused: bool


class Parcel(Struct):
    to: str
    """A login."""
    goods: dict[str, Typed]
    """By resource."""


class Terms(Struct):
    give: str
    give_amount: Typed
    want: str
    want_amount: Typed


class Choice(Struct):
    offer: str
    """Its `id`."""


class March(Struct):
    target: str
    """A login."""
    soldiers: Typed | None
    """None sends all."""


_REALM = Contract("The realm", "Days are numbers. An amount may also be sent as text, as people type it.")
_OWN = _REALM.plus(caller="account", gives=view.RealmView)
_ACT = _OWN.plus(refuses="realm_fallen")
_LACKING = " ".join(f"lacks_{name}" for name in RESOURCES)
_TRADE = _ACT.plus(refuses=f"needs_trading_house {_LACKING}")


def _view(realm: Realm) -> Response:
    return reply(view.of_realm(service.survey(current_hall(), realm)))


@blueprint.get("")
@_OWN
def show() -> Response:
    """Read one's own realm, which founds it if need be."""
    return _view(service.up_to_date(current_hall(), required_account()))


@blueprint.post("/build")
@_ACT.plus(takes=Build, refuses=f"no_such_building no_free_field one_trading_house queue_full {_LACKING}")
def build() -> Response:
    """Order a building."""
    return _view(service.build(current_hall(), required_account(), body(Build).building))


@blueprint.post("/pause")
@_ACT.plus(takes=Pause, refuses="needs_garrison")
def pause() -> Response:
    """Let the garrisons rest, or recruit again."""
    return _view(service.pause(current_hall(), required_account(), body(Pause).paused))


@blueprint.post("/send")
@_TRADE.plus(takes=Parcel, refuses="no_such_realm own_realm no_such_resource amount_invalid")
def send() -> Response:
    """Send goods to another realm."""
    account, parcel = required_account(), body(Parcel)
    return _view(service.send(current_hall(), account, parcel.to, parcel.goods))


@blueprint.post("/offer")
@_TRADE.plus(takes=Terms, refuses="no_such_resource same_resource amount_invalid too_many_offers market_full")
def offer() -> Response:
    """Put an offer on the market."""
    account, terms = required_account(), body(Terms)
    return _view(
        service.offer(current_hall(), account, terms.give, terms.give_amount, terms.want, terms.want_amount)
    )


@blueprint.post("/withdraw")
@_ACT.plus(takes=Choice, refuses="offer_gone")
def withdraw() -> Response:
    """Take an offer off the market."""
    return _view(service.withdraw(current_hall(), required_account(), body(Choice).offer))


@blueprint.post("/accept")
@_TRADE.plus(takes=Choice, refuses="offer_gone own_offer")
def accept() -> Response:
    """Accept an offer."""
    return _view(service.accept(current_hall(), required_account(), body(Choice).offer))


@blueprint.post("/attack")
@_ACT.plus(takes=March, refuses="needs_garrison lacks_soldiers amount_invalid cannot_be_attacked own_realm")
def attack() -> Response:
    """Attack another realm.

    The report is the newest message.
    """
    account, march = required_account(), body(March)
    return _view(service.attack(current_hall(), account, march.target, march.soldiers))


@blueprint.post("/start_again")
@_OWN.plus(refuses="realm_stands")
def start_again() -> Response:
    """Start again, after a defeat or at a dead end."""
    return _view(service.start_again(current_hall(), required_account()))


@blueprint.post("/give_up")
@_OWN.plus(refuses="realm_stands")
def give_up() -> Response:
    """Give up, after a defeat."""
    return _view(service.give_up(current_hall(), required_account()))


@blueprint.get("/market")
@_OWN.plus(
    gives=view.Market,
    refuses="no_such_resource",
    give=Parameter("What the seller gives.", Resource),
    want=Parameter("What the seller wants.", Resource),
    page=PAGE,
)
def market() -> Response:
    """List the offers on the market."""
    required_account()
    offers = service.market(current_hall(), request.args.get("give"), request.args.get("want"))
    page = requested_page(len(offers), books.PAGE_SIZE)
    return reply(view.Market(offers[page.rows], page.number, page.last, len(offers)))


@blueprint.get("/messages")
@_OWN.plus(gives=view.Messages)
def messages() -> Response:
    """List the realm's messages, newest first."""
    hall = current_hall()
    return reply(view.Messages(service.messages(hall, service.up_to_date(hall, required_account()))))


@blueprint.get("/highscore")
@_REALM.plus(gives=view.Highscore)
def highscore() -> Response:
    """List the best realms."""
    rows, damaged = service.highscore(current_hall())
    return reply(view.Highscore([view.Ranked(*row) for row in rows], damaged))
