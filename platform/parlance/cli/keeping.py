"""Keeps a worker alive beside a server."""

import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from parlance.services.background import processes

STOP_SECONDS = 10
HEAD_START = 2.0  # Seconds in which the server has the processor to itself.
LONGEST_PAUSE = 30  # Between starts of a worker that keeps failing at once.


@contextmanager
def kept_worker() -> Iterator[None]:
    owner, stopping = os.getpid(), threading.Event()
    environment = dict(os.environ)  # A server goes on to hold its own maths to one thread.
    # A fork in the middle of a start would inherit the pipe whose closing the start waits for.
    starting = threading.Lock()
    os.register_at_fork(
        before=starting.acquire, after_in_parent=starting.release, after_in_child=starting.release
    )

    def keep() -> None:
        pause = HEAD_START
        while not stopping.wait(pause):
            began = time.monotonic()
            with suppress(OSError):  # The machine may be out of processes or memory for now.
                with starting:
                    worker = processes.start("parlance.cli.main:main", "worker", environment=environment)
                _watch(worker, stopping)
            pause = min(2 * pause + 0.5, LONGEST_PAUSE) if time.monotonic() - began < 5 else 0.5

    keeper = threading.Thread(target=keep, name="parlance-keeper", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        if os.getpid() == owner:  # The server's forked processes leave through here too.
            stopping.set()
            keeper.join()


def _watch(worker: subprocess.Popen[bytes], stopping: threading.Event) -> None:
    with worker:
        while worker.poll() is None and not stopping.wait(0.25):
            pass
        worker.terminate()
        try:
            worker.wait(STOP_SECONDS)
        except subprocess.TimeoutExpired:
            worker.kill()
