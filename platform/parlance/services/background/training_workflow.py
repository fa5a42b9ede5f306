"""The DBOS workflow that runs a training job in a child process, and its link to the `jobs` table."""

import asyncio
import logging
import time
from uuid import uuid4

from dbos import DBOS
from dbos import error as dbos_errors

from parlance.phrasing import gettext
from parlance.services.background import processes, queues
from parlance.services.background.jobs import WORKFLOW_NAME
from parlance.store.database import Database, StoreError
from parlance.store.release import jobs
from parlance.store.release.jobs import Job

MAX_ATTEMPTS = 3  # When the child process dies. One that ran out of memory will probably do so again.
MAX_RECOVERIES = 20  # When the worker dies, which the training itself may be causing.
RETRY_SECONDS = 0.5
EXIT_SECONDS = 60  # For a process that has stored its version to delete its checkpoints and exit.

log = logging.getLogger(__name__)


class TrainingWorkflow:
    """One worker's part in training. Creating it registers the workflow, which must precede DBOS's launch."""

    def __init__(self, database: Database, worker_name: str) -> None:
        self._database, self._worker_name = database, worker_name
        self._executing: set[str] = set()  # Workflow ids, as are the next two.
        self._unwanted: dict[str, float] = {}  # With when each was first seen.
        self._stuck: set[str] = set()

        @DBOS.step(
            name="run",
            preemptible=True,
            retries_allowed=True,
            max_attempts=MAX_ATTEMPTS,
            interval_seconds=RETRY_SECONDS,
            # A database outage must not fail the job. It ends the workflow, and `reconcile` starts another.
            should_retry=lambda error: not isinstance(error, StoreError),
        )
        async def run(workflow_id: str) -> None:
            if token := await asyncio.to_thread(self._mark_running, workflow_id):
                await _run_child_process(token)

        @DBOS.step(name="give_up")
        async def give_up(workflow_id: str) -> None:
            problem = gettext(
                "The training's process died {limit} times, most likely for lack of memory.",
                limit=MAX_ATTEMPTS,
            )
            await asyncio.to_thread(self._fail, workflow_id, problem)

        @DBOS.workflow(name=WORKFLOW_NAME, max_recovery_attempts=MAX_RECOVERIES)
        async def train(workflow_id: str) -> None:
            self._executing.add(workflow_id)
            try:
                await run(workflow_id)
            except dbos_errors.DBOSMaxStepRetriesExceeded:
                await give_up(workflow_id)
            finally:
                self._executing.discard(workflow_id)

    def reconcile(self) -> None:
        """Make DBOS's workflows match the unfinished jobs. Any number of workers may do this at once.

        The two can differ because they are not written in one transaction. A restore, a move to PostgreSQL,
        an erasure and the hand-over of a generator change only the `jobs` table.
        """
        with self._database.read() as c:
            unfinished = {job.workflow: job for job in jobs.unfinished(c)}
        active = DBOS.list_workflows(
            name=WORKFLOW_NAME, status=["ENQUEUED", "PENDING"], load_input=False, load_output=False
        )
        active_ids = {workflow.workflow_id for workflow in active}
        for workflow_id, job in unfinished.items():
            if workflow_id not in active_ids:
                self._restore_workflow(job)

        # Both of these states also occur for a moment as a job starts or ends, so each must be seen twice.
        now = time.monotonic()
        unwanted = {id: self._unwanted.get(id, now) for id in active_ids - unfinished.keys()}
        for workflow_id in unwanted.keys() & self._unwanted.keys():
            if now - unwanted[workflow_id] > EXIT_SECONDS or not self._has_succeeded(workflow_id):
                DBOS.cancel_workflow(workflow_id)
        # On a full disk DBOS cannot record that a workflow has ended, and would leave it until a restart.
        own = {w.workflow_id for w in active if w.status == "PENDING" and w.executor_id == DBOS.executor_id}
        stuck = own - unwanted.keys() - self._executing
        for workflow_id in stuck & self._stuck:
            DBOS.resume_workflow(workflow_id)
        self._unwanted, self._stuck = unwanted, stuck

    def release(self) -> None:
        """After a clean stop, put this worker's job back in its queue without counting a recovery."""
        with self._database.write() as c:
            if job := jobs.find(c, worker=self._worker_name, status="running"):
                jobs.requeue(c, job, job.queue)

    def _has_succeeded(self, workflow_id: str) -> bool:
        with self._database.read() as c:
            return jobs.find(c, workflow=workflow_id, status="done") is not None

    def _restore_workflow(self, job: Job) -> None:
        workflow = DBOS.get_workflow_status(job.workflow)
        if workflow is None:
            queues.enqueue(self._database, job.queue, WORKFLOW_NAME, job.workflow)
        elif workflow.status == "MAX_RECOVERY_ATTEMPTS_EXCEEDED":
            problem = gettext(
                "The training was interrupted {limit} times. See the workers' logs.", limit=MAX_RECOVERIES + 1
            )
            self._fail(job.workflow, problem)
        elif workflow.status in ("SUCCESS", "ERROR", "CANCELLED"):
            # Unless the job has ended too since we read it, it needs a new id: DBOS runs each only once.
            with self._database.write() as c:
                jobs.requeue(c, job, job.queue, restarts=_restarts(job))

    def _mark_running(self, workflow_id: str) -> str | None:
        """Record the attempt that DBOS has started, and return its fencing token. None if the job is over."""
        token = uuid4().hex
        with self._database.write() as c:
            job = jobs.find(c, workflow=workflow_id, lock=True)
            if job is None or not job.unfinished:
                return None
            shown: dict[str, object] = {"stages": [], "percent": None, "restarts": _restarts(job)}
            jobs.update(c, job, status="running", run=token, worker=self._worker_name, **shown)
        log.info("Running job %d of %s, from the %s queue.", job.id, job.bot, job.queue)
        return token

    def _fail(self, workflow_id: str, problem: str) -> None:
        with self._database.write() as c:
            if job := jobs.find(c, workflow=workflow_id, lock=True):
                jobs.finish(c, job, "failed", error=problem)


async def _run_child_process(token: str) -> None:
    """DBOS cancels this coroutine when the workflow is cancelled or the worker stops."""
    with processes.start("parlance.services.background.job_process:main", token) as process:
        try:
            exit_status = await asyncio.to_thread(process.wait)
        finally:
            process.kill()
    if exit_status:
        raise ChildProcessError(
            gettext("The training's process ended with status {exit_status}.", exit_status=exit_status)
        )


def _restarts(job: Job) -> int:
    """The number of interruptions that the Train page shows. The limits on them are DBOS's."""
    return job.restarts + (job.status == "running")
