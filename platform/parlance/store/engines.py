"""What the SQLAlchemy engines for SQLite and PostgreSQL share, and what their errors may say."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, Engine, create_engine, event, exc
from sqlalchemy.engine import ExceptionContext

from parlance.errors import ParlanceError

LOCK_TIMEOUT = 30  # Seconds that a writer waits for the one before it.

# SQLSTATEs for a missing right, and for no schema to create tables in.
_MISSING_RIGHTS = ("42501", "3F000")
_RIGHTS_ADVICE = (
    "The role needs USAGE and CREATE on the first schema in its search_path, and must own its tables."
)


class StoreError(ParlanceError):
    """The database cannot be reached, read or written. The request itself may be sound."""


def new_engine(url: URL, **options: object) -> Engine:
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


def blame(engine: Engine | None, error: BaseException) -> None:
    """Note which database an error came from, for `is_from`."""
    vars(error)["engine"] = engine


def is_from(engine: Engine, error: exc.DBAPIError) -> bool:
    """During a copy between databases, the error of one passes through the transaction of the other."""
    return vars(error).get("engine") in (engine, None)


@contextmanager
def driver_errors_wrapped(c: Connection) -> Iterator[None]:
    """Raise what SQLAlchemy would, from a block that uses the driver's own cursor."""
    base = c.dialect.loaded_dbapi.Error
    try:
        yield
    except base as error:
        wrapped = exc.DBAPIError.instance(None, None, error, base)
        blame(c.engine, wrapped)
        if c.dialect.is_disconnect(error, c.connection, None):
            c.invalidate()
        raise wrapped from error


def error_code(error: exc.DBAPIError) -> str:
    """PostgreSQL's SQLSTATE or SQLite's name for the error, if it has one."""
    return str(getattr(error.orig, "sqlstate", None) or getattr(error.orig, "sqlite_errorname", ""))


def outside_cause(error: exc.DBAPIError) -> str | None:
    """Why the database could not be used, in words that quote no row.

    None for a broken constraint or wrong SQL, whose message may quote one.
    """
    cause = str(error.orig).partition("\n")[0]  # The lines after it may quote a row.
    if error_code(error) in _MISSING_RIGHTS:
        return f"{cause}. {_RIGHTS_ADVICE}"
    is_outside = type(error) in (exc.DatabaseError, exc.OperationalError, exc.InternalError)
    return cause if is_outside or error.connection_invalidated else None


def _note_engine(context: ExceptionContext) -> None:
    if context.sqlalchemy_exception:
        blame(context.engine, context.sqlalchemy_exception)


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
