"""What differs between SQLite, PostgreSQL and MariaDB."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Insert, Table
from sqlalchemy.dialects import mysql, postgresql, sqlite

WAIT_SECONDS = 10
"""For a connection, a lock or a silent server."""

Upsert = Callable[[Table, Mapping[str, Any]], Insert]
"""Inserts a row, or changes these columns of the one that is there. None stands for the value given."""


@dataclass(frozen=True, kw_only=True)
class Dialect:
    driver: str
    upsert: Upsert
    defaults: Mapping[str, str] = field(default_factory=dict)
    """Options of the driver, unless the URL has its own."""
    encode_password: Callable[[str], str | bytes] = str
    set_up: tuple[str, ...]
    """For every connection."""
    set_up_quick: tuple[str, ...] = ()
    set_up_durable: tuple[str, ...] = ()
    begin: str = "BEGIN"
    begin_snapshot: tuple[str, ...]


def _on_conflict(insert: Callable[[Table], postgresql.Insert | sqlite.Insert]) -> Upsert:
    def upsert(table: Table, changes: Mapping[str, Any]) -> Insert:
        row = insert(table)
        values = {name: row.excluded[name] if value is None else value for name, value in changes.items()}
        return row.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)

    return upsert


def _on_duplicate_key(table: Table, changes: Mapping[str, Any]) -> Insert:
    row = mysql.insert(table)
    values = {name: row.inserted[name] if value is None else value for name, value in changes.items()}
    return row.on_duplicate_key_update(values)


DIALECTS = {
    "sqlite": Dialect(
        driver="sqlite+pysqlite",
        upsert=_on_conflict(sqlite.insert),
        defaults={"timeout": str(WAIT_SECONDS)},
        set_up=("PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL", "PRAGMA fullfsync = ON"),
        begin="BEGIN IMMEDIATE",
        begin_snapshot=("BEGIN",),
    ),
    "postgresql": Dialect(
        driver="postgresql+psycopg",
        upsert=_on_conflict(postgresql.insert),
        defaults={
            "application_name": "bande",
            "client_encoding": "utf8",  # Or a database in SQL_ASCII gives bytes for text.
            "connect_timeout": "5",
            "keepalives_idle": "5",
            "keepalives_interval": "2",
            "tcp_user_timeout": str(WAIT_SECONDS * 1000),
        },
        set_up=(
            "SET default_transaction_isolation = 'read committed'",
            f"SET lock_timeout = '{WAIT_SECONDS}s'",
        ),
        # Not unlogged tables: a crash would empty them, and long games would then look abandoned.
        set_up_quick=("SET synchronous_commit = off",),
        # A host that vanishes in mid-commit must not keep its locks.
        set_up_durable=(f"SET idle_in_transaction_session_timeout = '{WAIT_SECONDS}s'",),
        begin_snapshot=("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",),
    ),
    "mariadb": Dialect(
        driver="mariadb+pymysql",
        upsert=_on_duplicate_key,
        defaults={"charset": "utf8mb4", "connect_timeout": "5", "read_timeout": str(6 * WAIT_SECONDS)},
        encode_password=str.encode,  # PyMySQL would send Latin-1, where MariaDB's own client sends UTF-8.
        set_up=(
            # This level takes no gap locks, on which two commits of unrelated keys could deadlock.
            "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
            "SET sql_mode = 'STRICT_ALL_TABLES,SIMULTANEOUS_ASSIGNMENT,NO_ENGINE_SUBSTITUTION'",
            f"SET innodb_lock_wait_timeout = {WAIT_SECONDS}",
        ),
        set_up_durable=(f"SET idle_transaction_timeout = {WAIT_SECONDS}",),
        begin_snapshot=(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ",
            "START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY",
        ),
    ),
}
