"""Copies every table from one database to another of either kind, and checks the copy."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

import sqlalchemy as sa
from sqlalchemy import JSON, ColumnElement, Connection, LargeBinary, Table, Text, exc, func, select, text

from parlance import store
from parlance.errors import ParlanceError
from parlance.progress import Progress, unreported
from parlance.store.schema import metadata

BATCH_ROWS = 2000
BATCH_BLOBS = 64

RowBatch = Sequence[sa.Row[Any]]


def all_tables() -> list[Table]:
    """Each comes after those that it refers to."""
    for module in walk_packages(store.__path__, f"{store.__name__}."):
        import_module(module.name)
    return metadata.sorted_tables


def has_rows(c: Connection, table: Table) -> bool:
    return c.scalar(select(1).select_from(table).limit(1)) is not None


def copy(
    source: Connection, target: Connection, tables: Sequence[Table], progress: Progress = unreported
) -> int:
    """Replace the tables' rows, read them back against the source, and return how many there are."""
    for table in reversed(tables):
        if has_rows(target, table):  # The audit log refuses even a DELETE of nothing.
            target.execute(table.delete())
    written = {}
    for done, table in enumerate(tables):
        progress("Copying", done, len(tables))
        written[table] = _copy_rows(source, target, table)
        _continue_ids(target, table, _highest_id(source, table))
    for done, table in enumerate(tables):
        progress("Checking", done, len(tables))
        if sum(map(_checksum, _batches(target, table))) != written[table][1]:
            raise ParlanceError(f"The copy of the table {table.name} differs from it, so nothing was kept.")
    return sum(count for count, _ in written.values())


def merge_rows(
    source: Connection, target: Connection, table: Table, chosen: ColumnElement[bool], **changed: object
) -> None:
    """Copy the chosen rows into a SQLite database, in place of any that have the same key.

    The target numbers the rows anew if the table's key is a serial number. `changed` overrides columns.
    """
    names, serial = table.c.keys(), table.autoincrement_column
    kept = [name for name in names if serial is None or name != serial.name]
    insert = _insert_into(table).prefix_with("OR REPLACE")
    for rows in _batches(source, table, chosen):
        records = (dict(zip(names, row, strict=True)) | changed for row in rows)
        target.execute(insert, [{name: record[name] for name in kept} for record in records])


def _copy_rows(source: Connection, target: Connection, table: Table) -> tuple[int, int]:
    insert, names = _insert_into(table), table.c.keys()
    count = checksum = 0
    for rows in _batches(source, table):
        try:
            target.execute(insert, [dict(zip(names, row, strict=True)) for row in rows])
        except (exc.DataError, exc.IntegrityError) as error:
            cause = str(error.orig).partition("\n")[0]  # The lines after it quote the row.
            raise ParlanceError(f"Cannot copy the table {table.name}: {cause}. Nothing was kept.") from None
        count, checksum = count + len(rows), checksum + _checksum(rows)
    return count, checksum


def _insert_into(table: Table) -> sa.Insert:
    # JSON travels as its text: as a Python value, NULL and JSON's null would both be None.
    columns = [sa.column(c.name, None if isinstance(c.type, JSON) else c.type) for c in table.c]
    return sa.table(table.name, *columns).insert()


def _batches(c: Connection, table: Table, *chosen: ColumnElement[bool]) -> Iterator[RowBatch]:
    columns = [column.cast(Text) if isinstance(column.type, JSON) else column for column in table.c]
    size = BATCH_BLOBS if any(isinstance(column.type, LargeBinary) for column in table.c) else BATCH_ROWS
    # In order of key, so that a row follows an earlier one of its own table that it refers to.
    query = select(*columns).where(*chosen).order_by(*table.primary_key).execution_options(yield_per=size)
    with c.execute(query) as result:
        yield from result.partitions()


def _checksum(rows: RowBatch) -> int:
    """A sum, since the two databases sort text differently."""
    plain = ([blake2b(v).digest() if isinstance(v, bytes) else v for v in row] for row in rows)
    return sum(int.from_bytes(blake2b(ascii(row).encode(), digest_size=16).digest()) for row in plain)


def _highest_id(c: Connection, table: Table) -> int:
    """The last id that was handed out, even if its row is gone."""
    if (column := table.autoincrement_column) is None:
        return 0
    if c.dialect.name != "sqlite":
        given = c.scalar(select(func.pg_sequence_last_value(_sequence(table, column.name))))
    elif table.dialect_options["sqlite"]["autoincrement"]:
        given = c.scalar(text("SELECT seq FROM sqlite_sequence WHERE name = :name"), {"name": table.name})
    else:
        given = None
    return max(given or 0, c.scalar(select(func.max(column))) or 0)


def _continue_ids(c: Connection, table: Table, used: int) -> None:
    if (column := table.autoincrement_column) is None or not (used := max(used, _highest_id(c, table))):
        return
    if c.dialect.name != "sqlite":
        c.execute(select(func.setval(_sequence(table, column.name), used)))
    elif table.dialect_options["sqlite"]["autoincrement"]:
        row = {"name": table.name, "used": used}
        c.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), row)
        c.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :used)"), row)


def _sequence(table: Table, column: str) -> sa.Function[str]:
    return func.pg_get_serial_sequence(table.name, column)
