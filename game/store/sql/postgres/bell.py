"""LISTEN and NOTIFY, for the bell and for whatever else a worker keeps a copy of."""

import secrets
import threading
import time
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import Any, Protocol

from sqlalchemy import Connection, String, bindparam, func, select

from game.store.batch import Batch
from game.store.bell import LOOK_SECONDS
from game.store.errors import Unavailable
from game.store.sql.bells import SqlBell
from game.store.sql.database import Database

RINGS = "bande"
CHORE_SECONDS = 0.25

_NOTIFY = select(func.pg_notify(RINGS, bindparam("payload", type_=String)))


class Copy(Protocol):
    """Something in the database that is also kept in memory, for as long as the bell `is_heard`."""

    channel: str

    def begin(self) -> None:
        """Anything may have changed. Every later change will be heard."""

    def hear(self, payload: str) -> None:
        """It must not wait."""

    def do_chores(self) -> None:
        """Called four times a second, outside any request."""


class NotifyBell(SqlBell):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.copies: list[Copy] = []
        self._signature = secrets.token_hex(8)
        self._line: Any = None
        self._in_use = threading.Lock()
        self._round_trips: Batch[None, None] = Batch(self._round_trip)
        self._tones: list[int] = []

    @property
    def is_heard(self) -> bool:
        return self._line is not None

    def catch_up(self) -> None:
        """The server sends the notifications that are due ahead of its answer to any statement."""
        if self.is_heard:
            self._round_trips.ask(None)

    def tones_of_others(self, payload: str) -> list[int]:
        return [] if payload.startswith(self._signature) else _tones_in(payload)

    def payloads(self, topics: Iterable[str]) -> list[str]:
        return [self._payload(tones) for tones in self._in_portions(topics)]

    def _payload(self, tones: list[int]) -> str:
        return " ".join([self._signature, *map(str, tones)])

    def _send(self, tones: list[int]) -> None:
        self._database.run(_NOTIFY, payload=self._payload(tones))

    def _subscribe(self, connection: Connection) -> Iterator[Collection[int]]:
        for channel in {RINGS, *(copy.channel for copy in self.copies)}:
            connection.exec_driver_sql(f"LISTEN {channel}")
        self._broken = connection.dialect.loaded_dbapi.Error
        return self._rings(connection.connection.driver_connection)

    def _rings(self, line: Any) -> Iterator[Collection[int]]:  # noqa: ANN401 - psycopg is an extra
        line.add_notify_handler(lambda note: self._hear(note.channel, note.payload))
        for copy in self.copies:
            copy.begin()
        self._line = line
        threading.Thread(target=self._do_chores, args=[line], daemon=True).start()
        try:
            while self._line is line:
                time.sleep(LOOK_SECONDS)
                self._look(line.pgconn)
                if self._tones:
                    tones, self._tones = self._tones, []
                    yield tones
        finally:
            with self._in_use:
                self._line = None

    def _look(self, socket: Any) -> None:  # noqa: ANN401
        with self._in_use:
            try:
                socket.consume_input()
                while note := socket.notifies():
                    self._hear(note.relname.decode(), note.extra.decode())
            except self._broken:
                self._line = None

    def _round_trip(self, _: object) -> dict[None, None]:
        with self._in_use:
            try:
                if self._line:
                    self._line.execute("")
            except self._broken:
                self._line = None
        return {}

    def _hear(self, channel: str, payload: str) -> None:
        for copy in self.copies:
            if copy.channel == channel:
                copy.hear(payload)
        if channel == RINGS:
            self._tones += _tones_in(payload)

    def _do_chores(self, line: object) -> None:
        while self._line is line:
            time.sleep(CHORE_SECONDS)
            for copy in self.copies:
                with suppress(Unavailable):  # The requests that fail meanwhile report it.
                    copy.do_chores()


def _tones_in(payload: str) -> list[int]:
    return [int(word) for word in payload.split()[1:] if word.isdecimal()]
