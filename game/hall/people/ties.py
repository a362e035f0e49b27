"""An account's friends, the requests to and from it, and whom it has blocked."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.hall.damage import intact
from game.hall.player import Player, is_account
from game.store import Document, Reader


class Ties(Struct, frozen=True, omit_defaults=True):
    """Each list holds uids. One of a deleted account is passed over."""

    friends: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    asking: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()
    hidden: bool = False
    """It appears offline."""


@lru_cache(maxsize=4096)
def document(uid: str) -> Document[Ties]:
    return Document(f"{uid}/ties.json", Ties)


def load(reader: Reader, uid: str) -> Ties:
    """A guest has none, and a damaged file must hold up no game."""
    return (is_account(uid) and intact(reader, document(uid))) or Ties()


def are_apart(reader: Reader, one: str, other: str) -> bool:
    """Whether either has blocked the other."""
    return other in load(reader, one).blocked or one in load(reader, other).blocked


def unnamed_if_hidden(reader: Reader, players: Iterable[Player]) -> list[Player]:
    """For a count in the lobby, which names no guest."""
    return [replace(one, kind="guest") if load(reader, one.uid).hidden else one for one in players]
