"""Reading much of the store for one player, without holding up the others."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from game.hall.hall import Hall
from game.hall.people import accounts
from game.hall.player import Player, PlayerView, player_view
from game.store import Damaged, Document
from game.store.pace import paced

T = TypeVar("T")


class Search:
    """It keeps nothing that it has read, and leaves the store's cache to those who play."""

    def __init__(self, hall: Hall, uid: str) -> None:
        self.hall, self.uid = hall, uid
        self.unreadable: list[str] = []

    def get(self, document: Document[T]) -> T | None:
        raw = self.hall.store.read(document.key)
        return None if raw is None else document.decode(raw)

    @contextmanager
    def despite_damage(self) -> Iterator[None]:
        try:
            yield
        except Damaged as error:
            self.unreadable.append(error.key)

    def mentions(self, keys: Iterable[str], shape: type[T]) -> Iterator[tuple[str, T]]:
        """The documents that may name the player. The others are not decoded."""
        quoted = f'"{self.uid}"'.encode()
        for key in paced(keys):
            if (raw := self.hall.store.read(key)) and quoted in raw:
                with self.despite_damage():
                    yield key, Document(key, shape).decode(raw)

    def spread(self, folder: str) -> Iterator[str]:
        """The keys in a folder of 256 parts, which may be too many to list in one go."""
        for part in range(256):
            yield from self.hall.store.keys(f"{folder}/{part:02x}")

    def public(self, player: Player) -> PlayerView:
        return player_view(accounts.today(self.hall.store, player))

    def name_of(self, uid: str) -> str:
        return self.public(Player(uid, "")).login
