"""A worker's watch over one job: start its process, start it again if it dies, end it if it is cancelled."""

import logging
import subprocess
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from uuid import uuid4

from parlance.services.background import processes
from parlance.store.database import Database, StoreError
from parlance.store.release import jobs
from parlance.store.release.jobs import Job

WATCH_SECONDS = 0.25
MOST_CRASHES = 3  # Of the training's own process, in a row. It will run out of memory the next time too.
MOST_RESTARTS = 20  # For any reason, such as a training that takes its worker down with it.

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Supervisor:
    database: Database
    worker: str
    stopping: threading.Event
    busy: threading.Lock = field(default_factory=threading.Lock)

    def run(self, workflow: str) -> None:
        with self.busy:
            held = None
            for _ in range(MOST_CRASHES):
                if (held := self._claim(workflow, held)) is None or not self._crashes(held):
                    return
                log.warning("The process of job %d died.", held.id)
            assert held is not None
            with self.database.write() as c:
                problem = f"The training's process died {MOST_CRASHES} times, most likely for lack of memory."
                jobs.finish(c, held, "failed", error=problem)

    def _claim(self, workflow: str, held: Job | None) -> Job | None:
        """Take the job from whichever run had it; but having held it, only from this worker's own."""
        with self.database.write() as c:
            job = jobs.find(c, workflow=workflow, lock=True)
            if job is None or (held and held.run != job.run) or self.stopping.is_set():
                return None
            run, restarts = uuid4().hex, job.restarts + (job.status == "running")
            if restarts > MOST_RESTARTS:
                problem = f"The training was interrupted {restarts} times. See the workers' logs."
                jobs.finish(c, job, "failed", error=problem)
                return None
            afresh: dict[str, object] = {"stages": [], "percent": None, "restarts": restarts}
            claimed = jobs.change(c, job, status="running", run=run, worker=self.worker, **afresh)
        if not claimed:
            return None
        log.info("Running job %d of %s, from the %s queue.", job.id, job.bot, job.queue)
        return replace(job, run=run)

    def _crashes(self, job: Job) -> bool:
        """Run the job's process to its end, and say whether that left the job where it was."""
        assert job.run is not None
        with processes.start("parlance.services.background.job_process:main", job.run) as process:
            try:
                while process.poll() is None and self._is_held(job) and not self.stopping.is_set():
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(WATCH_SECONDS)
                if not self.stopping.is_set():  # One that has finished may still be tidying up.
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(WATCH_SECONDS)
            finally:
                process.kill()
        if not self.stopping.is_set():
            return self._is_held(job)
        with self.database.write() as c:
            jobs.pass_on(c, job, job.queue)
        return False

    def _is_held(self, job: Job) -> bool:
        try:
            with self.database.read() as c:
                return jobs.find(c, id=job.id, run=job.run, status="running") is not None
        except StoreError:
            return True  # Nobody can cancel it or take it over meanwhile.
