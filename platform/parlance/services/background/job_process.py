"""The process in which a job trains. Ending it cancels at once, and returns all its memory."""

import logging
import os
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection

from parlance.bundle import CORPUS_PART
from parlance.bundle.bundle import Packed
from parlance.bundle.recipe import Recipe
from parlance.corpus.definition import Corpus
from parlance.errors import ParlanceError
from parlance.services import logs
from parlance.services.background.making import Making
from parlance.services.installation import Installation
from parlance.settings import Settings
from parlance.store import bots
from parlance.store.database import Database, StoreError
from parlance.store.release import jobs, workers
from parlance.store.release.jobs import Job, Queue

NICENESS = 10  # Servers on the same machine get the processor first.
REPORT_SECONDS = 0.5
PATIENCE_SECONDS = 120  # With a database that is down or full, before trained models are given up.
MOST_STAGES = 12

log = logging.getLogger(__name__)
Result = TypeVar("Result")


def main() -> None:
    """The argument is the job's `run`."""
    os.nice(NICENESS)
    with suppress(OSError):  # Short of memory, Linux is to end this process and not a server.
        Path("/proc/self/oom_score_adj").write_text("1000")
    settings = Settings()
    logs.configure(settings)
    with closing(Installation(settings)) as installation:
        run_job(installation.database, settings, sys.argv[1])


def run_job(database: Database, settings: Settings, run: str) -> None:
    def find() -> Job | None:
        with database.read() as c:
            return jobs.find(c, run=run)

    if (job := _patiently(find)) and job.unfinished:
        _Run(database, settings, job).go()


class _Run:
    """Every write is conditional on the job still being this run's, so a version is never made twice."""

    def __init__(self, database: Database, settings: Settings, job: Job) -> None:
        self._database, self._settings, self._job = database, settings, job
        self._stages, self._reported_at = list(job.stages), 0.0

    def go(self) -> None:
        try:
            self._train()
            return
        except ParlanceError as error:
            problem = str(error)
        except MemoryError:
            problem = "The worker's machine has too little memory for this training."
        except OSError as error:
            problem = f"The worker could not use a file or the network: {error}."
        except Exception as error:
            log.exception("Job %d failed.", self._job.id)
            problem = f"Training met an unforeseen {type(error).__name__}. The worker's log says where."
        self._write(lambda c: jobs.finish(c, self._job, "failed", error=problem.replace("\0", "")))

    def _train(self) -> None:
        job = self._job
        self._report("Reading the draft", 0, 0)
        making, handed, has_generator_worker = _patiently(self._read)
        if job.fresh and not job.restarts:
            making.drop_checkpoints()
        if job.queue == "generator":
            parts = making.train_generator(self._report)
            self._write(lambda c: self._pass_on(c, "training", making, parts))
        else:
            earlier = handed or ({} if job.fresh else _patiently(lambda: making.earlier(self._report)))
            if handed and not making.shares_encoder(handed):
                raise ParlanceError(
                    "The generator's worker has another copy of the sentence encoder than this one. "
                    "Give both machines the same PARLANCE_CACHE contents, and train again."
                )
            if making.key and has_generator_worker and not (earlier and making.shares_encoder(earlier)):
                # The draft goes along, so that an edit meanwhile cannot outdate the generator.
                draft = {CORPUS_PART: making.corpus.model_dump_json().encode()}
                self._write(lambda c: self._pass_on(c, "generator", making, draft))
                return
            packed = making.train(self._report, earlier)
            self._report("Storing the version", 0, 0)
            self._write(lambda c: self._store(c, making, packed))
        making.drop_checkpoints()

    def _read(self) -> tuple[Making, dict[str, bytes], bool]:
        """Return what to train, what another machine has handed over, and whether one trains generators."""
        job, recipe = self._job, Recipe.model_validate(self._job.recipe)
        with self._database.read() as c:
            handed = jobs.parts_of(c, job)
            has_generator_worker = any(worker.only_generator for worker in workers.alive(c))
        if not handed:
            return Making.of_draft(self._database, self._settings, job.bot, recipe), {}, has_generator_worker
        assert job.revision is not None
        corpus = Corpus.model_validate_json(handed[CORPUS_PART])
        return (
            Making(self._database, self._settings, job.bot, recipe, corpus, job.revision),
            handed,
            has_generator_worker,
        )

    def _pass_on(self, c: Connection, queue: Queue, making: Making, parts: dict[str, bytes]) -> None:
        if jobs.pass_on(c, self._job, queue, revision=making.revision):
            jobs.put_parts(c, self._job, parts)

    def _store(self, c: Connection, making: Making, packed: Packed) -> None:
        bots.bot_id(c, making.bot, lock=True)
        if jobs.change(c, self._job, revision=making.revision):
            jobs.finish(c, self._job, "done", version=making.store(c, packed, self._job.created_by))

    def _report(self, stage: str, done: int, total: int) -> None:
        if [stage] != self._stages[-1:]:
            self._stages = [*(other for other in self._stages if other != stage), stage][-MOST_STAGES:]
        elif time.monotonic() - self._reported_at < REPORT_SECONDS:
            return
        with suppress(StoreError), self._database.write() as c:  # Training goes on without the database.
            jobs.change(c, self._job, stages=self._stages, percent=100 * done // total if total else None)
        self._reported_at = time.monotonic()

    def _write(self, write: Callable[[Connection], object]) -> None:
        def attempt() -> None:
            with self._database.write() as c:
                write(c)

        _patiently(attempt)


def _patiently(attempt: Callable[[], Result]) -> Result:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return attempt()
        except StoreError as error:
            if time.monotonic() > deadline:
                raise
            log.warning("The training waits for the database. %s", error)
            time.sleep(3)
