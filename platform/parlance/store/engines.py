"""What the two kinds of database share: their errors, and how a transaction is had from each."""

import json
from enum import Enum, auto
from typing import Any, Protocol

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc
from sqlalchemy.engine import ExceptionContext

from parlance.errors import ParlanceError

PATIENCE = 30  # Seconds that a writer waits for the one before it.
BUSY = f"The database stayed busy for {PATIENCE} seconds. Try again."


class StoreError(ParlanceError):
    """The database cannot be reached, read or written. The request itself may be sound."""


class DiskError(StoreError):
    """The database's disk is full or failing."""


class Purpose(Enum):
    GLANCE = auto()
    READ = auto()
    WRITE = auto()
    WRITE_UNSYNCED = auto()


class Backend(Protocol):
    """Begins and ends transactions on the driver: SQLAlchemy's way takes longer than most of them do."""

    engine: Engine

    def begin(self, purpose: Purpose) -> Connection: ...

    def finish(self, c: Connection, purpose: Purpose) -> None:
        """Commit what was written."""

    def release(self, c: Connection, purpose: Purpose) -> None:
        """Undo whatever was not committed, and take the connection back."""

    def close(self) -> None: ...

    def forget_parent(self) -> None:
        """In a forked child, let go of the parent's connections without closing them."""


def engine_for(address: URL, **options: object) -> Engine:
    # Parameters hold customers' words, so they stay out of errors and logs.
    engine = create_engine(
        address, hide_parameters=True, json_serializer=_dumps, json_deserializer=_loads, **options
    )
    event.listen(engine, "handle_error", _note_engine)
    return engine


def straight(c: Connection, sql: str, parameters: Any = ()) -> tuple[list[Any], Any]:
    """Run a statement on the driver, with SQLAlchemy's errors. Return its rows, and the cursor."""
    driver: Any = c.connection.dbapi_connection
    try:
        cursor = driver.execute(sql, parameters)
        return cursor.fetchall() if cursor.description else [], cursor
    except c.dialect.loaded_dbapi.Error as cause:
        if is_lost := getattr(driver, "closed", False):
            c.invalidate()
        error = exc.DBAPIError.instance(
            sql, None, cause, c.dialect.loaded_dbapi.Error, connection_invalidated=is_lost
        )
        vars(error)["engine"] = c.engine
        raise error from cause


def is_from(engine: Engine, error: exc.DBAPIError) -> bool:
    """During a copy, one database's error rises through the other's transaction."""
    return vars(error).get("engine") in (engine, None)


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
