"""Counts that several hosts share."""

import hashlib
import sys

from sqlalchemy import BigInteger, Column, Double, and_, bindparam, case, or_, select

from game.hall.live.counts import Count
from game.hall.live.skew import SKEW_SECONDS
from game.store.sql.database import Database
from game.store.sql.schema import exact_text, table

COUNTS = table(
    "counts",
    Column("digest", exact_text(32), primary_key=True),
    Column("hits", BigInteger, nullable=False),
    Column("expires", Double, nullable=False),
)

_HITS, _EXPIRES = COUNTS.c.hits, COUNTS.c.expires
_RUNNING = and_(bindparam("now", type_=Double) < _EXPIRES, _HITS > 0)
_PEEK = select(_HITS, _EXPIRES).where(COUNTS.c.digest == bindparam("name"), _RUNNING)
_FORGET = COUNTS.delete().where(~_RUNNING)


class SqlCounts:
    """One row for each count, named by a hash so that no address is kept. One statement adds to it."""

    def __init__(self, database: Database) -> None:
        self._run = database.run
        more, end = bindparam("more", type_=BigInteger), bindparam("end", type_=Double)
        goes_on = and_(_RUNNING, or_(more <= 0, end + SKEW_SECONDS >= _EXPIRES))
        keeps_end = and_(_RUNNING, or_(more <= 0, end >= _EXPIRES))
        changes = {
            "hits": case((goes_on, _HITS + more), else_=more),
            "expires": case((keeps_end, _EXPIRES), else_=end),
        }
        upsert = database.dialect.upsert(COUNTS, changes)
        self._add = upsert.values(digest=bindparam("name"), hits=more, expires=end).returning(_HITS, _EXPIRES)
        database.create(COUNTS)

    def add(self, key: str, hits: int, seconds: float, now: float) -> Count:
        return Count(*self._run(self._add, name=_digest(key), more=hits, end=now + seconds, now=now)[0])

    def peek(self, key: str, now: float) -> Count:
        rows = self._run(_PEEK, name=_digest(key), now=now)
        return Count(*rows[0]) if rows else Count(0, now)

    def forget(self, now: float) -> None:
        self._run(_FORGET, now=min(now, sys.float_info.max))  # MariaDB knows no infinity.


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:32]
