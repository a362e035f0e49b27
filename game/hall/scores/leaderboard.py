"""A game's accounts by their merit. It is kept in parts, so that no document is written by every game."""

import heapq
import logging
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

from msgspec import Struct

from game.store import Damaged, Document, Reader, Transaction
from game.wording import Wording

PARTS = 32
_MERIT_WIDTH, _UID_WIDTH = 6, 9
_WIDTH = _MERIT_WIDTH + 1 + _UID_WIDTH

Order = tuple[int, int]
"""The negated merit and the uid, which sort best first."""

log = logging.getLogger(__name__)


class Entry(NamedTuple):
    merit: int
    uid: int


class Part(Struct, frozen=True):
    """Entries of one width, best first, so that a page decodes only those that it looks at."""

    entries: str
    checksum: int
    """It finds damage without decoding them."""

    def __post_init__(self) -> None:
        if len(self.entries) % _WIDTH or self.checksum != _checksum(self.entries):
            raise ValueError(Wording("its entries do not match their checksum"))

    def __len__(self) -> int:
        return len(self.entries) // _WIDTH

    def order_at(self, index: int) -> Order:
        merit, _, uid = self.entries[index * _WIDTH : (index + 1) * _WIDTH].partition(":")
        return -int(merit), int(uid)

    def ahead_of(self, entry: Entry) -> int:
        return bisect_left(range(len(self)), (-entry.merit, entry.uid), key=self.order_at)

    def without(self, uid: int) -> "Part":
        before, found, after = self.entries.partition(_uid_text(uid))
        return _part(before[:-_MERIT_WIDTH] + after) if found else self

    def with_entry(self, entry: Entry) -> "Part":
        at, text = self.ahead_of(entry) * _WIDTH, f"{entry.merit:{_MERIT_WIDTH}}{_uid_text(entry.uid)}"
        return _part(self.entries[:at] + text + self.entries[at:])


class Leaderboard:
    """All the parts. A damaged one is left out and named."""

    def __init__(self, reader: Reader, game: str) -> None:
        self.game = game
        self.damaged: list[str] = []
        self._parts: list[Part] = []
        for part in range(PARTS):
            try:
                self._parts.append(reader.get(document(game, part)) or _part(""))
            except Damaged as error:
                self.damaged.append(error.key)

    def __len__(self) -> int:
        return sum(map(len, self._parts))

    def best_first(self) -> Iterator[Entry]:
        merged = heapq.merge(*(map(part.order_at, range(len(part))) for part in self._parts))
        return (Entry(-negated, uid) for negated, uid in merged)

    def place(self, merit: int) -> int:
        """Equals share a place."""
        return 1 + sum(part.ahead_of(Entry(merit, 0)) for part in self._parts)


def document(game: str, uid: int) -> Document[Part]:
    """The part that this account belongs in."""
    return Document(f"leaderboard/{game}/{uid % PARTS}.json", Part)


def update(tx: Transaction, game: str, uid: str, merit: int | None) -> None:
    """None takes the account off. A damaged part stays as it is, and holds up no game, ban or deletion."""
    number = int(uid)
    try:
        before = tx.get(document(game, number)) or _part("")
    except Damaged as error:
        log.error("%s", error)
        return
    after = before.without(number)
    if merit is not None:
        after = after.with_entry(Entry(merit, number))
    if after != before:
        tx.put(document(game, number), after)


def replace_part(tx: Transaction, key: str, entries: Iterable[Entry]) -> None:
    """Writes only if that changes it."""
    stored, part = Document(key, Part), reduce(Part.with_entry, entries, _part(""))
    with suppress(Damaged):
        if part == (tx.get(stored) or _part("")):
            return
    tx.put(stored, part)


def _part(entries: str) -> Part:
    return Part(entries, _checksum(entries))


def _checksum(entries: str) -> int:
    return zlib.crc32(entries.encode())


def _uid_text(uid: int) -> str:
    return f":{uid:<{_UID_WIDTH}}"
