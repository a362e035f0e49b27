"""Keeps the documents that are in use in memory, and drops each when the bell is rung for it."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass

from sqlalchemy import bindparam, select

from game.store.batch import Batch
from game.store.errors import Unavailable
from game.store.sql.database import Database
from game.store.sql.postgres import procedure
from game.store.sql.postgres.bell import RINGS, NotifyBell
from game.store.sql.store import DOCUMENTS, KEYS_PER_QUERY, SqlStore
from game.store.transaction import Contents

MOST_COPIES = 50_000
CHORES_A_CHECK = 120
"""Each copy is compared with its row twice a minute, in case the row has changed without a ring."""
IDLE_CHECKS = 4

_ROWS = select(DOCUMENTS).where(DOCUMENTS.c.path.in_(bindparam("keys")))


@dataclass(slots=True)
class _Copy:
    key: str
    stamp: int | None = None
    content: bytes | None = None
    is_filled: bool = False
    """An empty one stands in while the database is asked, so that a ring meanwhile is not lost."""
    idle_checks: int = 0


class PostgresStore(SqlStore):
    channel = RINGS

    def __init__(self, database: Database, bell: NotifyBell) -> None:
        super().__init__(database, bell)
        self._bell = bell
        self._copies: dict[int, _Copy] = {}
        self._checked: list[int] = []
        self._chores = 0
        self._rows: Batch[str, tuple[int, bytes]] = Batch(self._read_rows)
        bell.copies.append(self)
        database.define(procedure.NAME, procedure.DEFINITION)

    def catch_up(self) -> None:
        self._bell.catch_up()

    def read(self, key: str) -> bytes | None:
        """It makes no copy, so that going through many documents crowds out none that are in use."""
        copy = self._copy_of(key)
        return copy.content if copy else super().read(key)

    def stamp(self, key: str) -> Hashable | None:
        if copy := self._copy_of(key):
            return copy.stamp
        if not self._bell.is_heard:
            return super().stamp(key)
        copy = self._stand_in(key)
        copy.stamp, copy.content = self._rows.ask(key) or (None, None)
        copy.is_filled = True
        return copy.stamp

    def commit(self, reads: Contents, writes: Contents) -> bool:
        if super().commit(reads, writes):
            return True
        for key in reads:
            self._drop(key)
        return False

    def begin(self) -> None:
        self._copies = {}

    def hear(self, payload: str) -> None:
        for tone in self._bell.tones_of_others(payload):
            self._copies.pop(tone, None)

    def do_chores(self) -> None:
        turn, self._chores = self._chores % CHORES_A_CHECK, self._chores + 1
        if not turn:
            self._checked = list(self._copies)
        due = self._checked[turn::CHORES_A_CHECK]
        copies = [copy for tone in due if (copy := self._copies.get(tone))]
        stamps = self._read_stamps([copy.key for copy in copies]) if copies else {}
        wrong = [copy.key for copy in copies if copy.is_filled and stamps.get(copy.key) != copy.stamp]
        for copy in copies:
            copy.idle_checks += 1
            if copy.idle_checks > IDLE_CHECKS:
                self._drop(copy.key)
        self._drop_and_ring(wrong)

    def _write(self, reads: Contents, writes: Contents, stamp: int) -> bool:
        if len(reads) + len(writes) > KEYS_PER_QUERY:  # A whole hall would not fit into one call.
            try:
                return super()._write(reads, writes, stamp)
            finally:
                self._drop_and_ring(writes)
        copies = [self._stand_in(key) for key in writes]
        try:
            is_done = procedure.commit(self._database, stamp, reads, writes, self._bell.payloads(writes))
        except Unavailable:
            self._drop_and_ring(writes)
            raise
        # Whoever has read a key meanwhile may have the old row, and may have been woken by the ring already.
        overtaken = [
            copy.key for copy in copies if self._copies.get(self._bell.tone(copy.key), copy) is not copy
        ]
        for copy in copies if is_done else ():
            copy.content, copy.is_filled = writes[copy.key], True
            copy.stamp = None if copy.content is None else stamp
        self._drop_and_ring(overtaken)
        return is_done

    def _drop_and_ring(self, keys: Collection[str]) -> None:
        for key in keys:
            self._drop(key)
        self._bell.ring(keys)

    def _announce(self, writes: Contents) -> None:
        """`_write` has."""

    def _copy_of(self, key: str) -> _Copy | None:
        copy = self._copies.get(self._bell.tone(key))
        if not (copy and copy.is_filled and copy.key == key and self._bell.is_heard):
            return None
        copy.idle_checks = 0
        return copy

    def _stand_in(self, key: str) -> _Copy:
        self._drop(key)
        copy = _Copy(key)
        if self._bell.is_heard and len(self._copies) < MOST_COPIES:
            self._copies[self._bell.tone(key)] = copy
        return copy

    def _drop(self, key: str) -> None:
        self._copies.pop(self._bell.tone(key), None)

    def _read_rows(self, keys: list[str]) -> dict[str, tuple[int, bytes]]:
        return {key: (stamp, content) for key, stamp, content in self._database.run(_ROWS, keys=keys)}
