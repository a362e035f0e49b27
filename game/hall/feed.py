"""Anything that can be polled: a table, a room, the lobby."""

from collections.abc import Callable, Collection
from typing import Protocol, runtime_checkable

from msgspec import Struct

from game.hall.live.moment import Now

LONGEST_HOLD_SECONDS = 3.0
"""A longer hold would let the waiting player's heartbeat lapse."""

Renewal = Callable[[Now, float], bool]
"""Whether a glance stands for so many more seconds, unless a topic is rung. If so, it is a heartbeat."""


class Glance(Struct, frozen=True):
    version: int
    live: object = None
    """Throw-away state that rides on the reply."""
    due_in: float | None = None
    """Seconds until a deadline that a held poll should not sleep through."""
    renew: Renewal | None = None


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


@runtime_checkable
class StatusFeed(Feed, Protocol):
    """One whose full status needs nothing of Flask, so that the gate answers a changed poll too."""

    def glanced_status(
        self, name: str, uid: str | None, live: object, translate: Callable[[str], str]
    ) -> object:
        """Only just after a glance, which has found `live`."""
