"""A game's rated accounts in order. It is kept in parts, so that no document is written by every game."""

import heapq
import logging
from bisect import bisect_left, insort
from collections.abc import Iterator

from msgspec import Struct

from game.store import Damaged, Document, Reader, Transaction

PARTS = 32

log = logging.getLogger(__name__)


class Entry(Struct, frozen=True, array_like=True, gc=False):
    rating: int
    uid: int


class Leaderboard:
    """All the parts, each of them sorted. A damaged one is left out and named."""

    def __init__(self, reader: Reader, game: str) -> None:
        self.damaged: list[str] = []
        self._parts: list[tuple[Entry, ...]] = []
        for part in range(PARTS):
            try:
                self._parts.append(reader.get(document(game, part)) or ())
            except Damaged as error:
                self.damaged.append(error.key)

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def best_first(self) -> Iterator[Entry]:
        return heapq.merge(*self._parts, key=_order)

    def place(self, rating: int) -> int:
        """Equal ratings share a place."""
        return 1 + sum(bisect_left(part, (-rating, 0), key=_order) for part in self._parts)


def document(game: str, uid: int) -> Document[tuple[Entry, ...]]:
    """The part that this account belongs in."""
    return Document(f"leaderboard/{game}/{uid % PARTS}.json", tuple[Entry, ...])


def update(tx: Transaction, game: str, uid: str, rating: int | None) -> None:
    """None takes the account off. A damaged part stays as it is, and holds up no game, ban or deletion."""
    number = int(uid)
    try:
        before = tx.get(document(game, number)) or ()
    except Damaged as error:
        log.error("%s", error)
        return
    entries = [entry for entry in before if entry.uid != number]
    if rating is not None:
        insort(entries, Entry(rating, number), key=_order)
    if tuple(entries) != before:
        tx.put(document(game, number), tuple(entries))


def _order(entry: Entry) -> tuple[int, int]:
    return -entry.rating, entry.uid
