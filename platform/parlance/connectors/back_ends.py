"""Decides whether a turn may call a back end now: a cap on waiting turns, a deadline, and circuit breakers.

Each process counts for itself.
"""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from parlance.connectors.action import Action, ActionRequest, Outcome
from parlance.connectors.execution import call
from parlance.errors import OverloadedError

FAULTS_TO_OPEN = 5  # In a row.
OPEN_SECONDS = 15

log = logging.getLogger(__name__)


class CircuitBreaker:
    """After repeated faults it refuses calls, except for one trial now and then, until a call succeeds.

    pybreaker holds a lock during each call, so it would make customers wait for each other.
    """

    def __init__(self) -> None:
        self._faults, self._next_trial = 0, 0.0
        self._lock = threading.Lock()

    def allows_call(self) -> bool:
        with self._lock:
            if self._faults < FAULTS_TO_OPEN:
                return True
            if time.monotonic() < self._next_trial:
                return False
            self._next_trial = time.monotonic() + OPEN_SECONDS
            return True

    def record(self, subject: str, *, is_fault: bool) -> None:
        """`subject` names what was called, for the log."""
        with self._lock:
            before, self._faults = self._faults, self._faults + 1 if is_fault else 0
            if self._faults == FAULTS_TO_OPEN:
                self._next_trial = time.monotonic() + OPEN_SECONDS
                log.error("%s keeps failing, and is cut off.", subject)
            elif before >= FAULTS_TO_OPEN and not is_fault:
                log.warning("%s answers again.", subject)


class BackEnds:
    def __init__(self, max_waiting_turns: int) -> None:
        self._capacity = threading.Semaphore(max_waiting_turns)
        # One for each action, so that a broken statement service does not stop a card from being blocked.
        self._breakers: defaultdict[tuple[str, str], CircuitBreaker] = defaultdict(CircuitBreaker)

    @contextmanager
    def for_turn(self, bot: str, deadline: float) -> Iterator["TurnCalls"]:
        """`deadline` is on the monotonic clock."""
        calls = TurnCalls(bot, deadline, self._capacity, self._breakers)
        try:
            yield calls
        finally:
            if calls.has_begun:
                self._capacity.release()


class TurnCalls:
    """The calls of one turn. Ask `admit` before anything about a call is stored, and then `run` it."""

    def __init__(
        self,
        bot: str,
        deadline: float,
        capacity: threading.Semaphore,
        breakers: defaultdict[tuple[str, str], CircuitBreaker],
    ) -> None:
        self._bot, self._deadline, self._capacity, self._breakers = bot, deadline, capacity, breakers
        self.has_begun = False  # From its first call to its end, a turn counts against the cap.

    def admit(self, action: str, timeout: float, *, writes: bool) -> bool:
        """False means that the call is to be reported as failed, without being made.

        While the turn has called nothing, a lack of time or capacity raises `OverloadedError` instead. The
        conversation is then unchanged, so the same message can be sent again.
        """
        # Cutting a write short would leave its outcome unknown, so it needs its whole timeout.
        if self._seconds_left() < (timeout if writes else min(timeout, 1)):
            if not self.has_begun:
                raise OverloadedError("The message waited too long, and nothing was done.")
            log.warning("%s: the turn has no time left for the action %s.", self._bot, action)
            return False
        if not self._breakers[self._bot, action].allows_call():
            return False
        if not self.has_begun and not self._capacity.acquire(blocking=False):
            raise OverloadedError("Too many customers are waiting for an answer, and nothing was done.")
        self.has_begun = True
        return True

    def admit_optional(self, timeout: float) -> bool:
        """For a wait that the turn can do without. It must leave at least as long for the turn's actions."""
        if self._seconds_left() < 2 * timeout:
            return False
        self.has_begun = self.has_begun or self._capacity.acquire(blocking=False)
        return self.has_begun

    def run(self, action: Action, request: ActionRequest, timeout: float, *, writes: bool) -> Outcome:
        seconds = min(timeout, self._seconds_left())
        # Storing the call may have taken long, on a database that stalled.
        if seconds <= 0 or (writes and seconds < timeout / 2):
            log.warning("%s: the turn has no time left for the action %s.", self._bot, request.action)
            return Outcome("failed")
        result = call(action, request, seconds)
        subject = f"{request.bot}: the action {request.action}"
        self._breakers[self._bot, request.action].record(subject, is_fault=result.is_fault)
        return result.outcome

    def _seconds_left(self) -> float:
        return self._deadline - time.monotonic()
