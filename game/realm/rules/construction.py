"""Ordering buildings, and pausing garrisons."""

from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.realm.rules.catalogue import BUILDINGS, Building
from game.realm.rules.state import Message, Order, Realm, negated, pay, tell

MAX_QUEUE = 50


def named(name: str) -> Building:
    for building in BUILDINGS:
        if name == building:
            return building
    raise Refusal("no_such_building")


def free_fields(realm: Realm, building: Building) -> int | None:
    """None for a building in the town."""
    terrain = BUILDINGS[building].terrain
    return realm.land.count(terrain) - realm.planned(building) if terrain else None


def order(realm: Realm, building: Building) -> Realm:
    plan = BUILDINGS[building]
    if building == "trading_house" and realm.planned(building):
        raise Refusal("one_trading_house")
    if free_fields(realm, building) == 0:
        raise Refusal("no_free_field")
    if len(realm.queue) >= MAX_QUEUE:
        raise Refusal("queue_full", most=MAX_QUEUE)
    queue = sorted([*realm.queue, Order(building, realm.day + plan.days)], key=lambda each: each.ready)
    news = Message(kind="ordered", day=realm.day, building=building, goods=negated(plan.cost))
    return tell(replace(pay(realm, plan.cost), queue=tuple(queue)), news)


def pause(realm: Realm, paused: bool) -> Realm:
    if not realm.planned("garrison"):
        raise Refusal("needs_garrison")
    return replace(realm, paused=paused)
