"""Real servers for tests, each on a free loopback port."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import ThreadingHTTPServer

import httpx

PARLANCE = [sys.executable, "-c", "from parlance.cli.main import main; main()"]


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen
    url: str
    http: httpx.Client


def eventually(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "The condition never came true."
        time.sleep(0.05)


@contextmanager
def running(settings, *arguments, stderr=None, **variables):
    """Yield a ready server. It leads its own process group, so that a test can look for orphans."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PARLANCE_")}
    environment.update(PARLANCE_HOME=str(settings.home), PARLANCE_CACHE=str(settings.encoder_cache))
    environment.update(PARLANCE_DATABASE_URL=settings.database_url or "", **variables)
    command = [*PARLANCE, *arguments, "--port", "0"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=stderr, text=True, start_new_session=True
    ) as process:
        try:
            url = next(found[0] for line in process.stdout if (found := re.search(r"http://[\d.:]+", line)))
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as http:
                eventually(lambda: http.get("/readyz").status_code == 200)
                yield Server(process, url, http)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class _Site(ThreadingHTTPServer):
    request_queue_size = 256


@contextmanager
def serving_pages(handler):
    """Yield the origin of another site, such as an operator's or a bank's."""
    with _Site(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{site.server_port}"
        finally:
            site.shutdown()
