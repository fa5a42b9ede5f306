"""Workers' heartbeats, which show which of them are alive."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import Boolean, Column, Connection, String, Table, Text, func, select

from parlance.store.schema import UtcDateTime, metadata

HEARTBEAT_TIMEOUT = timedelta(seconds=20)  # A worker that is silent for longer counts as dead.

workers = Table(
    "workers",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("name", Text, nullable=False),
    Column("only_generator", Boolean, nullable=False),
    Column("seen_at", UtcDateTime, nullable=False),
)


@dataclass(frozen=True, slots=True)
class Worker:
    id: str
    name: str
    only_generator: bool


def record_heartbeat(c: Connection, worker: Worker) -> None:
    remove(c, worker)
    row = {"id": worker.id, "name": worker.name, "only_generator": worker.only_generator}
    c.execute(workers.insert().values(seen_at=_now(c), **row))


def remove(c: Connection, worker: Worker) -> None:
    c.execute(workers.delete().where(workers.c.id == worker.id))


def remove_dead(c: Connection) -> None:
    c.execute(workers.delete().where(workers.c.seen_at < _now(c) - HEARTBEAT_TIMEOUT))


def alive(c: Connection) -> list[Worker]:
    query = select(workers).where(workers.c.seen_at >= _now(c) - HEARTBEAT_TIMEOUT).order_by(workers.c.name)
    return [Worker(row.id, row.name, row.only_generator) for row in c.execute(query)]


def _now(c: Connection) -> datetime:
    """Use PostgreSQL's clock, since workers on several machines may disagree about the time."""
    return datetime.now(UTC) if c.dialect.name == "sqlite" else c.execute(select(func.now())).scalar_one()
