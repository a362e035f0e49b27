"""Someone at a game, as others may see them."""

from typing import Literal

from msgspec import Struct

Rank = Literal["normal", "silver", "gold", "vip"]
Kind = Literal["account", "guest", "computer"]
NOBODY = "–"
"""Stands where a deleted account's login stood. Nobody can register it."""


class Player(Struct, frozen=True):
    uid: str
    login: str
    rank: Rank = "normal"
    avatar: str | None = None
    kind: Kind = "account"


class PlayerView(Struct):
    """Someone at a game, as others see them."""

    login: str
    rank: Rank
    avatar: str | None
    kind: Kind


def is_account(uid: str) -> bool:
    """Only an account's uid is a number."""
    return uid.isdigit()


def player_view(player: Player) -> PlayerView:
    return PlayerView(player.login, player.rank, player.avatar, player.kind)
