"""A realm as it is stored. Nothing here is changed in place, its mappings included."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.hall.refusal import Refusal
from game.realm.rules.catalogue import RESOURCES, Building, Goods, Resource, Terrain
from game.wording import Wording

KEPT_EVENTS = 100
KEPT_BALANCES = 30

Count = Annotated[int, Meta(ge=0)]
Mark = tuple[int, int]
"""A piece of news: its day, and its number within that day."""
Status = Literal["standing", "defeated", "given_up"]
MessageKind = Literal[
    "founded",
    "balance",
    "ordered",
    "built",
    "sent",
    "received",
    "offered",
    "withdrawn",
    "bought",
    "sold",
    "attack_won",
    "attack_lost",
    "defended",
    "defeated",
]


class Message(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: MessageKind
    day: int
    goods: dict[Resource, int] = {}
    """What the realm gained or, if negative, gave."""
    wanted: dict[Resource, int] = {}
    """The price of what was `offered`."""
    building: Building | None = None
    other: str | None = None
    """The other player: a uid in the store, and a login in a reply. A trade names nobody."""
    attackers: int = 0
    soldiers: int = 0
    """The realm's own: recruited in a `balance`, lost in a battle."""
    fortifications: int = 0
    """The realm's own, lost in a battle."""
    seen: bool = False
    """Whether this piece of news has been on a page."""


class Order(Struct, frozen=True):
    building: Building
    ready: int
    """The day on which it stands and first yields."""


class Offer(Struct, frozen=True, kw_only=True):
    """Its maker gives `give`, which is held here, and wants `want`."""

    id: str
    give: Resource
    give_amount: Annotated[int, Meta(ge=1)]
    want: Resource
    want_amount: Annotated[int, Meta(ge=1)]


class Realm(Struct, frozen=True, kw_only=True):
    uid: str
    status: Status = "standing"
    founded: int
    day: int
    """The last day whose yield has been booked."""
    protected_until: int
    """The first day on which it can be attacked."""
    land: tuple[Terrain, ...]
    resources: dict[Resource, Count]
    buildings: dict[Building, Count] = {}
    queue: tuple[Order, ...] = ()
    soldiers: Count = 0
    paused: bool = False
    """Whether its garrisons rest."""
    mine_turn: Annotated[int, Meta(ge=0, le=2)] = 0
    """Which of the mines is supplied next."""
    offers: tuple[Offer, ...] = ()
    points: Count = 0
    conqueror: str | None = None
    events: tuple[Message, ...] = ()
    read: Mark = (0, 0)
    """Format 1 noted only the newest piece of news that had been read."""
    balances: tuple[Message, ...] = ()
    """Apart from the events, so that a long absence pushes out no news of an attack."""

    def __post_init__(self) -> None:
        if len(self.resources) != len(RESOURCES):
            raise ValueError(Wording("a resource is missing"))

    @property
    def protected(self) -> bool:
        return self.day < self.protected_until

    def count(self, building: Building) -> int:
        return self.buildings.get(building, 0)

    def planned(self, building: Building) -> int:
        """Those that stand and those being built."""
        return self.count(building) + sum(order.building == building for order in self.queue)


def gain(realm: Realm, goods: Goods) -> Realm:
    return replace(realm, resources={name: realm.resources[name] + goods.get(name, 0) for name in RESOURCES})


def pay(realm: Realm, goods: Goods) -> Realm:
    for name, amount in goods.items():
        if realm.resources[name] < amount:
            raise Refusal(f"lacks_{name}", needed=amount, held=realm.resources[name])
    return gain(realm, negated(goods))


def negated(goods: Goods) -> dict[Resource, int]:
    return {name: -amount for name, amount in goods.items()}


def tell(realm: Realm, message: Message) -> Realm:
    """The oldest event makes room, but no flood of gifts pushes out an attack that nobody has read of."""
    events = list(realm.events)
    if len(events) >= KEPT_EVENTS:
        spare = (at for at, old in enumerate(events) if old.seen or old.kind not in ("defended", "defeated"))
        del events[next(spare, 0)]
    return replace(realm, events=(*events, message))
