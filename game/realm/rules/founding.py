"""A realm's beginning, and the choice after its defeat."""

from random import Random

from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.realm.rules.catalogue import RESOURCES, Goods, Terrain
from game.realm.rules.state import Message, Realm, tell

FIELDS = 24
PROTECTED_DAYS = 14
STARTING_GOODS: Goods = {"food": 10, "wood": 6}
CERTAIN: tuple[Terrain, ...] = ("grass", "forest", "mountain")
ODDS: dict[Terrain, int] = {"grass": 7, "forest": 6, "mountain": 3, "coal": 2, "iron": 2, "gold": 1}


def found(uid: str, today: int, rng: Random) -> Realm:
    land = [*CERTAIN, *rng.choices(list(ODDS), list(ODDS.values()), k=FIELDS - len(CERTAIN))]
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


def start_again(fallen: Realm, today: int, rng: Random) -> Realm:
    """Points and news are the player's, and stay."""
    if fallen.status == "standing":
        raise Refusal("realm_stands")
    fresh = found(fallen.uid, max(today, fallen.day), rng)
    return tell(replace(fresh, points=fallen.points, events=fallen.events, read=fallen.read), fresh.events[0])


def give_up(fallen: Realm) -> Realm:
    if fallen.status == "standing":
        raise Refusal("realm_stands")
    return replace(fallen, status="given_up", points=0, events=(), read=(0, 0), balances=(), conqueror=None)
