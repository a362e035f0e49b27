"""An account's friends, the requests to and from it, and whom it has blocked."""

from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from game.store import Damaged, Document, Reader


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
    with suppress(Damaged):
        return (uid.isdigit() and reader.get(document(uid))) or Ties()
    return Ties()
