"""Visitors and guests. Their cookie holds all there is to know about them, so they cost no file."""

import hashlib
import re
import secrets
from typing import NamedTuple

from game.hall.player import Player

LIFETIME = 7 * 24 * 3600
"""Of the cookie, from the last game's page that was opened."""

_SHAPE = re.compile(r"(visitor|guest)-([0-9a-f]{48})")


class Pass(NamedTuple):
    secret: str
    is_guest: bool = False

    def __str__(self) -> str:
        return f"{'guest' if self.is_guest else 'visitor'}-{self.secret}"

    @property
    def csrf_token(self) -> str:
        """It stays as a visitor becomes a guest, since their open pages hold it."""
        return self._derived("csrf")

    def guest(self, word: str = "Guest") -> Player:
        """`word` is "Guest" in their language. The space in the name keeps it apart from every login."""
        digits = self._derived("guest")
        return Player(f"g{digits[:16]}", f"{word} {1000 + int(digits[16:24], 16) % 9000}", kind="guest")

    def _derived(self, purpose: str) -> str:
        return hashlib.sha256(f"{purpose}/{self.secret}".encode()).hexdigest()


def new() -> Pass:
    return Pass(secrets.token_hex(24))


def read(cookie: str) -> Pass | None:
    found = _SHAPE.fullmatch(cookie)
    return Pass(found[2], found[1] == "guest") if found else None
