"""Runs a worker process beside a server, and starts it again whenever it exits."""

import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from parlance.services.background import processes

STOP_SECONDS = 10
START_DELAY_SECONDS = 2.0  # Lets the server load its models first.
MAX_BACKOFF_SECONDS = 30  # Between starts of a worker that keeps failing at once.


@contextmanager
def supervised_worker() -> Iterator[None]:
    owner, stopping = os.getpid(), threading.Event()
    environment = dict(os.environ)  # Copied before the server limits numerical libraries to one thread.
    # Popen waits for a pipe to close. A server process forked meanwhile would inherit it and keep it open.
    starting = threading.Lock()
    os.register_at_fork(
        before=starting.acquire, after_in_parent=starting.release, after_in_child=starting.release
    )

    def supervise() -> None:
        pause = START_DELAY_SECONDS
        while not stopping.wait(pause):
            began = time.monotonic()
            with suppress(OSError):  # The machine may be out of processes or memory for now.
                with starting:
                    worker = processes.start("parlance.cli.main:main", "worker", environment=environment)
                _wait_or_stop(worker, stopping)
            pause = min(2 * pause + 0.5, MAX_BACKOFF_SECONDS) if time.monotonic() - began < 5 else 0.5

    supervisor = threading.Thread(target=supervise, name="worker-supervisor", daemon=True)
    supervisor.start()
    try:
        yield
    finally:
        if os.getpid() == owner:  # The server's forked processes run this block too when they exit.
            stopping.set()
            supervisor.join()


def _wait_or_stop(worker: subprocess.Popen[bytes], stopping: threading.Event) -> None:
    with worker:
        while worker.poll() is None and not stopping.wait(0.25):
            pass
        worker.terminate()
        try:
            worker.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            worker.kill()
