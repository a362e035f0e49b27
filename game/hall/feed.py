"""Anything that can be polled: a table, a room, the lobby."""

from collections.abc import Collection
from typing import Protocol, runtime_checkable

from msgspec import Struct

LONGEST_HOLD_SECONDS = 3.0
"""A longer hold would let the waiting player's heartbeat lapse."""


class Glance(Struct, frozen=True):
    version: int
    live: object = None
    """Throw-away state that rides on the reply."""
    due_in: float | None = None
    """Seconds until a deadline that a held poll should not sleep through."""

    def tells_the_same(self, other: "Glance") -> bool:
        return self.version == other.version and self.live == other.live


class Feed(Protocol):
    """Both methods take no lock and write no document."""

    def glance(self, name: str, uid: str | None) -> Glance | None:
        """Counts as the viewer's heartbeat, unless something is due: then it is None, for the route."""

    def topics(self, name: str, uid: str | None) -> Collection[str]:
        """What the store's bell is rung with when a held poll should take another glance.

        With none, it takes one every half second.
        """


@runtime_checkable
class BearerFeed(Feed, Protocol):
    """One whose viewers show a token instead of a cookie."""

    def bearer(self, token: str) -> str:
        """Their uid. Refuses a token that is not valid."""


@runtime_checkable
class CrowdFeed(Feed, Protocol):
    """One that hundreds may follow while it changes many times a second."""

    def is_crowded(self, name: str) -> bool:
        """Then a poll is held for all its wait, or viewers would ask again as fast as the hall replies."""
