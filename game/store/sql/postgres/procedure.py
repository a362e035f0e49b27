"""A commit as one call, so that no lock is held while a busy worker gets round to the next statement."""

from hashlib import sha256

from sqlalchemy import text

from game.store.errors import Unavailable
from game.store.sql.database import Database
from game.store.sql.postgres.bell import RINGS
from game.store.sql.store import DOCUMENTS, LOCKS, MISSING_LOCKS, stripes_of
from game.store.transaction import Contents

NAME = "bande_commit_1"
"""A changed definition needs a new number."""

# The ring is a transaction of its own, since those that notify wait for the disk one at a time.
DEFINITION = f"""
CREATE PROCEDURE {NAME}(
    stripes integer[], read_keys text[], digests bytea[], written_keys text[], contents bytea[],
    new_stamp bigint, rings text[], INOUT outcome text
) LANGUAGE plpgsql AS $$
DECLARE
    written record;
    seen record;
BEGIN
    IF cardinality(stripes) > (
        SELECT count(*) FROM (
            SELECT FROM {LOCKS.name} WHERE stripe = ANY(stripes) ORDER BY stripe FOR UPDATE
        ) AS locked
    ) THEN
        outcome := 'unlocked';
        RETURN;
    END IF;
    FOR seen IN SELECT * FROM unnest(read_keys, digests) AS one(key, digest) LOOP
        IF seen.digest IS DISTINCT FROM (SELECT sha256(content) FROM {DOCUMENTS.name} WHERE path = seen.key)
        THEN
            outcome := 'changed';
            RETURN;
        END IF;
    END LOOP;
    FOR written IN SELECT * FROM unnest(written_keys, contents) AS one(key, raw) LOOP
        IF written.raw IS NULL THEN
            DELETE FROM {DOCUMENTS.name} WHERE path = written.key;
        ELSE
            INSERT INTO {DOCUMENTS.name} (path, stamp, content) VALUES (written.key, new_stamp, written.raw)
            ON CONFLICT (path) DO UPDATE SET stamp = excluded.stamp, content = excluded.content;
        END IF;
    END LOOP;
    COMMIT;
    SET LOCAL synchronous_commit = off;
    PERFORM pg_notify('{RINGS}', ring) FROM unnest(rings) AS ring;
    outcome := 'done';
END $$"""

_CALL = text(
    f"CALL {NAME}(CAST(:stripes AS integer[]), CAST(:read_keys AS text[]), CAST(:digests AS bytea[]), "
    "CAST(:written_keys AS text[]), CAST(:contents AS bytea[]), CAST(:stamp AS bigint), "
    "CAST(:rings AS text[]), NULL)"
)


def commit(database: Database, stamp: int, reads: Contents, writes: Contents, rings: list[str]) -> bool:
    [(outcome,)] = database.call(
        _CALL,
        stripes=stripes_of(reads, writes),
        read_keys=list(reads),
        digests=[None if raw is None else sha256(raw).digest() for raw in reads.values()],
        written_keys=list(writes),
        contents=list(writes.values()),
        stamp=stamp,
        rings=rings,
    )
    if outcome == "unlocked":
        raise Unavailable(MISSING_LOCKS)
    return bool(outcome == "done")
