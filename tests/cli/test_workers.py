"""Real worker processes, killed and restarted."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest

from command_line import run
from parlance.store.release import workers
from web_server import PARLANCE, eventually, running


@contextmanager
def worker():
    with subprocess.Popen([*PARLANCE, "worker"], start_new_session=True) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def is_gone(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return True
    return False


def test_a_server_keeps_a_worker_alive_and_its_job_survives_kill_9(tiny):
    def pids():
        return [int(each.name.rpartition(" ")[2]) for each in tiny.jobs.overview("tiny").workers]

    with running(tiny.settings, "serve") as server:
        job = tiny.jobs.start("tiny", "softtech", by="ada")
        eventually(lambda: tiny.jobs.get("tiny", job).status == "running")
        [killed] = pids()
        os.kill(killed, signal.SIGKILL)
        eventually(lambda: not tiny.jobs.get("tiny", job).unfinished)
        [successor] = pids()
        server.process.terminate()
        assert server.process.wait() == 0
        assert is_gone(successor)
    done = tiny.jobs.get("tiny", job)
    assert (done.status, done.restarts, successor != killed) == ("done", 1, True)
    assert [version.number for version in tiny.releases.versions("tiny")] == [1]
    assert tiny.jobs.overview("tiny").workers == []


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_dead_machines_job_is_taken_up_by_another(tiny, tmp_path, monkeypatch):
    assert "No worker is running" in run("job", "start", "tiny", "--recipe", "softtech").stderr
    with worker():
        eventually(lambda: tiny.jobs.overview("tiny").under_way.status == "running")
    with tiny.database.write() as c:  # As after twenty seconds of silence.
        c.execute(workers.workers.update().values(seen_at=datetime(2020, 1, 1, tzinfo=UTC)))
    assert tiny.jobs.overview("tiny").stalled

    monkeypatch.setenv("PARLANCE_HOME", str(tmp_path / "another machine"))
    with worker() as other:
        eventually(lambda: tiny.jobs.overview("tiny").under_way is None)
        assert "version 1" in run("job", "list", "tiny").stdout

        run("job", "start", "tiny", "--recipe", "softtech")
        eventually(lambda: tiny.jobs.overview("tiny").under_way.status == "running")
        assert run("job", "cancel", "tiny").stdout == "Cancelled job 2.\n"
        assert "not being trained" in run("job", "cancel", "tiny").stderr
        # Linux may give a signal to any thread. Sending it to a thread's id makes that one the first choice.
        threads = [int(thread.name) for thread in Path(f"/proc/{other.pid}/task").iterdir()]
        os.kill(sorted(set(threads) - {other.pid})[0], signal.SIGTERM)
        assert other.wait(60) == 0
    assert [version.number for version in tiny.releases.versions("tiny")] == [1]
