"""The durable queues. DBOS stores them, gives each workflow to one worker, retries it and recovers it.

To add a kind of background work, name its queue in `QUEUES`, register its workflow in `worker.run_worker`,
and call `enqueue`. A workflow takes ids and reads the rest from our own tables, and its steps return and
raise no customer text: DBOS stores those values where erasure and backups do not reach.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dbos import DBOS, DBOSClient, DBOSConfig, DBOSPortableJSONSerializer
from dbos import error as dbos_errors
from sqlalchemy import Engine, event
from sqlalchemy.exc import SQLAlchemyError

from parlance.store import postgresql
from parlance.store.database import Database, StoreError
from parlance.store.sqlite import sqlite_engine

QUEUES = {"training": 1, "generator": 1}  # With how many of its workflows one worker runs at a time.
POLL_SECONDS = 0.5

_APPLICATION = "parlance"
# DBOS would otherwise derive this from the code, and run a workflow only on the release that queued it.
_APPLICATION_VERSION = "1"
_SERIALIZER = DBOSPortableJSONSerializer()  # The default is pickle.
_MIGRATION_LOCK = 0x64626F73  # Any number will do, so long as every worker uses the same one.

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _SystemDatabase:
    """Where DBOS keeps its tables."""

    engine: Engine
    schema: str | None


def enqueue(database: Database, queue: str, workflow_name: str, workflow_id: str) -> None:
    """Queue a workflow, from any process. Its one argument is its id, and an id is queued only once."""
    with _client(database) as client:
        client.enqueue(
            {
                "queue_name": queue,
                "workflow_name": workflow_name,
                "workflow_id": workflow_id,
                "app_version": _APPLICATION_VERSION,
            },
            workflow_id,
        )


def cancel(database: Database, workflow_id: str) -> None:
    """Cancel a workflow, from any process. Its worker interrupts a preemptible step within a second."""
    with _client(database) as client:
        client.cancel_workflow(workflow_id)


@contextmanager
def consuming(database: Database, executor_id: str, queues: Sequence[str]) -> Iterator[None]:
    """Run these queues' workflows in this process, starting with any that this executor left unfinished."""
    with _system_database(database) as system:
        DBOS(
            config=DBOSConfig(
                name=_APPLICATION,
                application_version=_APPLICATION_VERSION,
                executor_id=executor_id,
                system_database_engine=system.engine,
                dbos_system_schema=system.schema,
                serializer=_SERIALIZER,
                use_listen_notify=False,  # A pooler delivers no notifications.
                log_level="WARNING",
            )
        )
        DBOS.logger.handlers.clear()  # Its records go through our own formatter.
        DBOS.logger.propagate = True
        DBOS.logger.addFilter(_is_worth_logging)
        try:
            DBOS.listen_queues(queues)
            with database.explaining_errors():
                _launch(database)
                for queue in queues:
                    DBOS.register_queue(
                        queue, worker_concurrency=QUEUES[queue], polling_interval_sec=POLL_SECONDS
                    )
            yield
        finally:
            DBOS.destroy(destroy_registry=True)


def _launch(database: Database) -> None:
    """DBOS migrates its tables under a session's lock. Through a pooler that would keep nobody out, and
    might never be released. So it is made to end at once, and a transaction's lock does its job.
    """
    with database.autocommit() as c:
        is_pooled = not database.is_sqlite and postgresql.is_pooled(c)
    if not is_pooled:
        DBOS.launch()
        return

    def shorten_lock(
        c: object, cursor: object, statement: str, values: Any, *rest: object
    ) -> tuple[str, Any]:
        return statement.replace("pg_try_advisory_lock(", "pg_try_advisory_xact_lock("), values

    event.listen(database.engine, "before_cursor_execute", shorten_lock, retval=True)
    with postgresql.advisory_lock(database.engine, _MIGRATION_LOCK):
        DBOS.launch()


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """DBOS logs an ordinary cancellation and a clean stop as errors or warnings. Neither is a fault."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, dbos_errors.DBOSAwaitedWorkflowCancelledError):
        return False
    message = str(record.msg)
    return not (message.startswith("Asyncio task cancelled") or message.endswith("recorded outcome"))


@contextmanager
def _client(database: Database) -> Iterator[DBOSClient]:
    """Call this after committing the row that asks for the work, and outside any transaction.

    A failure here is not the caller's, since workers reconcile DBOS with those rows. It is expected until
    the first worker has started, because only a worker creates DBOS's tables.
    """
    try:
        with _system_database(database) as system:
            client = DBOSClient(
                system_database_engine=system.engine,
                dbos_system_schema=system.schema,
                application_name=_APPLICATION,
                serializer=_SERIALIZER,
                lazy=True,
                retry_connection_errors=False,
            )
            try:
                yield client
            finally:
                client.destroy()
    except (SQLAlchemyError, StoreError) as error:
        log.info("DBOS's tables cannot be written now (%s), so a worker will update them.", error)


@contextmanager
def _system_database(database: Database) -> Iterator[_SystemDatabase]:
    if not database.is_sqlite:
        # Beside our own tables, since the role may have rights on no other schema.
        with database.autocommit() as c:
            schema = postgresql.own_schema(c)
        yield _SystemDatabase(database.engine, schema)
        return
    # SQLite has one writer a file. With a file of its own, DBOS never makes a customer's turn wait.
    # It keeps a rollback journal, so it needs no `write_lock`.
    file = Path(f"{database.engine.url.database}.dbos")
    if not file.exists():  # Closing a file that this process has open in SQLite would release its locks.
        file.touch(mode=0o600)
    engine = sqlite_engine(database.engine.url.set(database=str(file), query={}), isolation_level="IMMEDIATE")
    try:
        yield _SystemDatabase(engine, None)
    finally:
        engine.dispose()
