"""What the realm's API replies. Nothing here holds another player's uid."""

from msgspec import Struct

from game.realm.rules.catalogue import Building, Resource, Terrain
from game.realm.rules.forecast import Forecast
from game.realm.rules.state import Message, Offer, Order, Status
from game.realm.service import Visit


class RealmView(Struct):
    status: Status
    day: int
    protected_until: int
    """The first day on which it can be attacked."""
    land: tuple[Terrain, ...]
    resources: dict[Resource, int]
    buildings: dict[Building, int]
    queue: tuple[Order, ...]
    soldiers: int
    paused: bool
    """Its garrisons rest."""
    offers: tuple[Offer, ...]
    points: int
    next_day: float
    """When that begins."""
    forecast: Forecast | None
    conqueror: str | None
    """A login."""


class Market(Struct):
    offers: list[Offer]
    page: int
    pages: int
    total: int


class Messages(Struct):
    messages: list[Message]


class Ranked(Struct):
    rank: int
    login: str
    points: int


class Highscore(Struct):
    rows: list[Ranked]
    damaged: list[str]
    """The files whose players are missing."""


def of_realm(seen: Visit) -> RealmView:
    realm = seen.realm
    return RealmView(
        status=realm.status,
        day=realm.day,
        protected_until=realm.protected_until,
        land=realm.land,
        resources=realm.resources,
        buildings=realm.buildings,
        queue=realm.queue,
        soldiers=realm.soldiers,
        paused=realm.paused,
        offers=realm.offers,
        points=realm.points,
        next_day=seen.calendar.current.start(realm.day + 1).timestamp(),
        forecast=seen.forecast,
        conqueror=seen.conqueror,
    )
