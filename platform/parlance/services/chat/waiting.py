"""Messages that wait because an earlier turn holds their conversation, which any process may be running."""

import threading
import time
from collections import Counter

from parlance.connectors.deadlines import release_slot
from parlance.errors import ConflictError, OverloadedError

MAX_FOR_CONVERSATION = 32
MAX_FOR_PROCESS = 1500
STILL_BUSY = "The conversation is still busy with an earlier message. Send this one again."
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.02, 1.0
_CHECKS_A_SECOND = 250  # By all waiting messages together. Each check is a query.


class WaitingMessages:
    def __init__(self) -> None:
        self._by_conversation: Counter[str] = Counter()
        self._total = 0
        self._lock = threading.Lock()

    def pause(self, conversation: str, waited: float, deadline: float) -> None:
        """Sleep until it is time to check the conversation again: longer, the longer it has `waited`."""
        with self._lock:
            if self._by_conversation[conversation] >= MAX_FOR_CONVERSATION:
                raise ConflictError(STILL_BUSY)
            if self._total >= MAX_FOR_PROCESS:
                raise OverloadedError("Too many messages are waiting, and nothing was done.")
            self._by_conversation[conversation] += 1
            self._total += 1
        try:
            release_slot()
            backed_off = min(max(waited / 10, _SHORTEST_PAUSE), _LONGEST_PAUSE)
            seconds = max(backed_off, self._total / _CHECKS_A_SECOND)
            time.sleep(max(min(seconds, deadline - time.monotonic()), 0))
        finally:
            with self._lock:
                self._total -= 1
                self._by_conversation[conversation] -= 1
                if not self._by_conversation[conversation]:
                    del self._by_conversation[conversation]
