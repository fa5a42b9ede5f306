"""What every table shares. The other tables live beside their queries."""

from collections.abc import Callable
from datetime import UTC, datetime

from sqlalchemy import JSON, Column, DateTime, Dialect, Integer, MetaData, String, Table, TypeDecorator

# Named constraints can be altered by a later migration, on SQLite too.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


class UtcDateTime(TypeDecorator[datetime]):
    """An aware moment, stored as UTC because SQLite drops offsets. Migrations declare it as DateTime."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _in_utc(value).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return None if value is None else value.replace(tzinfo=UTC)

    def bind_processor(self, dialect: Dialect) -> Callable[[datetime | None], object] | None:
        return _as_text if dialect.name == "sqlite" else super().bind_processor(dialect)


def _as_text(value: datetime | None) -> str | None:
    """What SQLAlchemy would give SQLite, in a quarter of its time."""
    return None if value is None else _in_utc(value).isoformat(" ", "microseconds").removesuffix("+00:00")


def _in_utc(value: datetime) -> datetime:
    if value.utcoffset() is None:
        raise ValueError("A stored moment needs a time zone")
    return value.astimezone(UTC)


bots = Table(
    "bots",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", String(64), nullable=False, unique=True),
    Column("settings", JSON, nullable=False, server_default="{}"),  # The draft's.
    Column("live_version", Integer),  # A version's number; null until one is published.
    Column("staged_version", Integer),  # The one last checked for release, which servers load ahead.
    Column("created_at", UtcDateTime, nullable=False, default=lambda: datetime.now(UTC)),
)
