"""Connections to a PostgreSQL server."""

import select
import time
from typing import Any

from sqlalchemy import URL, Connection, event, exc
from sqlalchemy.pool import ConnectionPoolEntry

from parlance.store.engines import PATIENCE, Purpose, engine_for, straight

CONNECTIONS = 10  # For each process. Its other threads wait their turn.
_TRUSTED_SECONDS = 1.0  # For which a connection that has just answered is not asked whether it is alive.

# Without these, a call to a machine that has vanished hangs for minutes. The URL's own query overrides them.
_OPTIONS = {
    "application_name": "parlance",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "2",
    "tcp_user_timeout": "20000",
}
_BEGIN = {
    Purpose.READ: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    Purpose.WRITE: "BEGIN",
    # Synced all the same: the database can crash by itself, under servers that go on from what it lost.
    Purpose.WRITE_UNSYNCED: "BEGIN",
}


class Postgresql:
    def __init__(self, address: URL) -> None:
        self.engine = engine_for(
            address.set(query={**_OPTIONS, **address.query, "client_encoding": "utf8"}),
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=PATIENCE,
            pool_use_lifo=True,
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "checkout", self._require_alive)
        event.listen(self.engine, "checkin", _put_back)

    def begin(self, purpose: Purpose) -> Connection:
        c = self.engine.connect()
        try:
            driver: Any = c.connection.dbapi_connection
            driver.autocommit = True  # So that it begins no transaction of its own.
            if purpose in _BEGIN:
                c.begin()  # So that SQLAlchemy does not replace a connection that is lost halfway.
                straight(c, _BEGIN[purpose])
        except BaseException:
            c.close()
            raise
        return c

    def finish(self, c: Connection, purpose: Purpose) -> None:
        if purpose in _BEGIN:  # A read too, since psycopg drops its prepared statements at a rollback.
            straight(c, "COMMIT")

    def release(self, c: Connection, purpose: Purpose) -> None:
        c.close()

    def close(self) -> None:
        self.engine.dispose()

    def forget_parent(self) -> None:
        self.engine.dispose(close=False)

    def _require_alive(self, connection: Any, entry: ConnectionPoolEntry, proxy: object) -> None:
        """Spare a busy connection the round trip. A server that has closed it has left something to read."""
        socket = select.poll()
        socket.register(connection.fileno(), select.POLLIN)
        if socket.poll(0) or time.monotonic() - entry.info["used_at"] > _TRUSTED_SECONDS:
            try:
                self.engine.dialect.do_ping(connection)
            except self.engine.dialect.loaded_dbapi.Error as error:
                raise exc.InvalidatePoolError from error


def _configure(connection: Any, entry: ConnectionPoolEntry) -> None:
    # By default the server would keep a vanished machine's locks for two hours, and others would wait.
    connection.execute(
        "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 2; "
        f"SET lock_timeout = '{PATIENCE}s'"
    )
    connection.commit()
    entry.info["used_at"] = time.monotonic()


def _put_back(connection: Any, entry: ConnectionPoolEntry) -> None:
    if connection is not None:
        connection.autocommit = False  # As DBOS and the migrations, which share the pool, expect it.
        entry.info["used_at"] = time.monotonic()
