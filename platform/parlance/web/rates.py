"""Rate limits for callers without an API key, and for keys that have one. Each worker counts by itself."""

import math
import time
from dataclasses import dataclass

from flask import request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests


@dataclass(frozen=True, slots=True)
class Rates:
    """Requests a minute. An office or a mobile network puts many customers behind one address."""

    starts: int = 120
    conversation_requests: int = 1200
    sign_ins: int = 30


DEFAULT_RATES = Rates()


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._rate = RateLimitItemPerMinute(per_minute)
        self._counts = FixedWindowRateLimiter(MemoryStorage())

    def spend(self, caller: str | None = None) -> None:
        """Count the request, and refuse it if its caller, by default a page's visitor, is past the limit."""
        if caller is None:
            caller = request.remote_addr or ""
        if not self._counts.hit(self._rate, caller):
            reset = self._counts.get_window_stats(self._rate, caller).reset_time
            wait = max(1, math.ceil(reset - time.time()))
            raise TooManyRequests(f"Too many requests. Try again in {wait} s.", retry_after=wait)
