"""Training jobs: what was asked for, its progress and its result. DBOS decides who runs one, and when.

`job_parts` holds the draft and the trained generator while a job moves between machines.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal
from uuid import uuid4

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    String,
    Table,
    Text,
    func,
    select,
)

from parlance.store.release.parts import CHUNK
from parlance.store.schema import UtcDateTime, bots, metadata

JobStatus = Literal["waiting", "running", "done", "failed", "cancelled"]
QueueName = Literal["training", "generator"]
UNFINISHED = ("waiting", "running")

jobs = Table(
    "jobs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("bot_id", Integer, ForeignKey("bots.id", ondelete="CASCADE"), nullable=False),
    Column("recipe", JSON, nullable=False),
    Column("fresh", Boolean, nullable=False, default=False),
    Column("status", String(16), nullable=False, default="waiting"),
    Column("queue", String(16), nullable=False, default="training"),
    # The DBOS workflow that is to run it. Random, since a restored database may use an id again.
    Column("workflow", String(32), nullable=False, default=lambda: uuid4().hex),
    Column("run", String(32)),  # The latest attempt's fencing token: see `update`.
    Column("restarts", Integer, nullable=False, default=0),
    Column("worker", Text),
    Column("stages", JSON, nullable=False, default=list),  # The last one is in progress.
    Column("percent", Integer),  # Of that stage, if known.
    Column("error", Text),
    Column("revision", BigInteger),  # Of the draft, as it was read.
    Column("version", Integer),
    Column("created_by", Text, nullable=False),
    Column("created_at", UtcDateTime, nullable=False, default=lambda: datetime.now(UTC)),
    Column("finished_at", UtcDateTime),
    Index("ix_jobs_bot_id_id", "bot_id", "id"),
    Index("ix_jobs_status", "status"),
)
job_parts = Table(
    "job_parts",
    metadata,
    Column("job_id", Integer, ForeignKey("jobs.id", ondelete="CASCADE"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("position", Integer, primary_key=True, autoincrement=False),
    Column("content", LargeBinary, nullable=False),
)


@dataclass(frozen=True, slots=True)
class Job:
    id: int
    bot: str
    recipe: dict[str, Any]
    fresh: bool
    status: JobStatus
    queue: QueueName
    workflow: str
    run: str | None
    restarts: int
    worker: str | None
    stages: list[str]
    percent: int | None
    error: str | None
    revision: int | None
    version: int | None
    created_by: str
    created_at: datetime
    finished_at: datetime | None

    @property
    def unfinished(self) -> bool:
        return self.status in UNFINISHED


def add(c: Connection, bot: int, **columns: object) -> Job:
    added = c.execute(jobs.insert().values(bot_id=bot, **columns).returning(jobs.c.id)).scalar_one()
    return _select(c, jobs.c.id == added)[0]


def find(c: Connection, *, lock: bool = False, **equal: object) -> Job | None:
    """Return the newest job whose columns have these values."""
    conditions = [jobs.c[name] == value for name, value in equal.items()]
    if lock:
        c.execute(select(jobs.c.id).where(*conditions).with_for_update())
    return next(iter(_select(c, *conditions, limit=1)), None)


def latest(c: Connection, bot: int, limit: int) -> list[Job]:
    return _select(c, jobs.c.bot_id == bot, limit=limit)


def unfinished(c: Connection) -> list[Job]:
    """Oldest first."""
    return _select(c, jobs.c.status.in_(UNFINISHED))[::-1]


def counts(c: Connection) -> dict[str, int]:
    return dict(c.execute(select(jobs.c.status, func.count()).group_by(jobs.c.status)).all())


def update(c: Connection, job: Job, **columns: object) -> bool:
    """Update the job and return True, unless it has ended or been restarted since `job` was read.

    A worker that was wrongly taken for dead may still be training. DBOS keeps it out of DBOS's own tables,
    and this check keeps it from storing a second version in ours.
    """
    same = jobs.c.id == job.id, jobs.c.workflow == job.workflow, jobs.c.run == job.run
    return bool(c.execute(jobs.update().where(*same, jobs.c.status.in_(UNFINISHED)).values(columns)).rowcount)


def requeue(c: Connection, job: Job, queue: QueueName, **columns: object) -> bool:
    """Make the job wait in this queue under a new workflow id, which a worker then enqueues."""
    return update(c, job, status="waiting", queue=queue, workflow=uuid4().hex, run=None, **columns)


def finish(c: Connection, job: Job, status: JobStatus, **columns: object) -> bool:
    if finished := update(c, job, status=status, finished_at=datetime.now(UTC), **columns):
        c.execute(job_parts.delete().where(job_parts.c.job_id == job.id))
    return finished


def put_parts(c: Connection, job: Job, parts: Mapping[str, bytes]) -> None:
    for name, content in parts.items():
        for position, start in enumerate(range(0, len(content) or 1, CHUNK)):
            chunk = content[start : start + CHUNK]
            c.execute(job_parts.insert().values(job_id=job.id, name=name, position=position, content=chunk))


def parts_of(c: Connection, job: Job) -> dict[str, bytes]:
    chunks: dict[str, list[bytes]] = {}
    for row in c.execute(select(job_parts).filter_by(job_id=job.id).order_by(job_parts.c.position)):
        chunks.setdefault(row.name, []).append(row.content)
    return {name: b"".join(own) for name, own in chunks.items()}


def _select(c: Connection, *conditions: ColumnElement[bool], limit: int | None = None) -> list[Job]:
    columns = (bots.c.name.label("bot"), *(column for column in jobs.c if column.name != "bot_id"))
    query = select(*columns).join_from(jobs, bots).where(*conditions).order_by(jobs.c.id.desc()).limit(limit)
    return [Job(**row._mapping) for row in c.execute(query)]
