"""Gets deleted rows out of the database's files, and remembers that this is due.

SQLite zeroes a deleted row, but its log holds the page as it was, and a row that was once moved between pages
may have left a copy. PostgreSQL leaves rows until their space is used again.
"""

import shutil
import time
from datetime import datetime
from pathlib import Path

from sqlalchemy import Column, Connection, Integer, Table, exc, func, select

from parlance.store.database import Database, StoreError
from parlance.store.schema import UtcDateTime, metadata

_TRIES = 10
_WAIT_MILLISECONDS = 300  # Short, since writers queue behind a checkpoint that waits for a reader.
_ROOM = 2  # Copies of a SQLite file while it is rewritten: a temporary one, and one in its log.
_LONG_READ = "A long read keeps deleted rows in the database's files. Try again later."

scrubs = Table(
    "scrubs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("due_at", UtcDateTime, nullable=False),
    sqlite_autoincrement=True,
)


def schedule(c: Connection, at: datetime) -> None:
    """Call in the transaction that deletes."""
    c.execute(scrubs.insert(), {"due_at": at})


def next_due(c: Connection) -> datetime | None:
    return c.scalars(select(scrubs.c.due_at).order_by("due_at").limit(1)).first()


def claim(c: Connection, now: datetime, retry_at: datetime) -> bool:
    """Of several workers, one gets True. If it fails, the rewrite is due again at `retry_at`."""
    return c.execute(scrubs.update().where(scrubs.c.due_at <= now).values(due_at=retry_at)).rowcount > 0


def size(database: Database) -> int:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with database.read() as c:
        if database.is_sqlite:
            return int(c.exec_driver_sql(query).scalar_one())
        return int(c.execute(select(func.pg_database_size(func.current_database()))).scalar_one())


def rewrite(database: Database) -> None:
    """Run a full VACUUM. It needs disk space for a copy, and blocks every writer."""
    with database.read() as c:
        served = c.scalars(select(scrubs.c.id)).all()  # An erasure from now on needs another rewrite.
    try:
        (_rewrite_sqlite if database.is_sqlite else _rewrite_postgresql)(database)
    except exc.OperationalError as error:
        raise StoreError(f"Cannot rewrite the database: {error.orig}") from error
    with database.write() as c:
        c.execute(scrubs.delete().where(scrubs.c.id.in_(served)))


def _rewrite_sqlite(database: Database) -> None:
    needed, folder = _ROOM * size(database), Path(str(database.engine.url.database)).parent
    if shutil.disk_usage(folder).free < needed:
        raise StoreError(f"Rewriting the database needs {needed / 1e6:,.0f} MB free in {folder}.")
    if not empty_log(database):
        raise StoreError(_LONG_READ)
    with database.engine.connect() as c:
        c.exec_driver_sql("VACUUM")
    if not empty_log(database):
        raise StoreError(_LONG_READ)


def _rewrite_postgresql(database: Database) -> None:
    with database.engine.connect() as c:
        c.execution_options(isolation_level="AUTOCOMMIT")
        c.detach()  # So that no transaction inherits the short wait.
        c.exec_driver_sql(f"SET lock_timeout = {_TRIES * _WAIT_MILLISECONDS}")
        c.exec_driver_sql("ANALYZE")  # The planner's statistics hold samples of rows.
        c.exec_driver_sql("VACUUM FULL")


def empty_log(database: Database) -> bool:
    """Write SQLite's zeroed pages over the old ones, and cut its log. False if a long read prevented it."""
    if not database.is_sqlite:
        return True
    with database.engine.connect() as c:
        c.detach()  # So that no transaction inherits the short wait.
        c.exec_driver_sql(f"PRAGMA busy_timeout = {_WAIT_MILLISECONDS}")
        for _ in range(_TRIES):
            if not c.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]:
                return True
            time.sleep(_WAIT_MILLISECONDS / 1000)
    return False
