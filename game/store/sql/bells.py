"""Bells that reach every host through the database."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from sqlalchemy import BigInteger, Column, Connection, Integer, bindparam, func, select, text

from game.store.bell import Bell, Tones
from game.store.errors import Unavailable
from game.store.sql.database import Database
from game.store.sql.schema import table

RECONNECT_SECONDS = 0.5
LOOK_SECONDS = 0.025
TONES_PER_RING = 700
"""A notification holds 8,000 bytes."""

log = logging.getLogger(__name__)


class SqlBell(Bell, ABC):
    def __init__(self, database: Database) -> None:
        self._database = database

    def ring(self, topics: Iterable[str]) -> None:
        with suppress(Unavailable):
            for tones in self._in_portions(topics):
                self._send(tones)

    def listen(self) -> Iterator[Tones]:
        """Gives every tone whenever it has connected, since any may have been rung before that."""
        while True:
            try:
                with self._database.dedicated() as connection:
                    rings = self._subscribe(connection)
                    yield None
                    yield from rings
            except Unavailable as error:
                log.debug("%s", error)  # The requests that fail meanwhile report it.
            time.sleep(RECONNECT_SECONDS)

    def _in_portions(self, topics: Iterable[str]) -> list[list[int]]:
        tones = sorted(set(map(self.tone, topics)))
        return [tones[start : start + TONES_PER_RING] for start in range(0, len(tones), TONES_PER_RING)]

    @abstractmethod
    def _send(self, tones: list[int]) -> None: ...

    @abstractmethod
    def _subscribe(self, connection: Connection) -> Iterator[Collection[int]]:
        """All that is rung after this call, until the connection is lost."""


class TableBell(SqlBell):
    """MariaDB notifies nobody, so listeners look at a table in its memory, with a row for each tone.

    That engine locks the whole table to write, so serial numbers appear in order.
    """

    _ROWS = 65_536
    _RINGS = table(
        "bell",
        Column("serial", BigInteger, primary_key=True),
        Column("tone", Integer, nullable=False, unique=True),
        engine="MEMORY",
    )
    _LATEST = select(func.coalesce(func.max(_RINGS.c.serial), 0))
    _AFTER = select(_RINGS.c.serial, _RINGS.c.tone).where(_RINGS.c.serial > bindparam("latest"))

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        database.create(self._RINGS)

    def tone(self, topic: str) -> int:
        return super().tone(topic) % self._ROWS

    def _send(self, tones: list[int]) -> None:
        rows = ", ".join(f"({number:d})" for number in tones)
        self._database.run(text(f"REPLACE INTO {self._RINGS.name} (tone) VALUES {rows}"))

    def _subscribe(self, connection: Connection) -> Iterator[Collection[int]]:
        return self._rings_after(connection, connection.execute(self._LATEST).scalar_one())

    def _rings_after(self, connection: Connection, latest: int) -> Iterator[Collection[int]]:
        while True:
            time.sleep(LOOK_SECONDS)
            if rings := connection.execute(self._AFTER, {"latest": latest}).all():
                latest = max(ring.serial for ring in rings)
                yield [ring.tone for ring in rings]
