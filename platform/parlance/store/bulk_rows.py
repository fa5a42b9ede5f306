"""Reads and writes many rows of a table, with each value in the form that SQLite stores.

Both databases give and take that form, so nothing is converted in Python on the way from one to the other.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Date,
    Integer,
    LargeBinary,
    Table,
    Text,
    func,
    select,
    type_coerce,
)
from sqlalchemy.types import NullType

from parlance.store.engines import driver_errors_wrapped
from parlance.store.schema import UtcDateTime

BATCH_ROWS = 2000
BATCH_BLOBS = 64

Batch = Sequence[tuple[Any, ...]]


def read(c: Connection, table: Table, *chosen: ColumnElement[bool], in_order: bool = True) -> Iterator[Batch]:
    """In order of key, a row follows an earlier one of its own table that it refers to."""
    columns = [type_coerce(_as_stored(column, c.dialect.name), NullType()) for column in table.c]
    size = BATCH_BLOBS if any(isinstance(column.type, LargeBinary) for column in table.c) else BATCH_ROWS
    query = select(*columns).where(*chosen).order_by(*(table.primary_key if in_order else ()))
    with c.execute(query.execution_options(yield_per=size)) as result:
        for rows in result.partitions():
            yield list(map(tuple, rows))


def write(c: Connection, table: Table, rows: Batch) -> None:
    if c.dialect.name == "sqlite":
        c.exec_driver_sql(_insert("INSERT", table, table.c.keys()), list(rows))
        return
    cursor: Any = c.connection.cursor()  # SQLAlchemy has no COPY, which is several times as fast as INSERT.
    statement = f'COPY "{table.name}" ({quoted(table.c.keys())}) FROM STDIN'
    with driver_errors_wrapped(c), cursor, cursor.copy(statement) as copy:
        for row in rows:
            copy.write_row(row)


def overwrite(c: Connection, table: Table, names: Sequence[str], rows: Batch) -> None:
    """Write these columns into a SQLite database, in place of any rows that have the same key."""
    c.exec_driver_sql(_insert("INSERT OR REPLACE", table, names), list(rows))


def quoted(names: Sequence[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def _insert(verb: str, table: Table, names: Sequence[str]) -> str:
    return f'{verb} INTO "{table.name}" ({quoted(names)}) VALUES ({", ".join("?" * len(names))})'


def _as_stored(column: Column[Any], dialect: str) -> ColumnElement[Any]:
    match column.type, dialect:
        case JSON(), _:  # As Python values, NULL and JSON's null would both be None.
            return column.cast(Text)
        case UtcDateTime(), "sqlite":  # SQLite's own functions write no microseconds.
            return func.substr(column.cast(Text) + ".000000", 1, 26)
        case UtcDateTime(), "postgresql":
            return func.to_char(column, "YYYY-MM-DD HH24:MI:SS.US")
        case Date(), "postgresql":
            return func.to_char(column, "YYYY-MM-DD")
        case Boolean(), "postgresql":
            return column.cast(Integer)
        case _:
            return column
