"""What is on in every game. Its version is a checksum, so that no game has to write a shared document."""

import zlib
from collections.abc import Collection
from typing import Any

import msgspec

from game.hall.feed import Glance
from game.hall.hall import Hall

PLACE = "lobby"
REFRESH_SECONDS = 0.5


class Listing(msgspec.Struct, frozen=True):
    version: int
    """A checksum, so compare it only for equality."""
    now: float
    games: dict[str, object]
    """By part of the hall. `pool` lists the public tables, and `challenges` the open ones. `rooms` has a
    headcount, as `realm` is one, for each game by its name; Kniffel's adds its `games`. `mace` is a headcount
    that adds `available`.
    """
    live: None = None


class Lobby:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._latest: Listing | None = None

    def listing(self) -> Listing:
        games: dict[str, Any] = {}
        for game in self._hall.in_lobby():
            if game.listed_under:
                games.setdefault(game.listed_under, {}).update(game.listing())
            else:
                games[game.name] = game.listing()
        self._latest = Listing(zlib.crc32(msgspec.json.encode(games)), self._hall.clock(), games)
        return self._latest

    def topics(self, name: str, uid: str | None) -> Collection[str]:
        return ()  # Every shot would ring, and hardly any changes the lobby.

    def _version(self) -> int:
        if self._latest and 0 <= self._hall.clock() - self._latest.now < REFRESH_SECONDS:
            return self._latest.version
        return self.listing().version

    def glance(self, name: str, uid: str | None) -> Glance:
        if uid:
            self._hall.watch(PLACE, uid)
        return Glance(self._version())
