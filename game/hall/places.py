"""What tables and rooms have in common: each is one document, which holds its own id and its pot."""

from typing import Protocol, TypeVar

from game.hall import chat
from game.hall.hall import Hall
from game.hall.upkeep import lost_pots
from game.store import Damaged, Document, Reader, Transaction
from game.wording import Wording


class Place(Protocol):
    @property
    def id(self) -> int | str: ...


P = TypeVar("P", bound=Place)


def find(reader: Reader, document: Document[P], own_id: int | str) -> P | None:
    place = reader.get(document)
    # A copied file would otherwise be saved over its original, and hold its pot a second time.
    if place is not None and place.id != own_id:
        raise Damaged(document.key, Wording("it is a copy of %(id)s", id=place.id))
    return place


def remove_damaged(
    hall: Hall, tx: Transaction, document: Document[P], name: str, pot_prefix: str | tuple[str, ...]
) -> None:
    """With the chat that goes by `name`. Its stakes go back as the ledgers tell them."""
    lost_pots.refund(tx, lost_pots.find(hall.store, pot_prefix), hall.clock())
    tx.delete(document)
    chat.remove(tx, name)
