"""SQLAlchemy engines for SQLite and PostgreSQL, and how each kind begins a transaction."""

import json
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc
from sqlalchemy.engine import ExceptionContext

LOCK_TIMEOUT = 30  # Seconds that a writer waits for the one before it.
POSTGRESQL_POOL_SIZE = 10  # For each process. Its other threads wait for a connection.

# Without these, a call to a machine that has vanished hangs for minutes. The URL's own query overrides them.
_LIBPQ_OPTIONS = {
    "application_name": "parlance",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "2",
    "tcp_user_timeout": "20000",
}


class Sqlite:
    def __init__(self, url: URL) -> None:
        # The driver would begin a transaction only at the first write, so it is told to begin none.
        arguments = {"timeout": LOCK_TIMEOUT, "isolation_level": None, "check_same_thread": False}
        self.engine = _create_engine(url, connect_args=arguments, max_overflow=-1)
        event.listen(self.engine, "connect", _configure_sqlite)
        # SQLite's own wait for a writer is a sleep and a retry, which starves some threads under load.
        self._write_lock = threading.Lock()

    @contextmanager
    def autocommit(self) -> Iterator[Connection]:
        with self.engine.connect() as c:
            yield c

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self.engine.connect() as c:
            c.exec_driver_sql("BEGIN")
            yield c

    @contextmanager
    def write(self, *, synced: bool) -> Iterator[Connection]:
        if not self._write_lock.acquire(timeout=LOCK_TIMEOUT):
            raise exc.TimeoutError
        try:
            with self.engine.begin() as c:
                # The setting stays with the pooled connection, and cannot change inside a transaction.
                if c.info["synced"] != synced:
                    c.exec_driver_sql(f"PRAGMA synchronous = {'FULL' if synced else 'NORMAL'}")
                    c.info["synced"] = synced
                # A transaction that began as a reader would fail, not wait, on meeting another writer.
                c.exec_driver_sql("BEGIN IMMEDIATE")
                yield c
        finally:
            self._write_lock.release()

    def after_fork(self) -> None:
        self.engine.dispose(close=False)
        self._write_lock = threading.Lock()


class Postgresql:
    def __init__(self, url: URL) -> None:
        self.engine = _create_engine(
            url.set(query={**_LIBPQ_OPTIONS, **url.query, "client_encoding": "utf8"}),
            pool_size=POSTGRESQL_POOL_SIZE,
            max_overflow=0,
            pool_timeout=LOCK_TIMEOUT,
            pool_pre_ping=True,
        )
        event.listen(self.engine, "connect", _configure_postgresql)

    def autocommit(self) -> AbstractContextManager[Connection]:
        return self._begin(isolation_level="AUTOCOMMIT")

    def read(self) -> AbstractContextManager[Connection]:
        return self._begin(isolation_level="REPEATABLE READ", postgresql_readonly=True)

    def write(self, *, synced: bool) -> AbstractContextManager[Connection]:
        """Always synced: PostgreSQL can crash while servers go on, and they would build on what it lost."""
        return self.engine.begin()

    def after_fork(self) -> None:
        self.engine.dispose(close=False)

    @contextmanager
    def _begin(self, **options: Any) -> Iterator[Connection]:
        """Reads end with a commit too, because psycopg drops its prepared statements at a rollback."""
        with self.engine.connect() as c, c.execution_options(**options).begin():
            yield c


def use_write_ahead_log(c: Connection) -> None:
    # When two processes switch a new SQLite file at once, one of them is refused without a wait.
    deadline = time.monotonic() + LOCK_TIMEOUT
    while True:
        try:
            c.exec_driver_sql("PRAGMA journal_mode = WAL").close()
        except exc.OperationalError as error:
            if "locked" not in str(error.orig) or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
        else:
            return


def is_from(engine: Engine, error: exc.DBAPIError) -> bool:
    """During a copy between databases, the error of one passes through the transaction of the other."""
    return vars(error).get("engine") in (engine, None)


def _create_engine(url: URL, **options: object) -> Engine:
    engine = create_engine(
        url,
        hide_parameters=True,  # They hold customers' words, which must stay out of errors and logs.
        json_serializer=_dumps,
        json_deserializer=_loads,
        pool_use_lifo=True,  # The connection that was used last has the warmest cache.
        **options,
    )
    event.listen(engine, "handle_error", _note_engine)
    return engine


def _configure_sqlite(connection: sqlite3.Connection, entry: Any) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA secure_delete = ON")  # What is erased does not linger in free pages.
    connection.execute("PRAGMA journal_size_limit = 16777216")  # The log shrinks again after a large model.
    entry.info["synced"] = True


def _configure_postgresql(connection: Any, entry: object) -> None:
    # By default the server would keep a vanished machine's locks for two hours, and others would wait.
    connection.execute(
        "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 2; "
        f"SET lock_timeout = '{LOCK_TIMEOUT}s'"
    )
    connection.commit()


def _note_engine(context: ExceptionContext) -> None:
    if context.sqlalchemy_exception:
        vars(context.sqlalchemy_exception)["engine"] = context.engine


def _dumps(value: object) -> str:
    try:
        return to_json(value).decode()
    except ValueError:  # Half of a surrogate pair, which only the slower library escapes.
        return json.dumps(value)


def _loads(text: str | bytes) -> Any:
    try:
        return from_json(text, cache_strings="keys")
    except ValueError:
        return json.loads(text)
