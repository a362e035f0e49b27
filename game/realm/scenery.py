"""A realm arranged for its picture, its list of buildings and its building plans."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from flask_babel import gettext

from game.hall.refusal import Refusal
from game.realm import display
from game.realm.calendar import Calendar
from game.realm.rules import construction
from game.realm.rules.catalogue import BUILDINGS, Building
from game.realm.rules.forecast import Idle
from game.realm.rules.state import Realm
from game.web import words
from game.wording import N_

SIDE = 5
HALF_WIDTH, HALF_HEIGHT = 60, 38
"""Of a field in static/realm/art.svg."""

IDLE_REASONS = {
    "paused": N_("Training is paused"),
    "turn": N_("Idle tomorrow: another mine is supplied first"),
    "upkeep": N_("Idle tomorrow for lack of: %(goods)s"),
}


class Site(NamedTuple):
    kind: Building
    status: str
    days_left: int = 0
    idle: bool = False


class Plot(NamedTuple):
    x: int
    y: int
    ground: str
    site: Site | None


class Land(NamedTuple):
    plots: list[Plot]
    """From back to front."""
    sites: Counter[Site]
    free: Counter[str]
    standing: dict[Building, int]
    town_rising: bool
    town_idle: bool


def land(realm: Realm, calendar: Calendar, idle: Iterable[Idle] = ()) -> Land:
    """Buildings take the fields of their kind from first to last, so none ever moves."""
    sites = list(_sites(realm, calendar, {each.building: each for each in idle}))
    on_terrain = {
        plan.terrain: iter([site for site in sites if site.kind == kind]) for kind, plan in BUILDINGS.items()
    }
    fields: list[tuple[str, Site | None]] = [(each, next(on_terrain[each], None)) for each in realm.land]
    free = Counter(ground for ground, site in fields if site is None)
    fields.insert(len(fields) // 2, ("town", None))
    plots = [
        Plot((column - row) * HALF_WIDTH, (column + row) * HALF_HEIGHT, *field)
        for (row, column), field in zip(product(range(SIDE), repeat=2), fields, strict=True)
    ]
    town = [site for site in sites if BUILDINGS[site.kind].terrain is None]
    return Land(
        plots,
        Counter(sites),
        free,
        standing={kind: realm.count(kind) for kind in BUILDINGS},
        town_rising=any(site.days_left for site in town),
        town_idle=any(site.idle for site in town),
    )


def hindrance(realm: Realm, building: Building) -> str | None:
    """Why it cannot be ordered, in the words with which the order would be refused."""
    try:
        construction.order(realm, building)
    except Refusal as refusal:
        return words.explain(refusal)[1]
    return None


def _sites(realm: Realm, calendar: Calendar, idle: dict[Building, Idle]) -> Iterator[Site]:
    for kind in BUILDINGS:
        resting = min(idle[kind].count, realm.count(kind)) if kind in idle else 0
        yield from [Site(kind, gettext("In service"))] * (realm.count(kind) - resting)
        if resting:
            yield from [Site(kind, _why(idle[kind]), idle=True)] * resting
        for order in realm.queue:
            if order.building == kind:
                status = gettext("Ready on %(date)s", date=display.when(calendar, order.ready))
                yield Site(kind, status, order.ready - realm.day)


def _why(idle: Idle) -> str:
    return str(gettext(IDLE_REASONS[idle.reason], goods=", ".join(map(display.name, idle.lacking))))
