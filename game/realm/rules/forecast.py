"""What tomorrow brings, and what an order would lead to."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from game.hall.refusal import Refusal
from game.realm.rules import construction, days, trade
from game.realm.rules.catalogue import BUILDINGS, MINES, Building, Resource
from game.realm.rules.production import Workday
from game.realm.rules.state import Realm

RESCUE_DAYS = 30
"""How long a realm is given to get its wood growing."""


class Idle(Struct, frozen=True):
    building: Building
    count: int
    reason: Literal["upkeep", "turn", "paused"]
    """`turn`: supplies are being saved for another mine, whose turn it is."""
    lacking: tuple[Resource, ...] = ()


class Option(Struct, frozen=True):
    building: Building
    ready: int
    """The day, if it is ordered today."""
    free_fields: int | None
    obstacle: str | None
    """The code with which the order would be refused."""
    strands: bool
    """Whether this order is the one that leaves the realm no way to get wood of its own."""


class Forecast(Struct, frozen=True):
    balance: dict[Resource, int]
    soldiers: int
    idle: tuple[Idle, ...]
    stranded: bool
    options: tuple[Option, ...]


def forecast(realm: Realm) -> Forecast:
    tomorrow, work = days.next_day(realm)
    stuck = stranded(realm)
    return Forecast(
        balance=days.change(realm, tomorrow),
        soldiers=work.worked["garrison"],
        idle=tuple(_idle(tomorrow, work)),
        stranded=stuck,
        options=tuple(_option(realm, building, stuck) for building in BUILDINGS),
    )


def stranded(realm: Realm) -> bool:
    """Whether wood stays scarce for good even if all of it goes into lumberjacks and farms to feed them."""
    realm = trade.withdraw_all(realm)
    for _ in range(RESCUE_DAYS):
        with suppress(Refusal):
            while not _wood_grows(realm):
                fed = realm.planned("lumberjack") < max(1, 2 * realm.planned("farm"))
                realm = construction.order(realm, "lumberjack" if fed else "farm")
            return False
        realm, _work = days.next_day(realm)
    return True


def _wood_grows(realm: Realm) -> bool:
    """In the long run, when all is built and the stores are empty. Mines use as much wood as food."""
    food = BUILDINGS["farm"].yields["food"] * realm.planned("farm")
    wood = min(food, realm.planned("lumberjack"))
    food_for_mines = max(0, food - wood - realm.planned("quarry"))
    return wood > min(
        food_for_mines, sum(BUILDINGS[mine].upkeep["wood"] * realm.planned(mine) for mine in MINES)
    )


def _idle(realm: Realm, work: Workday) -> Iterator[Idle]:
    for building, plan in BUILDINGS.items():
        count = realm.count(building) - work.worked[building]
        if not (plan.upkeep and count):
            continue
        short = tuple(name for name, need in plan.upkeep.items() if work.stock[name] < need)
        if building == "garrison" and realm.paused:
            yield Idle(building, count, "paused")
        elif lacking := work.lacking.get(building, short):
            yield Idle(building, count, "upkeep", lacking)
        else:
            yield Idle(building, count, "turn")


def _option(realm: Realm, building: Building, stuck: bool) -> Option:
    ready, free = realm.day + BUILDINGS[building].days, construction.free_fields(realm, building)
    try:
        ordered = construction.order(realm, building)
    except Refusal as refusal:
        return Option(building, ready, free, refusal.code, strands=False)
    return Option(building, ready, free, None, strands=not stuck and stranded(ordered))
