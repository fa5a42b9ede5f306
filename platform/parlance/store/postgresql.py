"""The engine for PostgreSQL, reached directly or through a pooler such as PgBouncer.

A pooler may run each transaction in another server session. So nothing here or in a query may outlive its
transaction: use SET LOCAL and `pg_advisory_xact_lock`, and never LISTEN or a temporary table.
"""

import re
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any
from urllib.parse import unquote

from sqlalchemy import URL, Connection, Engine, event, func, make_url, select

from parlance.store.engines import LOCK_TIMEOUT, new_engine

POOL_SIZE = 10  # For each process. Its other threads wait for a connection.

# Without these, a call to a machine that has vanished hangs for minutes. The URL's own query overrides them.
_LIBPQ_OPTIONS = {
    "application_name": "parlance",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "2",
    "tcp_user_timeout": "20000",
}
# Execution options for a query that reads large BYTEA values, which otherwise travel as hexadecimal text.
BINARY_RESULTS = {"binary_results": True}

_BINARY = 1  # libpq's code for the format.
_IS_POOLED = "is_pooled"
_HOST_LIST = re.compile(r"(postgres[\w+]*://(?:[^@]*@)?)([^@/?]*,[^@/?]*)((?:/[^@?]*)?(?:\?.*)?)")
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::(\d+))?")


class Postgresql:
    def __init__(self, url: URL) -> None:
        hosts = url.query.get("host", "")
        # Of several servers, the first that answers may be a standby.
        primary = {"target_session_attrs": "read-write"} if isinstance(hosts, tuple) or "," in hosts else {}
        self.engine = new_engine(
            url.set(query={**_LIBPQ_OPTIONS, **primary, **url.query, "client_encoding": "utf8"}),
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=LOCK_TIMEOUT,
            pool_pre_ping=True,
        )
        event.listen(self.engine, "connect", _configure, insert=True)
        event.listen(self.engine, "do_execute", _choose_result_format)

    @contextmanager
    def autocommit(self) -> Iterator[Connection]:
        with self.engine.connect() as c, c.execution_options(isolation_level="AUTOCOMMIT").begin():
            yield c

    def read(self) -> AbstractContextManager[Connection]:
        return self._begin(isolation_level="REPEATABLE READ", postgresql_readonly=True)

    def write(self, *, synced: bool) -> AbstractContextManager[Connection]:
        """Always synced: PostgreSQL can crash while servers go on, and they would build on what it lost."""
        return self._begin()

    def after_fork(self) -> None:
        self.engine.dispose(close=False)

    @contextmanager
    def _begin(self, **options: Any) -> Iterator[Connection]:
        """Reads end with a commit too, because psycopg drops its prepared statements at a rollback."""
        with self.engine.connect() as c, (c.execution_options(**options) if options else c).begin():
            if is_pooled(c):
                c.exec_driver_sql(f"SET LOCAL lock_timeout = '{LOCK_TIMEOUT}s'")
            yield c


def read_url(text: str) -> URL:
    """Also reads libpq's `host1:5432,host2:5432`, which SQLAlchemy takes only in the query."""
    if not (listed := _HOST_LIST.fullmatch(text)):
        return make_url(text)
    hosts, ports = [], []
    for address in listed[2].split(","):
        if not (parts := _HOST.fullmatch(address)):
            raise ValueError("Not a host and a port")
        hosts.append(unquote(parts[1] or parts[2]))
        ports.append(parts[3] or "")
    url = make_url(listed[1] + listed[3])
    url = url.update_query_dict({"host": ",".join(hosts)})
    return url.update_query_dict({"port": ",".join(ports)}) if any(ports) else url


def is_pooled(c: Connection) -> bool:
    return bool(c.info[_IS_POOLED])


def own_schema(c: Connection) -> str | None:
    """Where the tables are: the first schema in the role's search_path that it may use."""
    schema: str | None = c.scalar(select(func.current_schema()))
    return schema


@contextmanager
def advisory_lock(engine: Engine, key: int) -> Iterator[None]:
    """Hold a lock while other connections work. It keeps no snapshot, so they may index CONCURRENTLY."""
    with engine.connect() as c:
        while not c.scalar(select(func.pg_try_advisory_xact_lock(key))):
            c.rollback()
            time.sleep(0.1)
        # As the next statement, this also ends the snapshot of the one before.
        c.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield


def _choose_result_format(cursor: Any, statement: str, parameters: object, context: Any) -> None:
    if context and "binary_results" in context.execution_options:
        cursor.format = _BINARY


def _configure(connection: Any, entry: Any) -> None:
    # A pooler greets its client with a process id of its own making.
    server_process = connection.execute("SELECT pg_backend_pid()").fetchone()[0]
    entry.info[_IS_POOLED] = server_process != connection.info.backend_pid
    if entry.info[_IS_POOLED]:
        connection.prepare_threshold = None
    else:
        # By default the server would keep a vanished machine's locks for two hours, and others would wait.
        connection.execute(
            "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 2; "
            f"SET lock_timeout = '{LOCK_TIMEOUT}s'"
        )
    connection.commit()
