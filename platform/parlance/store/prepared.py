"""Statements that run on every request.

SQLite answers one in a tenth of the time that SQLAlchemy takes to pass it on, so these are compiled once and
handed to the driver, with the same conversions of values and errors.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Delete, Dialect, Insert, Select, Update

from parlance.store.engines import straight

Statement = Select[*tuple[Any, ...]] | Insert | Update | Delete
Convert = Callable[[Any], Any]


@dataclass(slots=True)
class _Plan:
    sql: str
    constants: dict[str, Any]
    positions: Sequence[str] | None  # None where the driver takes parameters by name.
    parameters: list[tuple[str, Convert]]  # Those that need converting, as `columns` holds such results.
    columns: list[tuple[int, Convert]] | None = None  # Known once the driver has named their types.


class Prepared:
    """An insert or update sets the columns that the values name. Defaults must be the database's own."""

    def __init__(self, statement: Statement) -> None:
        self._statement = statement
        self._plans: dict[tuple[str, ...], _Plan] = {}

    def rows(self, c: Connection, /, **values: object) -> Sequence[Sequence[Any]]:
        return self._execute(c, values)[0]

    def first(self, c: Connection, /, **values: object) -> Sequence[Any] | None:
        rows = self._execute(c, values)[0]
        return rows[0] if rows else None

    def scalar(self, c: Connection, /, **values: object) -> Any:
        rows = self._execute(c, values)[0]
        return rows[0][0] if rows else None

    def run(self, c: Connection, /, **values: object) -> int:
        """Return how many rows an update or delete met."""
        return self._execute(c, values)[1]

    def _execute(self, c: Connection, values: dict[str, object]) -> tuple[list[Sequence[Any]], int]:
        if (plan := self._plans.get(key := (c.dialect.name, *values))) is None:
            plan = self._plans[key] = _plan(self._statement, c.dialect, list(values))
        values |= plan.constants
        for name, convert in plan.parameters:
            values[name] = convert(values[name])
        given = values if plan.positions is None else [*map(values.__getitem__, plan.positions)]
        rows, cursor = straight(c, plan.sql, given)
        if rows and plan.columns is None:
            plan.columns = _conversions(self._statement, c.dialect, cursor.description)
        if plan.columns:
            rows = [*map(list, rows)]
            for row in rows:
                for at, convert in plan.columns:
                    row[at] = convert(row[at])
        return rows, cursor.rowcount


def _plan(statement: Statement, dialect: Dialect, names: list[str]) -> _Plan:
    compiled = statement.compile(dialect=dialect, column_keys=names)
    binds = {name: bind for bind, name in compiled.bind_names.items()}
    converts = {name: bind.type.dialect_impl(dialect).bind_processor(dialect) for name, bind in binds.items()}
    return _Plan(
        compiled.string,
        {name: bind.value for name, bind in binds.items() if not (bind.required or name in names)},
        compiled.positiontup,
        [(name, convert) for name, convert in converts.items() if convert],
    )


def _conversions(statement: Statement, dialect: Dialect, described: Any) -> list[tuple[int, Convert]]:
    converts = (
        column.type.dialect_impl(dialect).result_processor(dialect, description[1])
        for column, description in zip(statement.exported_columns, described, strict=True)
    )
    return [(at, convert) for at, convert in enumerate(converts) if convert]
