"""The seam between what all rooms share and what differs: two at a board, or a party at Kniffel."""

from typing import Any, Protocol, TypeVar

from game.hall.hall import Hall, Overview
from game.rooms.duels import Duels
from game.rooms.kniffel.parties import Parties
from game.rooms.kniffel.state import Party
from game.rooms.rules.state import Duel, Room
from game.store import Transaction

R = TypeVar("R", bound=Room)


class Kind(Protocol[R]):
    """Where a method returns a room, None means that the room is to be removed."""

    def is_due(self, hall: Hall, room: R) -> bool:
        """Whether `advance` has anything to do. Every poll asks."""

    def due_in(self, hall: Hall, room: R) -> float | None:
        """Seconds until a deadline that a held poll should not sleep through."""

    def advance(self, hall: Hall, room: R) -> R | None:
        """The very same room if nothing is due."""

    def afresh(self, hall: Hall, room: R) -> R:
        """The running turn begins again."""

    def dismiss(self, hall: Hall, room: R, seat: int) -> R | None: ...

    def reclaimable(self, room: R, silence: list[float]) -> list[int]:
        """The seats that the code would give back to a guest."""

    def book(self, hall: Hall, tx: Transaction, before: R | None, after: R) -> R:
        """Writes all else that goes with a change, such as stakes and results."""

    def close(self, hall: Hall, tx: Transaction, room: R) -> None:
        """Writes all else that goes with its removal."""

    def overview(self, room: R) -> Overview: ...


_DUELS: Kind[Duel] = Duels()
_PARTIES: Kind[Party] = Parties()
_KINDS: dict[type[Room], Kind[Any]] = {Duel: _DUELS, Party: _PARTIES}


def of(room: R) -> Kind[R]:
    return _KINDS[type(room)]
