"""Documents as the rows of one table."""

import secrets
import zlib
from collections.abc import Callable, Collection, Hashable, Iterator
from functools import partial

from sqlalchemy import BigInteger, Column, Connection, Integer, LargeBinary, bindparam, func, select
from sqlalchemy.dialects import mysql

from game.store.base import Store
from game.store.batch import Batch
from game.store.bell import Bell
from game.store.errors import Damaged, Unavailable
from game.store.sql.database import Database
from game.store.sql.schema import exact_text, table
from game.store.transaction import Contents

STRIPES = 1024
"""Keys share this many locks, so that an absent document can be locked as well."""
KEYS_PER_QUERY = 500

DOCUMENTS = table(
    "documents",
    Column("path", exact_text(512), primary_key=True),
    Column("stamp", BigInteger, nullable=False),
    Column("content", LargeBinary().with_variant(mysql.LONGBLOB(), "mariadb"), nullable=False),
)
LOCKS = table("locks", Column("stripe", Integer, primary_key=True, autoincrement=False))
MISSING_LOCKS = f"rows are missing from {LOCKS.name}; restart the hall to put them back"

_PATH, _STRIPE = DOCUMENTS.c.path, LOCKS.c.stripe
_READ = select(DOCUMENTS.c.content).where(bindparam("key") == _PATH)
_READ_MANY = select(_PATH, DOCUMENTS.c.content).where(_PATH.in_(bindparam("keys")))
_STAMPS = select(_PATH, DOCUMENTS.c.stamp).where(_PATH.in_(bindparam("keys")))
_ALL_KEYS = select(_PATH)
_KEYS_BETWEEN = _ALL_KEYS.where(bindparam("after") < _PATH, bindparam("before") > _PATH)
_USAGE = select(func.count(), func.sum(func.length(DOCUMENTS.c.content)))
_DELETE = DOCUMENTS.delete().where(bindparam("key") == _PATH)
# Always in the same order, so that no two commits deadlock.
_LOCK = select(_STRIPE).where(_STRIPE.in_(bindparam("stripes"))).order_by(_STRIPE).with_for_update()


class SqlStore(Store):
    def __init__(self, database: Database, bell: Bell) -> None:
        super().__init__(bell)
        self._database = database
        self._stamps: Batch[str, int] = Batch(self._read_stamps)
        self._put = database.dialect.upsert(DOCUMENTS, {"stamp": None, "content": None})
        database.create(DOCUMENTS)
        database.create(LOCKS)
        if database.run(select(func.count()).select_from(LOCKS))[0][0] < STRIPES:
            rows = [{"stripe": stripe} for stripe in range(STRIPES)]
            add_locks = database.dialect.upsert(LOCKS, {"stripe": None}).values(rows)
            database.transact(lambda connection: connection.execute(add_locks))

    def read(self, key: str) -> bytes | None:
        rows = self._database.run(_READ, key=key)
        return rows[0][0] if rows else None

    def stamp(self, key: str) -> Hashable | None:
        return self._stamps.ask(key)

    def keys(self, folder: str = "") -> list[str]:
        query = _KEYS_BETWEEN if folder else _ALL_KEYS
        # "0" is the character after "/".
        return [key for (key,) in self._database.run(query, after=f"{folder}/", before=f"{folder}0")]

    def recover(self) -> None:
        """The database does so itself."""

    def commit(self, reads: Contents, writes: Contents) -> bool:
        if writes or len(reads) > KEYS_PER_QUERY:
            return self._write(reads, writes, secrets.randbits(63))
        # One statement sees one moment, so it needs no lock.
        return not reads or _hold(reads, dict(self._database.run(_READ_MANY, keys=list(reads))))

    def cut(
        self, wanted: Callable[[str], bool], unreadable: dict[str, Damaged] | None = None
    ) -> Iterator[tuple[str, bytes | None]]:
        with self._database.snapshot() as connection:
            keys = connection.execute(_ALL_KEYS).scalars().all()
            yield from _contents(connection, list(filter(wanted, keys)))

    def usage(self) -> tuple[int, int]:
        [(rows, size)] = self._database.run(_USAGE)
        return rows, int(size or 0)

    def _read_stamps(self, keys: list[str]) -> dict[str, int]:
        return dict(self._database.run(_STAMPS, keys=keys))

    def _write(self, reads: Contents, writes: Contents, stamp: int) -> bool:
        """The stamp is random, since a counter would start again when a document is deleted and made anew."""
        return self._database.transact(partial(self._commit, stamp, reads, writes))

    def _commit(self, stamp: int, reads: Contents, writes: Contents, connection: Connection) -> bool:
        stripes = stripes_of(reads, writes)
        if len(connection.execute(_LOCK, {"stripes": stripes}).all()) < len(stripes):
            raise Unavailable(MISSING_LOCKS)
        if not _hold(reads, dict(_contents(connection, reads))):
            return False
        kept = [
            {"path": key, "stamp": stamp, "content": raw} for key, raw in writes.items() if raw is not None
        ]
        gone = [{"key": key} for key, raw in writes.items() if raw is None]
        for statement, rows in ((self._put, kept), (_DELETE, gone)):
            if rows:
                connection.execute(statement, rows)
        return True


def stripes_of(reads: Contents, writes: Contents) -> list[int]:
    return sorted({zlib.crc32(key.encode()) % STRIPES for key in reads.keys() | writes.keys()})


def _contents(connection: Connection, keys: Collection[str]) -> Iterator[tuple[str, bytes]]:
    ordered = sorted(keys)
    for start in range(0, len(ordered), KEYS_PER_QUERY):
        rows = connection.execute(_READ_MANY, {"keys": ordered[start : start + KEYS_PER_QUERY]}).all()
        yield from ((key, content) for key, content in rows)


def _hold(reads: Contents, stored: dict[str, bytes]) -> bool:
    return all(stored.get(key) == seen for key, seen in reads.items())
