"""Training jobs in this process: DBOS's retries and cancellation, fencing, and handing over a generator."""

import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from types import SimpleNamespace

import pytest
from dbos import DBOS

from parlance.bot.definition import Intent
from parlance.errors import ConflictError, NotFoundError
from parlance.services.background import processes, queues, training_workflow, worker
from parlance.services.background.job_process import _Attempt, run_job
from parlance.services.backups import archive
from parlance.services.drafts.transactions import create_intent, editing
from parlance.services.versions.erased_text import ERASED_FROM_DRAFT
from parlance.store import bots
from parlance.store.draft import drafts
from parlance.store.permissions import audit
from parlance.store.release import jobs, workers
from parlance.store.release.workers import Worker
from web_server import eventually

SMALL_GENERATOR = """
encoders: {en: sentence-transformers/all-MiniLM-L6-v2}
entities: {network: null}
suggestions: null
generator: {trainer: {min_steps: 4, max_steps: 4, checks: 2}}
"""


@pytest.fixture
def children(monkeypatch):
    """Records the processes that a worker starts for jobs. They sleep until killed, and do not train."""
    start, children = processes.start, SimpleNamespace(function="signal:pause", started=[])

    def record(function, token):
        children.started.append(start(children.function))
        return children.started[-1]

    monkeypatch.setattr(processes, "start", record)
    monkeypatch.setattr(worker, "RECONCILE_SECONDS", 0.2)
    monkeypatch.setattr(queues, "POLL_SECONDS", 0.05)
    return children


@contextmanager
def working(installation):
    """Run a worker, with the real DBOS, on a thread of this process."""
    stopping = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        ended = pool.submit(worker.run_worker, installation, stopping, only_generator=False)
        try:
            yield
        finally:
            stopping.set()
            ended.result()


def start_attempt(installation, job, run):
    found = installation.jobs.get("tiny", job)
    with installation.database.write() as c:
        assert jobs.update(c, found, status="running", run=run)
    return replace(found, run=run)


def run(installation, job, name="run"):
    start_attempt(installation, job, name)
    run_job(installation.database, installation.settings, name)
    return installation.jobs.get("tiny", job)


def add_empty_intent(installation, name):
    with editing(installation.database, "tiny", "ada") as edit:
        create_intent(edit.c, edit.bot, name, Intent())


def numbers(installation):
    return [version.number for version in installation.releases.versions("tiny")]


def test_a_job_makes_a_version_and_the_page_learns_when_the_draft_moves_on(tiny):
    job = tiny.jobs.start("tiny", "softtech", by="ada")
    with pytest.raises(ConflictError, match="already being trained"):
        tiny.jobs.start("tiny", "softtech", by="ben")
    assert tiny.jobs.overview("tiny").stalled

    done = run(tiny, job)
    assert (done.status, done.version, done.stages[-1]) == ("done", 1, "Storing the version")
    assert tiny.releases.versions("tiny")[0].created_by == "ada"
    assert tiny.jobs.overview("tiny").draft_changed is False
    with pytest.raises(ConflictError, match="already ended, and made version 1"):
        tiny.jobs.cancel("tiny", job, by="ada")

    add_empty_intent(tiny, "fees")
    assert tiny.jobs.overview("tiny").draft_changed is True
    failed = run(tiny, tiny.jobs.start("tiny", "softtech", by="ada"), "second")
    assert failed.status == "failed"
    assert failed.error.startswith("These intents have no examples: fees.")
    with tiny.database.read() as c:
        assert jobs.counts(c) == {"done": 1, "failed": 1}


def test_a_run_that_was_cancelled_or_replaced_or_has_finished_stores_nothing(tiny):
    def go_on(held):
        _Attempt(tiny.database, tiny.settings, held).run()

    job = tiny.jobs.start("tiny", "softtech", by="ada")
    cancelled = start_attempt(tiny, job, "cancelled")
    tiny.jobs.cancel("tiny", job, by="ada")
    go_on(cancelled)
    job = tiny.jobs.start("tiny", "softtech", by="ada")
    taken_for_dead, successor = start_attempt(tiny, job, "first"), start_attempt(tiny, job, "second")
    go_on(taken_for_dead)
    assert numbers(tiny) == []
    go_on(successor)
    go_on(successor)
    assert numbers(tiny) == [1]


def test_a_training_in_the_foreground_stores_nothing_after_an_erasure(tiny):
    def erase(stage, done, total):
        with tiny.database.write() as c:
            audit.record(c, "tiny", "ada", ERASED_FROM_DRAFT, "1 example")

    with pytest.raises(ConflictError, match="erased meanwhile"):
        tiny.training.train("tiny", "softtech", erase, by="ada")
    assert numbers(tiny) == []
    assert tiny.training.train("tiny", "softtech", by="ada") == 1


def test_a_mistake_in_an_older_draft_fails_the_job_and_is_named(tiny):
    with tiny.database.write() as c:  # No edit or import would store this.
        broken = {"delivery": Intent(reply="Soon.", buttons=("Track",), payloads={"Track": "/gone"})}
        drafts.put(c, drafts.intents, bots.bot_id(c, "tiny"), broken)
    failed = run(tiny, tiny.jobs.start("tiny", "softtech", by="ada"))
    assert (failed.status, numbers(tiny)) == ("failed", [])
    assert "'gone'" in failed.error


def test_a_job_belongs_to_its_bot(tiny):
    job = tiny.jobs.start("tiny", "softtech", by="ada")
    tiny.editing.create("other", "blank", by="tests")
    with pytest.raises(NotFoundError):
        tiny.jobs.cancel("other", job, by="ada")
    assert tiny.jobs.overview("other").under_way is None


def test_a_process_that_keeps_dying_fails_its_job(tiny, children):
    children.function = "os:no_such_function"
    job = tiny.jobs.start("tiny", "softtech", by="ada")
    with working(tiny):
        eventually(lambda: not tiny.jobs.get("tiny", job).unfinished)
    failed = tiny.jobs.get("tiny", job)
    assert (failed.status, failed.restarts, len(children.started)) == ("failed", 2, 3)
    assert "died 3 times" in failed.error


def test_a_jobs_process_is_killed_by_a_cancel_an_erasure_a_restore_and_a_stop(
    tiny, children, tmp_path, monkeypatch, caplog
):
    def start():
        count, job = len(children.started), tiny.jobs.start("tiny", "softtech", by="ada")
        eventually(lambda: len(children.started) > count)
        return job, children.started[count]

    with working(tiny):
        job, process = start()
        archive.back_up(tiny.database, tmp_path / "backup.zip", by="ada")
        with monkeypatch.context() as patch:  # So that only the cancel itself can reach DBOS.
            patch.setattr(DBOS, "cancel_workflow", lambda workflow_id: None)
            tiny.jobs.cancel("tiny", job, by="ada")
            eventually(lambda: process.returncode == -signal.SIGKILL)

        erased, process = start()
        with tiny.database.write() as c:  # An erasure changes only the row.
            jobs.finish(c, jobs.find(c, id=erased), "failed", error="Erased.")
        eventually(lambda: process.returncode == -signal.SIGKILL)

        # The backup's job is still running there, under a workflow that DBOS has cancelled since.
        archive.restore(tiny.database, tmp_path / "backup.zip", tiny.home, by="ada", replace=True)
        eventually(lambda: len(children.started) == 3)
        stored = DBOS.list_workflows()
    assert children.started[2].returncode == -signal.SIGKILL
    stopped = tiny.jobs.get("tiny", job)
    assert (stopped.status, stopped.restarts, tiny.jobs.overview("tiny").workers) == ("waiting", 1, [])
    assert [each.input["args"] for each in stored] == [(each.workflow_id,) for each in stored]
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
    assert "recorded outcome" not in caplog.text


@pytest.mark.only_on("sqlite")
def test_a_process_whose_job_is_done_gets_time_to_exit_but_not_for_ever(tiny, children, monkeypatch):
    reconcile, passes = training_workflow.TrainingWorkflow.reconcile, []
    monkeypatch.setattr(
        training_workflow.TrainingWorkflow, "reconcile", lambda self: passes.append(reconcile(self))
    )
    with working(tiny):
        job = tiny.jobs.start("tiny", "softtech", by="ada")
        eventually(lambda: children.started)
        with tiny.database.write() as c:
            jobs.finish(c, jobs.find(c, id=job), "done")
        passes.clear()
        eventually(lambda: len(passes) > 2)
        assert [each.status for each in DBOS.list_workflows()] == ["PENDING"]
        monkeypatch.setattr(training_workflow, "EXIT_SECONDS", 0)
        eventually(lambda: children.started[0].returncode == -signal.SIGKILL)


@pytest.mark.only_on("sqlite")
def test_a_job_goes_on_when_dbos_could_not_record_how_its_attempt_ended(tiny, children):
    children.function = "sys:exit"
    with working(tiny), closing(sqlite3.connect(tiny.home / "parlance.db.dbos", timeout=30)) as system:
        eventually(lambda: system.execute("SELECT 1 FROM sqlite_master WHERE name = 'queues'").fetchall())
        refuse = "BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END"
        system.execute(f"CREATE TRIGGER a BEFORE INSERT ON operation_outputs {refuse}")
        system.execute(
            f"CREATE TRIGGER b BEFORE UPDATE ON workflow_status WHEN NEW.status = 'ERROR' {refuse}"
        )
        job = tiny.jobs.start("tiny", "softtech", by="ada")
        workflow = tiny.jobs.get("tiny", job).workflow
        eventually(lambda: len(children.started) == 2)
        assert tiny.jobs.get("tiny", job).workflow == workflow


def test_a_job_that_keeps_taking_its_worker_down_fails(tiny, children, monkeypatch):
    monkeypatch.setattr(training_workflow, "MAX_RECOVERIES", 0)
    job = tiny.jobs.start("tiny", "softtech", by="ada")
    with monkeypatch.context() as patch:  # A worker that is killed cannot put its job back.
        patch.setattr(training_workflow.TrainingWorkflow, "release", lambda self: None)
        with working(tiny):
            eventually(lambda: children.started)
    with working(tiny):
        eventually(lambda: not tiny.jobs.get("tiny", job).unfinished)
    assert "was interrupted" in tiny.jobs.get("tiny", job).error
    assert len(children.started) == 1


@pytest.mark.only_on("postgresql")  # Machines share no other kind.
def test_a_generator_is_left_to_its_own_worker_and_the_rest_reuses_it(tiny, tmp_path):
    pairs = tmp_path / "pairs.jsonl"
    pairs.write_text(
        "".join(f'{{"query": "tell me joke number {n}", "reply": "I know no jokes."}}\n' for n in range(6))
    )
    tiny.editing.import_paths("tiny", [pairs], approve=True, by="tests")
    (recipe := tmp_path / "small.yml").write_text(SMALL_GENERATOR)
    job = tiny.jobs.start("tiny", str(recipe), by="ada")
    recipe.unlink()  # Workers are on other machines.
    with tiny.database.write() as c:
        workers.record_heartbeat(c, Worker("gpu", "gpu", only_generator=True))

    assert run(tiny, job, "first").queue == "generator"
    add_empty_intent(tiny, "not_in_this_version")
    back = run(tiny, job, "second")
    assert (back.status, back.queue, numbers(tiny)) == ("waiting", "training", [])
    done = run(tiny, job, "third")

    assert done.version == 1
    assert any(stage.startswith("Reusing the generator") for stage in done.stages)
    assert tiny.evaluations.curves("tiny")[0].points[-1].step == 4
    assert tiny.jobs.overview("tiny").draft_changed
    with tiny.database.read() as c:
        assert not jobs.parts_of(c, done)
