"""The durable queues. DBOS stores them, gives each workflow to one worker, retries it and recovers it.

To add a kind of background work, name its queue in `QUEUES`, register its workflow in `worker.run_worker`,
and call `enqueue`. A workflow takes ids and reads the rest from our own tables, and its steps return and
raise no customer text: DBOS stores those values where erasure and backups do not reach.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from dbos import DBOS, DBOSClient, DBOSConfig, DBOSPortableJSONSerializer
from dbos import error as dbos_errors
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from parlance.store.database import Database

QUEUES = {"training": 1, "generator": 1}  # With how many of its workflows one worker runs at a time.
POLL_SECONDS = 0.5

_APPLICATION = "parlance"
# DBOS would otherwise derive this from the code, and run a workflow only on the release that queued it.
_APPLICATION_VERSION = "1"
_SERIALIZER = DBOSPortableJSONSerializer()  # The default is pickle.

log = logging.getLogger(__name__)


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
    url, engine = _system_database(database)
    DBOS(
        config=DBOSConfig(
            name=_APPLICATION,
            application_version=_APPLICATION_VERSION,
            executor_id=executor_id,
            system_database_url=url,
            system_database_engine=engine,
            serializer=_SERIALIZER,
            use_listen_notify=False,
            log_level="WARNING",
        )
    )
    DBOS.logger.handlers.clear()  # Its records go through our own formatter.
    DBOS.logger.propagate = True
    DBOS.logger.addFilter(_is_worth_logging)
    try:
        DBOS.listen_queues(queues)
        DBOS.launch()
        for queue in queues:
            DBOS.register_queue(queue, worker_concurrency=QUEUES[queue], polling_interval_sec=POLL_SECONDS)
        yield
    finally:
        DBOS.destroy(destroy_registry=True)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """DBOS logs an ordinary cancellation as an error, and a clean stop as warnings. Neither is a fault."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, dbos_errors.DBOSAwaitedWorkflowCancelledError):
        return False
    return not str(record.msg).startswith("Asyncio task cancelled")


@contextmanager
def _client(database: Database) -> Iterator[DBOSClient]:
    """Call this after committing the row that asks for the work, and outside any transaction.

    A failure here is not the caller's, since workers reconcile DBOS with those rows. It is expected until
    the first worker has started, because only a worker creates DBOS's tables.
    """
    url, engine = _system_database(database)
    client = DBOSClient(
        system_database_url=url,
        system_database_engine=engine,
        application_name=_APPLICATION,
        serializer=_SERIALIZER,
        lazy=True,
        retry_connection_errors=False,
    )
    try:
        yield client
    except SQLAlchemyError as error:
        log.info("DBOS's tables cannot be written now (%s), so a worker will update them.", error)
    finally:
        client.destroy()


def _system_database(database: Database) -> tuple[str, Engine | None]:
    """Return the URL of DBOS's tables, and the connection pool to share with it, if any."""
    url = database.engine.url.set(query={})
    if not database.is_sqlite:
        return url.render_as_string(), database.engine
    # SQLite has one writer a file. With a file of its own, DBOS never makes a customer's turn wait.
    file = Path(f"{url.database}.dbos")
    if not file.exists():  # Closing a file that this process has open in SQLite would release its locks.
        file.touch(mode=0o600)
    return url.set(database=str(file)).render_as_string(), None
