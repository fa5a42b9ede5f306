"""Runs the app on gunicorn: forked workers, each with a pool of request threads."""

import errno
import logging
import os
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
from parlance.services.installation import Installation
from parlance.services.safekeeping.backups import last_restore
from parlance.settings import Settings
from parlance.store.database import Database, StoreError
from parlance.web.balance import Balance
from parlance.web.memory import return_freed_memory
from parlance.web.monitoring import count_across_workers
from parlance.web.worker import THREADS, Worker

if TYPE_CHECKING:
    from flask import Flask

_GRACE_SECONDS = 40  # Outlasts the longest bank call, so that stopping leaves no outcome unknown.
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
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise ParlanceError(f"Port {port} is already in use. Choose another with --port.") from error
        raise ParlanceError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    # Gunicorn sets it too late for the first connections, whose every answer would then wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket, make_app: Callable[[], "Flask"], workers: int) -> None:
    """Serve until SIGTERM or SIGINT. Each worker calls `make_app` after the fork."""
    os.environ.update(_ONE_MATH_THREAD)
    return_freed_memory()
    settings = Settings()
    logs.configure(settings)
    balance = Balance()

    def seat(arbiter: Any, worker: Worker) -> None:
        taken = [other.place for other in arbiter.WORKERS.values()]
        worker.balance, worker.place = balance, balance.free_place(taken)

    options: dict[str, Any] = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": Worker,
        "pre_fork": seat,
        "child_exit": lambda arbiter, worker: balance.leave(worker.place),
        "threads": THREADS,
        "timeout": 120,  # For a worker that is stuck or still loading; not for a request.
        "graceful_timeout": _GRACE_SECONDS,
        "keepalive": 75,  # Longer than a proxy's usual 60 s, so that the proxy closes first.
        "umask": 0o077,  # It sets this for a moment, and a job worker started just then inherits it.
        "loglevel": "warning",
        "logger_class": _Log,
        "forwarded_allow_ips": "",  # The app decides which proxies to believe.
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
        self.error_log.addFilter(_drop_quoted_request)


def _drop_quoted_request(record: logging.LogRecord) -> bool:
    """Gunicorn repeats a request's path or its faulty header, and either may hold a credential."""
    for opening in ("Invalid request", "Error handling request"):
        if str(record.msg).startswith(opening):
            record.msg, record.args = f"{opening}.", ()
    return True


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
