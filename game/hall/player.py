"""Someone at a game, as others may see them."""

from typing import Literal

from msgspec import Struct

Rank = Literal["normal", "silver", "gold", "vip"]


class Player(Struct, frozen=True):
    uid: str
    login: str
    rank: Rank = "normal"
