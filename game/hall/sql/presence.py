"""Heartbeats and notes that several hosts share."""

from contextlib import suppress

from sqlalchemy import Column, Double, LargeBinary, bindparam, select

from game.hall.presence import Beat
from game.store import Unavailable
from game.store.sql.database import Database
from game.store.sql.schema import exact_text, table

# The time has no index, so that a heartbeat rewrites its row and nothing else.
BEATS = table(
    "beats",
    Column("place", exact_text(100), primary_key=True),
    Column("uid", exact_text(100), primary_key=True),
    Column("heard", Double, nullable=False),
)
NOTES = table(
    "notes",
    Column("place", exact_text(100), primary_key=True),
    Column("note", LargeBinary, nullable=False),
)

_HERE = BEATS.c.place == bindparam("place")
_LAST_SEEN = select(BEATS.c.heard).where(_HERE, BEATS.c.uid == bindparam("uid"))
_SINCE = select(BEATS.c.heard, BEATS.c.place, BEATS.c.uid).where(BEATS.c.heard > bindparam("moment"))
_HERE_SINCE = _SINCE.where(_HERE)
_NOTE = select(NOTES.c.note).where(NOTES.c.place == bindparam("place"))
_FORGET_BEATS = BEATS.delete().where(BEATS.c.heard < bindparam("before"))
_FORGET_NOTES = NOTES.delete().where(NOTES.c.place.not_in(select(BEATS.c.place)))


class SqlPresence:
    """A write that fails is dropped, as the next follows soon. A read raises, or a player would seem gone."""

    def __init__(self, database: Database) -> None:
        self._run = database.run
        self._beat = database.dialect.upsert(BEATS, {"heard": None})
        self._leave_note = database.dialect.upsert(NOTES, {"note": None})
        database.create(BEATS)
        database.create(NOTES)

    def beat(self, place: str, uid: str, now: float) -> None:
        with suppress(Unavailable):
            self._run(self._beat, place=place, uid=uid, heard=now)

    def last_seen(self, place: str, uid: str) -> float:
        rows = self._run(_LAST_SEEN, place=place, uid=uid)
        return rows[0][0] if rows else 0.0

    def since(self, moment: float, place: str | None = None) -> list[Beat]:
        rows = self._run(_HERE_SINCE if place else _SINCE, moment=moment, place=place)
        return sorted(Beat(*row) for row in rows)

    def leave_note(self, place: str, note: bytes) -> None:
        with suppress(Unavailable):
            self._run(self._leave_note, place=place, note=note)

    def note(self, place: str) -> bytes:
        rows = self._run(_NOTE, place=place)
        return rows[0][0] if rows else b""

    def forget(self, before: float) -> None:
        self._run(_FORGET_BEATS, before=before)
        self._run(_FORGET_NOTES)
