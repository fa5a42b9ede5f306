"""Rate limits for callers without an API key, and for keys that have one. Each worker counts by itself."""

import math
import threading
from collections import OrderedDict
from dataclasses import dataclass
from time import monotonic

from flask import request
from werkzeug.exceptions import TooManyRequests


@dataclass(frozen=True, slots=True)
class Rates:
    """Requests a minute. An office or a mobile network puts many customers behind one address."""

    starts: int = 120
    conversation_requests: int = 1200
    sign_ins: int = 30


DEFAULT_RATES = Rates()


class RateLimit:
    """A caller's minute begins with its first request."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._minutes: OrderedDict[str, tuple[float, int]] = OrderedDict()  # Its end and count; oldest first.
        self._lock = threading.Lock()

    def spend(self, caller: str | None = None) -> None:
        """Count the request, and refuse it if its caller, by default a page's visitor, is past the limit."""
        if caller is None:
            caller = request.remote_addr or ""
        with self._lock:
            now, minutes = monotonic(), self._minutes
            while minutes and next(iter(minutes.values()))[0] <= now:
                minutes.popitem(last=False)
            end, count = minutes.get(caller, (now + 60, 0))
            minutes[caller] = end, count + 1
        if count >= self._per_minute:
            wait = math.ceil(end - now)
            raise TooManyRequests(f"Too many requests. Try again in {wait} s.", retry_after=wait)
