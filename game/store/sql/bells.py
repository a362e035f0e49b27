"""Bells that reach every host through the database."""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any

from sqlalchemy import BigInteger, Column, Connection, Integer, String, bindparam, func, select, text

from game.store.bell import TONES, tone
from game.store.errors import Unavailable
from game.store.sql.database import Database
from game.store.sql.schema import table

EVERY_TONE = range(TONES)
RECONNECT_SECONDS = 0.5
LOOK_SECONDS = 0.025
TONES_PER_RING = 1000
"""A notification holds 8,000 bytes."""

log = logging.getLogger(__name__)


class SqlBell(ABC):
    def __init__(self, database: Database) -> None:
        self._database = database

    def ring(self, topics: Iterable[str]) -> None:
        tones = sorted({tone(topic) for topic in topics})
        with suppress(Unavailable):
            for start in range(0, len(tones), TONES_PER_RING):
                self._send(tones[start : start + TONES_PER_RING])

    def listen(self) -> Iterator[Collection[int]]:
        """Gives every tone whenever it has connected, since any may have been rung before that."""
        while True:
            try:
                with self._database.dedicated() as connection:
                    rings = self._subscribe(connection)
                    yield EVERY_TONE
                    yield from rings
            except Unavailable as error:
                log.debug("%s", error)  # The requests that fail meanwhile report it.
            time.sleep(RECONNECT_SECONDS)

    @abstractmethod
    def _send(self, tones: list[int]) -> None: ...

    @abstractmethod
    def _subscribe(self, connection: Connection) -> Iterator[Collection[int]]:
        """All that is rung after this call, until the connection is lost."""


class NotifyBell(SqlBell):
    """PostgreSQL's LISTEN and NOTIFY."""

    _CHANNEL = "bande"
    _NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("tones", type_=String)))

    def _send(self, tones: list[int]) -> None:
        self._database.run(self._NOTIFY, tones=" ".join(map(str, tones)))

    def _subscribe(self, connection: Connection) -> Iterator[Collection[int]]:
        connection.exec_driver_sql(f"LISTEN {self._CHANNEL}")
        return self._notifications(connection)

    def _notifications(self, connection: Connection) -> Iterator[Collection[int]]:
        driver: Any = connection.connection.driver_connection
        with suppress(connection.dialect.loaded_dbapi.Error):
            for notification in driver.notifies():
                yield [int(word) for word in notification.payload.split() if word.isdecimal()]


class TableBell(SqlBell):
    """MariaDB notifies nobody, so listeners look at a table in its memory, with a row for each tone.

    That engine locks the whole table to write, so serial numbers appear in order.
    """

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
