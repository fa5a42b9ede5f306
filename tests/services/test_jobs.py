"""Jobs without a worker process: the queue, the fence around a run, and the hand-over of a generator."""

import threading
from dataclasses import replace

import pytest

from parlance.corpus.definition import Intent
from parlance.errors import ConflictError, NotFoundError
from parlance.services.background import supervision
from parlance.services.background.job_process import _Run, run_job
from parlance.services.background.supervision import Supervisor
from parlance.services.drafts.drafting import create_intent, editing
from parlance.store.release import jobs, workers
from parlance.store.release.workers import Worker

SMALL_GENERATOR = """
encoders: {en: sentence-transformers/all-MiniLM-L6-v2}
entities: {network: null}
suggestions: null
generator: {trainer: {min_steps: 4, max_steps: 4, checks: 2}}
"""


def claim(installation, job, run):
    found = installation.jobs.get("tiny", job)
    with installation.database.write() as c:
        assert jobs.change(c, found, status="running", run=run)
    return replace(found, run=run)


def run(installation, job, name="run"):
    claim(installation, job, name)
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
        _Run(tiny.database, tiny.settings, held).go()

    job = tiny.jobs.start("tiny", "softtech", by="ada")
    cancelled = claim(tiny, job, "cancelled")
    tiny.jobs.cancel("tiny", job, by="ada")
    go_on(cancelled)
    job = tiny.jobs.start("tiny", "softtech", by="ada")
    taken_for_dead, successor = claim(tiny, job, "first"), claim(tiny, job, "second")
    go_on(taken_for_dead)
    assert numbers(tiny) == []
    go_on(successor)
    go_on(successor)
    assert numbers(tiny) == [1]


def test_a_job_belongs_to_its_bot(tiny):
    job = tiny.jobs.start("tiny", "softtech", by="ada")
    tiny.editing.create("other", "blank", by="tests")
    with pytest.raises(NotFoundError):
        tiny.jobs.cancel("other", job, by="ada")
    assert tiny.jobs.overview("other").under_way is None


def test_a_process_that_keeps_dying_fails_its_job(tiny, monkeypatch):
    start = supervision.processes.start
    monkeypatch.setattr(supervision.processes, "start", lambda *arguments: start("sys:exit"))
    job = tiny.jobs.start("tiny", "softtech", by="ada")
    Supervisor(tiny.database, "here", threading.Event()).run(tiny.jobs.get("tiny", job).workflow)
    failed = tiny.jobs.get("tiny", job)
    assert (failed.status, failed.restarts) == ("failed", 2)
    assert "died 3 times" in failed.error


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
        workers.beat(c, Worker("gpu", "gpu", only_generator=True))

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
