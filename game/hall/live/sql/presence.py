"""Heartbeats and notes that several hosts share."""

from contextlib import suppress

from sqlalchemy import Column, Double, LargeBinary, bindparam, select, tuple_

from game.hall.live.presence import Beat
from game.store import Unavailable
from game.store.batch import Batch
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
_LAST_SEEN = select(BEATS).where(tuple_(BEATS.c.place, BEATS.c.uid).in_(bindparam("pairs")))
_SINCE = select(BEATS.c.heard, BEATS.c.place, BEATS.c.uid).where(BEATS.c.heard > bindparam("moment"))
_HERE_SINCE = _SINCE.where(_HERE)
_NOTES = select(NOTES).where(NOTES.c.place.in_(bindparam("places")))
_FORGET_BEATS = BEATS.delete().where(BEATS.c.heard < bindparam("before"))
_FORGET_NOTES = NOTES.delete().where(NOTES.c.place.not_in(select(BEATS.c.place)))


class SqlPresence:
    """A write that fails is dropped, as the next follows soon. A read raises, or a player would seem gone."""

    def __init__(self, database: Database) -> None:
        self._run, self._run_each = database.run, database.run_each
        self._beats: Batch[Beat, None] = Batch(self._write_beats)
        self._last_seen: Batch[tuple[str, str], float] = Batch(self._read_beats)
        self._notes: Batch[str, bytes] = Batch(lambda places: dict(database.run(_NOTES, places=places)))
        self._beat = database.dialect.upsert(BEATS, {"heard": None})
        self._leave_note = database.dialect.upsert(NOTES, {"note": None})
        database.create(BEATS)
        database.create(NOTES)

    def beat(self, place: str, uid: str, now: float) -> None:
        with suppress(Unavailable):
            self._beats.ask(Beat(now, place, uid))

    def last_seen(self, place: str, uid: str) -> float:
        return self._last_seen.ask((place, uid)) or 0.0

    def since(self, moment: float, place: str | None = None) -> list[Beat]:
        rows = self._run(_HERE_SINCE if place else _SINCE, moment=moment, place=place)
        return sorted(Beat(*row) for row in rows)

    def leave_note(self, place: str, note: bytes) -> None:
        with suppress(Unavailable):
            self._run(self._leave_note, place=place, note=note)

    def note(self, place: str) -> bytes:
        return self._notes.ask(place) or b""

    def forget(self, before: float) -> None:
        self._run(_FORGET_BEATS, before=before)
        self._run(_FORGET_NOTES)

    def _write_beats(self, beats: list[Beat]) -> dict[Beat, None]:
        latest = {(place, uid): at for at, place, uid in sorted(beats)}
        # In the order of their rows, so that two workers cannot deadlock.
        rows = [{"place": place, "uid": uid, "heard": at} for (place, uid), at in sorted(latest.items())]
        self._run_each(self._beat, rows)
        return {}

    def _read_beats(self, pairs: list[tuple[str, str]]) -> dict[tuple[str, str], float]:
        return {(place, uid): heard for place, uid, heard in self._run(_LAST_SEEN, pairs=pairs)}
