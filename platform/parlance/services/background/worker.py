"""A worker: it runs queued jobs as DBOS workflows, takes up those of dead workers, and does the upkeep.

Servers only write a row in `jobs`. Any worker then enqueues the workflow that the row names, which DBOS does
once however many ask. So a backup needs none of DBOS's tables, and a server needs no DBOS.
"""

import fcntl
import logging
import os
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from uuid import uuid4

from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer, SetWorkflowID

from parlance.errors import ParlanceError
from parlance.services.background.supervision import MOST_RESTARTS, Supervisor
from parlance.services.background.upkeep import chores
from parlance.services.installation import Installation
from parlance.store.database import Database, StoreError
from parlance.store.release import jobs, workers
from parlance.store.release.workers import Worker

BEAT_SECONDS = 3
POLL_SECONDS = 0.5
MOST_IDLE_POLLS = 10
# Fixed, since DBOS would otherwise derive it from the code, and leave a job to the release that queued it.
WORKFLOWS_VERSION = "1"

log = logging.getLogger(__name__)


def work(installation: Installation, stopping: threading.Event, *, only_generator: bool) -> None:
    """Until `stopping` is set. A job under way is then handed back to the queue."""
    database = installation.database
    with _identity(installation.home) as identity:
        me = Worker(identity, f"{socket.gethostname()}, process {os.getpid()}", only_generator)
        supervisor = Supervisor(database, me.name, stopping)

        @DBOS.step(name="run")
        def run(workflow: str) -> None:
            supervisor.run(workflow)

        @DBOS.workflow(name="train", max_recovery_attempts=MOST_RESTARTS)
        def train(workflow: str) -> None:
            run(workflow)

        dispatcher = _Dispatcher(supervisor, me, train)
        dispatcher.beat()
        _repeat(dispatcher.beat, BEAT_SECONDS, stopping)
        _launch(database, me)
        _repeat(dispatcher.dispatch, POLL_SECONDS, stopping)
        for chore, seconds in () if only_generator else chores(installation):
            _repeat(chore, seconds, stopping)
        stopping.wait()
        with supervisor.busy, suppress(StoreError), database.write() as c:
            workers.remove(c, me)
        DBOS.destroy()


class _Dispatcher:
    def __init__(self, supervisor: Supervisor, me: Worker, train: Callable[[str], None]) -> None:
        self._supervisor, self._database, self._me, self._train = supervisor, supervisor.database, me, train
        self._idle_polls = 0  # In a row, at which DBOS said that this worker was running something.
        self._beat_at, self._cut_off_at = time.monotonic(), -float("inf")

    def beat(self) -> None:
        with self._database.write() as c:
            if time.monotonic() - self._beat_at > 3 * BEAT_SECONDS:
                self._cut_off_at = time.monotonic()
            workers.forget_dead(c)
            workers.beat(c, self._me)
        self._beat_at = time.monotonic()

    def dispatch(self) -> None:
        with self._database.read() as c:
            unfinished = jobs.unfinished(c)
        if not unfinished:
            return
        ids = [job.workflow for job in unfinished]
        listed = DBOS.list_workflows(workflow_ids=ids, load_input=False, load_output=False)
        known = {workflow.workflow_id: workflow for workflow in listed}
        with self._database.read() as c:  # After the listing, so that a worker that has just begun is seen.
            alive = {worker.id for worker in workers.alive(c)}
        # While the database was away or locked, the others could not be heard either.
        can_judge = self._me.id in alive and time.monotonic() - self._cut_off_at > workers.SILENCE.seconds
        # A full disk can keep DBOS from recording that a workflow of this worker's has ended.
        holds = any(each.status == "PENDING" and each.executor_id == self._me.id for each in listed)
        self._idle_polls = self._idle_polls + 1 if holds and not self._supervisor.busy.locked() else 0
        if self._idle_polls > MOST_IDLE_POLLS:
            alive.discard(self._me.id)
        for job in unfinished:
            if (workflow := known.get(job.workflow)) is None:
                with SetWorkflowID(job.workflow):
                    DBOS.enqueue_workflow(job.queue, self._train, job.workflow)
            elif workflow.status not in ("ENQUEUED", "PENDING"):
                # It ended without ending the job, or the job comes from a backup.
                with self._database.write() as c:
                    jobs.pass_on(c, job, job.queue, restarts=job.restarts + (job.status == "running"))
            elif workflow.status == "PENDING" and can_judge and workflow.executor_id not in alive:
                log.warning("The worker of job %d is not running it, so it is queued again.", job.id)
                DBOS.resume_workflow(job.workflow, queue_name=job.queue)


def _launch(database: Database, me: Worker) -> None:
    url = database.engine.url
    config = DBOSConfig(
        name="parlance",
        executor_id=me.id,
        application_version=WORKFLOWS_VERSION,
        serializer=DBOSPortableJSONSerializer(),  # The default is pickle.
        use_listen_notify=False,
        log_level="WARNING",
    )
    if url.get_backend_name() == "sqlite":  # A file of its own, so that its polling holds up no turn.
        url = url.set(database=f"{url.database}.dbos")
        Path(str(url.database)).touch(mode=0o600)
    else:
        config["system_database_engine"] = database.engine
    config["system_database_url"] = url.set(query={}).render_as_string()
    DBOS(config=config)
    DBOS.logger.handlers.clear()
    DBOS.logger.propagate = True
    queue = "generator" if me.only_generator else "training"
    DBOS.listen_queues([queue])
    DBOS.launch()
    DBOS.register_queue(queue, worker_concurrency=1, polling_interval_sec=POLL_SECONDS)


@contextmanager
def _identity(home: Path) -> Iterator[str]:
    """No two running workers share one, and a restarted worker has its old one, so DBOS resumes at once."""
    (folder := home / "workers").mkdir(exist_ok=True)
    for slot in count(1):
        with (path := folder / f"{slot}.lock").open("a+") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            if not (token := path.read_text()):
                print(token := uuid4().hex, end="", file=file, flush=True)
            # A home may be copied, to another folder or another machine.
            yield sha256(f"{token} {socket.gethostname()} {path}".encode()).hexdigest()[:32]
            return


def _repeat(action: Callable[[], object], seconds: float, stopping: threading.Event) -> None:
    def loop() -> None:
        failing = False  # A fault is logged when it begins, and not at every try.
        while not stopping.is_set():
            try:
                action()
            except Exception as error:
                if not failing:
                    foreseen = isinstance(error, ParlanceError)
                    cause = error if foreseen else type(error).__name__
                    log.error("The worker's %s failed: %s", action.__name__, cause, exc_info=not foreseen)
                failing = True
            else:
                failing = False
            stopping.wait(seconds)

    threading.Thread(target=loop, name=action.__name__, daemon=True).start()
