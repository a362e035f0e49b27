"""Someone without an account. A guest has a name and no wallet."""

import random
import re

from msgspec.structs import replace

from game.hall import names
from game.hall.people import accounts, refused_names
from game.hall.player import Player
from game.hall.refusal import Refusal
from game.store import Reader

LONGEST_NAME = 20

_ORNAMENTS = re.compile(r"^[^\w-]+|[^\w-]+$")
_RESERVED = ("admin", "computer")


def new_uid(rng: random.Random) -> str:
    return f"g{rng.getrandbits(64):016x}"


def named(reader: Reader, player: Player, typed: str | None) -> Player:
    """Under the name that a guest has chosen, if any. It must not pass for an account's."""
    if player.kind != "guest" or not typed or typed.isspace():
        return player
    name = names.legible(typed, LONGEST_NAME)
    if name is None:
        raise Refusal("name_invalid", most=LONGEST_NAME)
    refused_names.check(reader, name)
    if _passes_for_a_login(reader, name):
        raise Refusal("name_taken")
    return replace(player, login=name)


def _passes_for_a_login(reader: Reader, name: str) -> bool:
    bare = _ORNAMENTS.sub("", names.unmasked(name))
    if not accounts.LOGIN.fullmatch(bare):
        return False
    taken = accounts.holder(reader, bare) is not None
    return taken or bare.lower() in _RESERVED
