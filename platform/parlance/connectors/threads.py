"""Threads on which a call can be given up. They are kept, as starting one takes longer than a quick call.

The standard library's pool has a fixed size, which calls that hang would use up, and waits for them at exit.
"""

import os
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
Inbox = SimpleQueue[tuple[Callable[[], Any], SimpleQueue[Any]]]

_MOST_IDLE = 8
_idle: list[Inbox] = []


def within(seconds: float, call: Callable[[], T]) -> T:
    """Python cannot stop a thread. A call that overruns is left to finish, and nobody hears its answer."""
    try:
        inbox = _idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        threading.Thread(target=_work, args=(inbox,), name="parlance-action", daemon=True).start()
    answers: SimpleQueue[T] = SimpleQueue()
    inbox.put((call, answers))
    try:
        return answers.get(timeout=seconds)
    except Empty:
        raise TimeoutError from None


def _work(inbox: Inbox) -> None:
    while _answer_one(inbox):
        pass


def _answer_one(inbox: Inbox) -> bool:
    call, answers = inbox.get()
    answer = call()
    if is_kept := len(_idle) < _MOST_IDLE:
        _idle.append(inbox)  # Before it answers, so that the caller's next call finds it.
    answers.put(answer)
    return is_kept


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)
