"""Each request's id, log line and metrics."""

import logging
import os
import random
import re
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from prometheus_client import REGISTRY, Counter, Histogram, generate_latest, values
from prometheus_client.metrics_core import Metric
from prometheus_client.multiprocess import MultiProcessCollector

from parlance.services.logs import FIELDS, request_id
from parlance.text.redaction import redact
from parlance.web.addresses import PROBE_PATHS

ID_HEADER = "X-Request-ID"
_ROUTE = "parlance.route"
_SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_UUID = re.compile(r"[0-9a-fA-F]{8}(-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}")
_OTHER_ID = re.compile(r"[A-Za-z0-9._-]{1,40}")  # Shorter than any of our keys and tokens.
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})

_REQUESTS = Counter("parlance_requests", "Requests answered.", ["route", "method", "status"])
_SECONDS = Histogram(
    "parlance_request_seconds",
    "From the start of a request's work to its answer.",
    ["route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.3, 1, 3, 10, 30),
)

log = logging.getLogger("parlance.requests")


def count_across_workers() -> Path:
    """Call before forking. Returns the folder that the workers count in, for the caller to remove."""
    # In memory where possible: writing to a mapped file on a full disk kills the process.
    memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
    os.environ[_SHARED_FOLDER] = folder = tempfile.mkdtemp(prefix="parlance-metrics-", dir=memory)
    values.ValueClass = values.get_value_class()  # type: ignore[no-untyped-call]  # It chose on import.
    return Path(folder)


def monitored(app: WSGIApplication, *, counting: bool) -> WSGIApplication:
    def watch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        id, began = _request_id(environ.get("HTTP_X_REQUEST_ID")), time.perf_counter()

        def start(
            status: str, headers: list[tuple[str, str]], exc_info: Any = None, /
        ) -> Callable[[bytes], object]:
            _record(environ, int(status[:3]), time.perf_counter() - began, counting=counting)
            return start_response(status, [*headers, (ID_HEADER, id)], exc_info)

        request_id.set(id)
        try:
            return app(environ, start)
        finally:
            request_id.set(None)

    return watch


def note_route(environ: WSGIEnvironment, pattern: str, bot: str | None) -> None:
    """Only the pattern is recorded, since a path may hold a sign-in link or anything that a caller typed."""
    environ[_ROUTE] = pattern, bot or None


def exposition(gauges: Sequence[Metric]) -> bytes:
    """All processes' counters and the given gauges, in Prometheus's text format."""
    return generate_latest(_Scrape(gauges))


@dataclass(frozen=True)
class _Scrape:
    gauges: Sequence[Metric]

    def collect(self) -> list[Metric]:
        counts = MultiProcessCollector(None) if _SHARED_FOLDER in os.environ else REGISTRY  # type: ignore[no-untyped-call]
        return [*counts.collect(), *self.gauges]


def _request_id(given: str | None) -> str:
    if given and (_UUID.fullmatch(given) or (_OTHER_ID.fullmatch(given) and redact(given) == given)):
        return given
    return f"{random.getrandbits(128):032x}"  # No secret, and a forked worker has its own seed.


def _record(environ: WSGIEnvironment, status: int, seconds: float, *, counting: bool) -> None:
    route, bot = environ.get(_ROUTE, ("unknown", None))
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "OTHER"
    if counting:
        requests, durations = _series(route, method, status)
        requests.inc()
        durations.observe(seconds)
    if route not in PROBE_PATHS or status != 200:
        fields = {
            "method": method,
            "route": route,
            # Only an answer that succeeded shows the name to be a bot's.
            "bot": bot if status == 200 and method != "OPTIONS" else None,
            "status": status,
            "milliseconds": round(seconds * 1000, 1),
        }
        log.info("Answered.", extra={FIELDS: fields})


@cache
def _series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return _REQUESTS.labels(route, method, status), _SECONDS.labels(route)
