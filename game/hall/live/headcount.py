"""Who is playing a game, as its card in the lobby tells it."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from msgspec import Struct

from game.hall.player import Player

NAMED = 3
CENSUS_SECONDS = 5

T = TypeVar("T")


class Headcount(Struct, frozen=True):
    playing: int = 0
    """How many people play. It may be 5 s old."""
    names: tuple[str, ...] = ()
    """Up to three of their accounts."""


def of(players: Iterable[Player]) -> Headcount:
    """Guests are counted but not named: nobody could ban one for the name they chose."""
    people = {player.uid: player for player in players if player.kind != "computer"}.values()
    names = sorted(player.login for player in people if player.kind == "account")
    return Headcount(len(people), tuple(names[:NAMED]))


class Census(Generic[T]):
    """The lobby asks twice a second, but what is costly to count is counted only every CENSUS_SECONDS."""

    def __init__(self, count: Callable[[], T], nobody: T) -> None:
        self._count = count
        self._counted = 0.0
        self._found = nobody

    def at(self, now: float) -> T:
        if not 0 <= now - self._counted < CENSUS_SECONDS:
            self._counted = now  # First, so that requests during the count begin no other.
            self._found = self._count()
        return self._found
