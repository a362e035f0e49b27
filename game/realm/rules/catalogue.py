"""What there is: resources, kinds of field, and each building's figures."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

Resource = Literal["food", "wood", "stone", "coal", "iron", "gold"]
Terrain = Literal["grass", "forest", "mountain", "coal", "iron", "gold"]
Building = Literal[
    "farm",
    "lumberjack",
    "quarry",
    "coal_mine",
    "iron_mine",
    "gold_mine",
    "trading_house",
    "garrison",
    "fortification",
]
Goods = Mapping[Resource, int]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
MINES: tuple[Building, ...] = ("coal_mine", "iron_mine", "gold_mine")


class Plan(NamedTuple):
    cost: Goods
    days: int
    terrain: Terrain | None
    """None for a building in the town."""
    upkeep: Goods
    yields: Goods
    """A garrison's soldier is not among the goods."""


BUILDINGS: dict[Building, Plan] = {
    "farm": Plan({"wood": 3}, 3, "grass", {}, {"food": 2}),
    "lumberjack": Plan({"wood": 1}, 1, "forest", {"food": 1}, {"wood": 1}),
    "quarry": Plan({"wood": 2}, 2, "mountain", {"food": 1}, {"stone": 1}),
    "coal_mine": Plan({"wood": 5}, 2, "coal", {"food": 1, "wood": 1}, {"coal": 1}),
    "iron_mine": Plan({"wood": 5}, 2, "iron", {"food": 1, "wood": 1}, {"iron": 1}),
    "gold_mine": Plan({"wood": 5}, 3, "gold", {"food": 2, "wood": 2}, {"gold": 1}),
    "trading_house": Plan({"wood": 5, "stone": 5}, 4, None, {}, {}),
    "garrison": Plan({"wood": 5, "stone": 10}, 5, None, {"food": 1, "coal": 1, "iron": 1, "gold": 1}, {}),
    "fortification": Plan({"stone": 7}, 3, None, {}, {}),
}
