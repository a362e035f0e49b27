"""A hall's shared state in a database. Import it only once one is asked for: SQLAlchemy is an extra."""

from pathlib import Path

from game.hall.live.counts import Counts, FileCounts
from game.hall.live.presence import FilePresence, Presence
from game.hall.live.sql.counts import SqlCounts
from game.hall.live.sql.postgres import PostgresPresence
from game.hall.live.sql.presence import SqlPresence
from game.store import Store
from game.store.bell import FileBell
from game.store.database_url import DatabaseUrl
from game.store.sql.bells import TableBell
from game.store.sql.database import Database
from game.store.sql.postgres.bell import NotifyBell
from game.store.sql.postgres.store import PostgresStore
from game.store.sql.store import SqlStore


def connect(url: DatabaseUrl) -> tuple[Store, Presence, Counts]:
    database = Database(url)
    if url.file:
        # SQLite serves one machine and one writer at a time, so heartbeats would queue behind every fsync.
        folder = Path(f"{url.file}-live")
        folder.mkdir(0o700, exist_ok=True)
        store = SqlStore(database, FileBell(f"{folder}/bell"))
        return store, FilePresence(folder / "presence"), FileCounts(folder / "ratelimit")
    if url.kind == "postgresql":
        bell = NotifyBell(database)
        return PostgresStore(database, bell), PostgresPresence(database, bell), SqlCounts(database)
    return SqlStore(database, TableBell(database)), SqlPresence(database), SqlCounts(database)
