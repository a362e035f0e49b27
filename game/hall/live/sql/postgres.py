"""Heartbeats and notes on PostgreSQL. Each write is also a notification, so a worker keeps all in memory."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
from sqlalchemy import String, bindparam, func, select, text

from game.hall.live.presence import PULSE_PLACE, Beat
from game.hall.live.sql.presence import BEATS, NOTES, SqlPresence
from game.store import Unavailable
from game.store.sql.database import Database
from game.store.sql.postgres.bell import NotifyBell

CHANNEL = "bande_live"
ROUTINE_SECONDS = 10
"""A heartbeat so soon after the last one can wait a quarter of a second, and be written with the others."""
MOST_BYTES = 7900

_TELL = select(func.pg_notify(CHANNEL, bindparam("news", type_=String)))
# In the order of their rows, so that two workers cannot deadlock.
_WRITE_AND_TELL = text(
    f"""WITH written AS (
        INSERT INTO {BEATS.name} (heard, place, uid)
        SELECT CAST(beat->>0 AS float8), beat->>1, beat->>2
        FROM jsonb_array_elements(CAST(CAST(:news AS text) AS jsonb)->'beats') AS beat ORDER BY 2, 3
        ON CONFLICT (place, uid) DO UPDATE SET heard = excluded.heard
    ) SELECT pg_notify('{CHANNEL}', CAST(:news AS text))"""
)


class _News(msgspec.Struct, omit_defaults=True):
    beats: list[Beat] = []
    notes: dict[str, bytes] = {}
    forget_before: float | None = None


class PostgresPresence(SqlPresence):
    channel = CHANNEL

    def __init__(self, database: Database, bell: NotifyBell) -> None:
        super().__init__(database)
        self._bell = bell
        self._heard: dict[str, dict[str, float]] = {}
        self._known_notes: dict[str, bytes] = {}
        self._unwritten: dict[tuple[str, str], Beat] = {}
        bell.copies.append(self)

    def beat(self, place: str, uid: str, now: float) -> None:
        is_routine = self._bell.is_heard and 0 <= now - self.last_seen(place, uid) < ROUTINE_SECONDS
        if is_routine and place != PULSE_PLACE:
            self._heard.setdefault(place, {})[uid] = now
            self._unwritten[place, uid] = Beat(now, place, uid)
        else:
            self._unwritten.pop((place, uid), None)
            super().beat(place, uid, now)

    def last_seen(self, place: str, uid: str) -> float:
        if not self._bell.is_heard:
            return super().last_seen(place, uid)
        here = self._heard.get(place)
        return here.get(uid, 0.0) if here else 0.0

    def since(self, moment: float, place: str | None = None) -> list[Beat]:
        if not self._bell.is_heard:
            return super().since(moment, place)
        places = [place] if place else list(self._heard)
        heard = ((where, uid, at) for where in places for uid, at in list(self._heard.get(where, {}).items()))
        return sorted(Beat(at, where, uid) for where, uid, at in heard if at > moment)

    def leave_note(self, place: str, note: bytes) -> None:
        super().leave_note(place, note)
        with suppress(Unavailable):
            self._tell(_News(notes={place: note}))

    def note(self, place: str) -> bytes:
        return self._known_notes.get(place, b"") if self._bell.is_heard else super().note(place)

    def forget(self, before: float) -> None:
        super().forget(before)
        self._tell(_News(forget_before=before))

    def begin(self) -> None:
        self._heard, self._known_notes = {}, {}
        beats = [Beat(at, place, uid) for place, uid, at in self._run(select(BEATS))]
        self._take(_News(beats, dict(self._run(select(NOTES)))))

    def hear(self, payload: str) -> None:
        with suppress(msgspec.DecodeError):
            self._take(msgspec.json.decode(payload, type=_News))

    def do_chores(self) -> None:
        beats, self._unwritten = list(self._unwritten.values()), {}
        self._write_beats(beats)

    def _write_beats(self, beats: list[Beat]) -> dict[Beat, None]:
        latest = {(beat.place, beat.uid): beat for beat in sorted(beats)}
        for some in _portions(list(latest.values())):
            self._run(_WRITE_AND_TELL, news=msgspec.json.encode(_News(some)).decode())
            self._take(_News(some))
        return {}

    def _tell(self, news: _News) -> None:
        self._run(_TELL, news=msgspec.json.encode(news).decode())
        self._take(news)

    def _take(self, news: _News) -> None:
        for at, place, uid in news.beats:
            self._heard.setdefault(place, {})[uid] = at
        self._known_notes |= news.notes
        if (before := news.forget_before) is not None:
            kept = {
                place: {uid: at for uid, at in here.items() if at >= before}
                for place, here in self._heard.items()
            }
            self._heard = {place: here for place, here in kept.items() if here}
            self._known_notes = {
                place: note for place, note in self._known_notes.items() if place in self._heard
            }


def _portions(beats: list[Beat]) -> Iterator[list[Beat]]:
    """As many as fit into one notification."""
    if len(msgspec.json.encode(beats)) > MOST_BYTES:
        yield from _portions(beats[: len(beats) // 2])
        yield from _portions(beats[len(beats) // 2 :])
    elif beats:
        yield beats
