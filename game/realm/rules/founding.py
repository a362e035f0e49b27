"""A realm's beginning, and the choice after its defeat or at a dead end."""

from random import Random

from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.realm.rules.catalogue import RESOURCES, Goods, Terrain
from game.realm.rules.forecast import stranded
from game.realm.rules.state import Message, Realm, tell

FIELDS = 24
PROTECTED_DAYS = 14
STARTING_GOODS: Goods = {"food": 10, "wood": 6}
ODDS: dict[Terrain, int] = {"grass": 7, "forest": 6, "mountain": 3, "coal": 2, "iron": 2, "gold": 1}
"""For the fields beyond one of each kind, which lets every realm train soldiers by itself."""


def found(uid: str, today: int, rng: Random) -> Realm:
    land = [*ODDS, *rng.choices(list(ODDS), list(ODDS.values()), k=FIELDS - len(ODDS))]
    rng.shuffle(land)
    goods = {name: STARTING_GOODS.get(name, 0) for name in RESOURCES}
    realm = Realm(
        uid=uid,
        founded=today,
        day=today,
        protected_until=today + PROTECTED_DAYS,
        land=tuple(land),
        resources=goods,
    )
    return tell(realm, Message(kind="founded", day=today, goods=dict(STARTING_GOODS)))


def lacks_ore(realm: Realm) -> bool:
    """Format 1 dealt such land."""
    return not set(ODDS) <= set(realm.land)


def may_start_again(realm: Realm) -> bool:
    return realm.status != "standing" or lacks_ore(realm) or stranded(realm)


def start_again(old: Realm, today: int, rng: Random) -> Realm:
    """Points and news are the player's, and stay."""
    if not may_start_again(old):
        raise Refusal("realm_stands")
    fresh = found(old.uid, max(today, old.day), rng)
    return tell(replace(fresh, points=old.points, events=old.events), fresh.events[0])


def give_up(fallen: Realm) -> Realm:
    if fallen.status == "standing":
        raise Refusal("realm_stands")
    return replace(fallen, status="given_up", points=0, events=(), balances=(), conqueror=None)
