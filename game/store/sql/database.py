"""Connections to one database. Whatever goes wrong with them is `Unavailable`.

psycopg and PyMySQL wait cooperatively under gevent. SQLite cannot, so its commits run in a thread.
"""

import os
import time
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Executable,
    Row,
    Table,
    create_engine,
    event,
    exc,
    func,
    select,
)
from sqlalchemy.engine.interfaces import DBAPIConnection

from game.store.database_url import DatabaseUrl
from game.store.errors import Unavailable
from game.store.offload import Offload
from game.store.sql.dialects import DIALECTS, WAIT_SECONDS

T = TypeVar("T")
Rows = Sequence[Row[*tuple[Any, ...]]]

QUICK_CONNECTIONS = 6
DURABLE_CONNECTIONS = 4
CREATE_ATTEMPTS = 4


class Database:
    def __init__(self, url: DatabaseUrl) -> None:
        self.url = url
        self.dialect = DIALECTS[url.kind]
        self._offload = Offload(1) if url.file else None
        self._process = os.getpid()
        try:
            if url.file:
                _create_privately(url)
            # Two pools, so that commits which wait for a slow disk leave polls their connections.
            self._quick = self._engine(QUICK_CONNECTIONS, self.dialect.set_up_quick)
            self._durable = self._engine(1 if url.file else DURABLE_CONNECTIONS, self.dialect.set_up_durable)
            _patiently(self._quick.connect, attempts=CREATE_ATTEMPTS if url.file else 1).close()
        except ImportError:
            raise  # The caller knows which extra is missing.
        except Exception as error:  # A driver may raise anything for an option that it does not take.
            raise self._unavailable(error) from error

    def create(self, table: Table) -> None:
        """Unless it exists. Another host may be creating it in the same moment."""
        with self._errors():
            _patiently(lambda: table.create(self._durable, checkfirst=True), CREATE_ATTEMPTS)

    def run(self, statement: Executable, **values: object) -> Rows:
        """One statement that reads, or that writes throw-away state: it may run twice, or not be synced."""
        return self.run_each(statement, [values])

    def run_each(self, statement: Executable, values: Sequence[Mapping[str, object]]) -> Rows:
        def execute() -> Rows:
            with self._connect(self._quick) as connection:
                result = connection.execute(statement, values)
                return result.all() if result.returns_rows else ()

        with self._errors():
            return _reconnecting(execute)

    def transact(self, work: Callable[[Connection], T]) -> T:
        """Durable, and never repeated once begun: a commit whose reply was lost may have happened."""

        def commit(connection: Connection) -> T:
            result = work(connection)
            connection.exec_driver_sql("COMMIT")
            return result

        with self._errors(), self._begun(self._durable, self.dialect.begin) as connection:
            return self._blocking(lambda: commit(connection))

    def call(self, statement: Executable, **values: object) -> Rows:
        """One durable statement, never repeated. A first one finds out whether the connection lives."""
        with self._errors(), self._begun(self._durable, "") as connection:
            return connection.execute(statement, values).all()

    def define(self, name: str, definition: str) -> None:
        """A procedure on PostgreSQL, unless it exists."""

        def attempt() -> None:
            with self._connect(self._durable) as connection:
                if connection.scalar(select(func.to_regproc(name).is_(None))):
                    connection.exec_driver_sql(definition)

        with self._errors():
            _patiently(attempt, CREATE_ATTEMPTS)

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """A connection that sees one moment throughout, and holds up no writer."""
        with self._errors(), self._begun(self._quick, *self.dialect.begin_snapshot) as connection:
            yield connection
            connection.exec_driver_sql("COMMIT")

    @contextmanager
    def dedicated(self) -> Iterator[Connection]:
        """A connection that nobody else gets, now or afterwards."""
        with self._errors(), self._connect(self._quick) as connection:
            try:
                yield connection
            finally:
                connection.invalidate()

    @contextmanager
    def _begun(self, engine: Engine, *statements: str) -> Iterator[Connection]:
        def begin() -> Connection:
            connection = self._connect(engine)
            try:
                for statement in statements:
                    self._blocking(partial(connection.exec_driver_sql, statement))
            except BaseException:
                _discard(connection)
                raise
            return connection

        with _reconnecting(begin) as connection:
            try:
                yield connection
            except BaseException:
                _discard(connection)
                raise

    def _blocking(self, work: Callable[[], T]) -> T:
        return self._offload(work) if self._offload else work()

    def _connect(self, engine: Engine) -> Connection:
        if self._process != os.getpid():  # Forked, and the open connections are the parent's.
            self._process = os.getpid()
            self._quick.dispose(close=False)
            self._durable.dispose(close=False)
        return engine.connect()

    def _engine(self, connections: int, set_up: tuple[str, ...]) -> Engine:
        url, dialect = self.url, self.dialect
        options = {**dialect.defaults, **dict(url.options)}
        engine = create_engine(
            URL.create(dialect.driver, url.user, None, url.host, url.port, url.name, options),
            # A lone statement then takes one round trip, not three. Transactions are begun by hand.
            isolation_level="AUTOCOMMIT",
            skip_autocommit_rollback=True,
            pool_size=connections,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            hide_parameters=True,
            connect_args={"password": dialect.encode_password(url.password)} if url.password else {},
        )

        @event.listens_for(engine, "connect")
        def prepare(connection: DBAPIConnection, _: object) -> None:
            with closing(connection.cursor()) as cursor:
                for statement in dialect.set_up + set_up:
                    cursor.execute(statement)

        weakref.finalize(self, _close, engine, self._process)
        return engine

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (exc.SQLAlchemyError, OSError) as error:
            raise self._unavailable(error) from error

    def _unavailable(self, error: Exception) -> Unavailable:
        # Further lines may quote a document.
        cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
        return Unavailable(f"cannot use the database {self.url}: {' '.join(cause.split())}")


def _reconnecting(work: Callable[[], T]) -> T:
    """A connection that died in the pool shows it only when used. The pool then replaces them all."""
    try:
        return work()
    except exc.DBAPIError as error:
        if not error.connection_invalidated:
            raise
    return work()


def _patiently(work: Callable[[], T], attempts: int) -> T:
    """For setting up a new database, which fails at once if another process is at it too."""
    for _ in range(attempts - 1):
        with suppress(exc.DBAPIError):
            return work()
        time.sleep(0.1)
    return work()


def _discard(connection: Connection) -> None:
    """Rolls back by hanging up, which works whatever state the connection is in."""
    connection.invalidate()
    connection.close()


def _close(engine: Engine, owner: int) -> None:
    engine.dispose(close=owner == os.getpid())


def _create_privately(url: DatabaseUrl) -> None:
    """SQLite would let everyone read it. Closing an existing one here would drop this process's locks."""
    with suppress(FileExistsError):
        os.close(os.open(url.name, os.O_CREAT | os.O_EXCL, 0o600))
