"""Starts the server. Gunicorn forks and supervises the processes; `worker.py` is what each of them runs."""

import errno
import logging
import os
import resource
import shutil
import signal
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from parlance.errors import ParlanceError
from parlance.services import logs
from parlance.services.backups.archive import last_restore
from parlance.services.installation import Installation
from parlance.settings import Settings
from parlance.store.database import Database, StoreError
from parlance.web.gateway import RESPONSE_SECONDS
from parlance.web.memory import return_freed_memory
from parlance.web.monitoring import count_across_workers
from parlance.web.worker import ConnectionCounts, HttpWorker

if TYPE_CHECKING:
    from flask import Flask

_GRACE_SECONDS = RESPONSE_SECONDS + 2  # Outlasts any turn, so that stopping leaves no outcome unknown.
_MAX_CONNECTIONS = 10_000  # For each process.
_SPARE_FILES = 400  # For the database, models and logs.
_BACKLOG = 4096
_POLL_SECONDS = 0.5
_ONE_MATH_THREAD = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
}

log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    """Bind here, since gunicorn would retry a busy port for five seconds and then only log it."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ParlanceError(f"Port {port} is already in use. Choose another with --port.") from error
        raise ParlanceError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    # Gunicorn sets it too late for the first connections, whose every answer would then wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def fit_to_file_limit(settings: Settings) -> tuple[Settings, int]:
    """Raise the limit on open files as far as needed. Return the settings and connections that it allows."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    waiting = settings.max_waiting_turns  # Each has a connection to its caller, and one to a back end.
    connections = max(_MAX_CONNECTIONS, 2 * waiting)
    needed = connections + waiting + _SPARE_FILES
    allowed = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    if allowed == needed:
        return settings, connections
    usable = max(allowed - _SPARE_FILES, allowed // 2)
    waiting = min(waiting, usable // 3)
    text = "Only %d files may be open, which allows %d connections and %d waiting turns. Raise it to %d."
    log.warning(text, allowed, usable - waiting, waiting, needed)
    return settings.model_copy(update={"max_waiting_turns": waiting}), usable - waiting


def run(listener: socket.socket, make_app: Callable[[], "Flask"], workers: int, max_connections: int) -> None:
    """Serve until SIGTERM or SIGINT. Each worker calls `make_app` after the fork."""
    os.environ.update(_ONE_MATH_THREAD)
    return_freed_memory()
    settings = Settings()
    logs.configure(settings)
    connection_counts = ConnectionCounts()

    def prepare_worker(arbiter: Any, worker: HttpWorker) -> None:
        worker.index = connection_counts.free_index([other.index for other in arbiter.WORKERS.values()])
        worker.counts, worker.max_connections = connection_counts, max_connections

    options: dict[str, Any] = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": HttpWorker,
        "pre_fork": prepare_worker,
        "child_exit": lambda arbiter, worker: connection_counts.remove(worker.index),
        "backlog": _BACKLOG,
        "timeout": 120,  # For a worker that is stuck or still loading; not for a request.
        "graceful_timeout": _GRACE_SECONDS,
        "umask": 0o077,  # It sets this for a moment, and a job worker started just then inherits it.
        "loglevel": "warning",
        "logger_class": _Log,
        "control_socket_disable": True,
    }
    if settings.metrics_token:
        counts = count_across_workers()
        options["on_exit"] = lambda arbiter: shutil.rmtree(counts, ignore_errors=True)
    _Server(make_app, settings, options).run()


class _Log(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers, self.error_log.propagate = [], True


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, make_app: Callable[[], "Flask"], settings: Settings, options: dict[str, Any]) -> None:
        self._make_app, self._settings, self._options = make_app, settings, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> "Flask":
        from threadpoolctl import threadpool_limits

        threadpool_limits(1)  # Libraries loaded before the fork have read the environment already.
        database = Installation(self._settings).database
        restore, app = last_restore(database), self._make_app()
        threading.Thread(target=_leave_after_restore, args=(database, restore), daemon=True).start()
        return app


def _leave_after_restore(database: Database, known: str | None) -> None:
    """A restored database may have other versions under the same numbers, so a new worker takes over."""
    while True:
        time.sleep(_POLL_SECONDS)
        with suppress(StoreError):
            if last_restore(database) != known:
                log.warning("The database was restored from a backup, so this worker starts afresh.")
                return os.kill(os.getpid(), signal.SIGTERM)
