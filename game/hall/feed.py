"""Anything that can be polled: a table, a room, the lobby."""

from typing import NamedTuple, Protocol


class Glance(NamedTuple):
    version: int
    live: object = None
    """Throw-away state that rides on the reply."""


class Feed(Protocol):
    """Both methods take no lock and write no document. None means that only the full route can answer."""

    def glance(self, name: str, uid: str | None) -> Glance | None:
        """Counts as the viewer's heartbeat, unless a deadline has to be applied first."""

    def version(self, name: str) -> int | None: ...
