"""Copies every table from one database to another of either kind, and checks the copy."""

from collections.abc import Sequence
from importlib import import_module
from pkgutil import walk_packages

import sqlalchemy as sa
from sqlalchemy import ColumnElement, Connection, Table, exc, func, select, text

from parlance import store
from parlance.errors import ParlanceError
from parlance.progress import Progress, unreported
from parlance.store import bulk_rows
from parlance.store.engines import blame, error_code
from parlance.store.schema import metadata

CACHE_KIB = 64 * 1024  # For a SQLite target. With its usual 2 MB, most rows would reread an index's pages.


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
    """Replace the tables' rows, read them back against the source, and return how many there are.

    Between two SQLite files, the copy takes its own snapshot of the source: commit any changes to that first.
    """
    if target.dialect.name == "sqlite":
        target.detach()  # So that no later transaction inherits this cache, or an attached file.
        target.exec_driver_sql(f"PRAGMA cache_size = -{CACHE_KIB}")
    are_files = source.dialect.name == target.dialect.name == "sqlite"
    copier = _AttachedCopier(source, target) if are_files else _StreamingCopier(source, target)
    for table in reversed(tables):
        if has_rows(target, table):  # The audit log refuses even a DELETE of nothing.
            target.execute(table.delete())
    rows = 0
    for done, table in enumerate(tables):
        progress("Copying", done, len(tables))
        try:
            rows += copier.copy(table)
        except (exc.DataError, exc.IntegrityError) as error:
            cause = str(error.orig).partition("\n")[0]  # The lines after it quote the row.
            raise ParlanceError(f"Cannot copy the table {table.name}: {cause}. Nothing was kept.") from None
        _continue_ids(target, table, _highest_id(source, table))
    for done, table in enumerate(tables):
        progress("Checking", done, len(tables))
        if not copier.matches(table):
            raise ParlanceError(f"The copy of the table {table.name} differs from it, so nothing was kept.")
    return rows


def merge_rows(
    source: Connection, target: Connection, table: Table, chosen: ColumnElement[bool], **changed: object
) -> None:
    """Copy the chosen rows into a SQLite database, in place of any that have the same key.

    The target numbers the rows anew if the table's key is a serial number. `changed` overrides columns.
    """
    names, serial = table.c.keys(), table.autoincrement_column
    kept = [name for name in names if serial is None or name != serial.name]
    for rows in bulk_rows.read(source, table, chosen):
        records = (dict(zip(names, row, strict=True)) | changed for row in rows)
        bulk_rows.overwrite(target, table, kept, [tuple(record[name] for name in kept) for record in records])


class _AttachedCopier:
    """Copies and compares two SQLite files inside SQLite, which rebuilds the indexes from the rows."""

    def __init__(self, source: Connection, target: Connection) -> None:
        # A transaction that has already begun takes no write lock on a file that is attached to it.
        target.exec_driver_sql("ATTACH ? AS source", (source.engine.url.database,))
        self._source, self._target = source, target

    def copy(self, table: Table) -> int:
        names = bulk_rows.quoted(table.c.keys())
        insert = f'INSERT INTO main."{table.name}" ({names}) SELECT {names} FROM source."{table.name}"'
        try:
            return self._target.exec_driver_sql(insert).rowcount
        except exc.DatabaseError as error:
            if error_code(error).startswith("SQLITE_CORRUPT"):  # The target's table has just been emptied.
                blame(self._source.engine, error)
            raise

    def matches(self, table: Table) -> bool:
        theirs, ours = f'source."{table.name}"', f'main."{table.name}"'
        # The plus signs leave the key's index as the only one that the planner can choose.
        same = " AND ".join(
            f'b."{c.name}" = a."{c.name}"' if c.primary_key else f'+b."{c.name}" IS +a."{c.name}"'
            for c in table.c
        )
        counted = theirs, ours, f"{theirs} AS a CROSS JOIN {ours} AS b ON {same}"
        counts = {self._target.exec_driver_sql(f"SELECT count(*) FROM {rows}").scalar() for rows in counted}
        return len(counts) == 1


class _StreamingCopier:
    """Passes the rows through this process in batches, and compares checksums."""

    def __init__(self, source: Connection, target: Connection) -> None:
        self._source, self._target = source, target
        self._checksums: dict[Table, int] = {}

    def copy(self, table: Table) -> int:
        count = self._checksums[table] = 0
        for rows in bulk_rows.read(self._source, table):
            bulk_rows.write(self._target, table, rows)
            count += len(rows)
            self._checksums[table] += _checksum(rows)
        return count

    def matches(self, table: Table) -> bool:
        written = bulk_rows.read(self._target, table, in_order=False)
        return sum(map(_checksum, written)) == self._checksums[table]


def _checksum(rows: bulk_rows.Batch) -> int:
    """A sum, so that order does not matter. Python's 64-bit hash will do, as one process makes both sums."""
    return sum(map(hash, rows))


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
