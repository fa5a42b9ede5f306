"""A turn's deadline, and how a request tells the server that it is about to wait for something slow."""

import time
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass

TURN_SECONDS = 42  # For all of a turn's waits and calls together. The widget gives up after 45.


@dataclass(frozen=True, slots=True)
class RequestBudget:
    """What the server has granted to the request that this thread is answering."""

    deadline: float  # On the monotonic clock.
    release_slot: Callable[[], None]  # Lets another request run in this one's place.


current_budget: ContextVar[RequestBudget | None] = ContextVar("current_budget", default=None)


def turn_deadline() -> float:
    """On the monotonic clock. In a server, time that the request spent in a queue counts."""
    budget = current_budget.get()
    return budget.deadline if budget else time.monotonic() + TURN_SECONDS


def release_slot() -> None:
    """Call before a long wait, so that it holds up no other request."""
    if budget := current_budget.get():
        budget.release_slot()
