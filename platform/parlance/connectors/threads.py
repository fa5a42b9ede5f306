"""A thread pool with no fixed size, which keeps a few idle threads because starting one is slow.

The standard library's pool never shrinks after a burst, and waits at exit for calls that hang.
"""

import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
_Inbox = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]

_MAX_IDLE = 32
_idle: list[_Inbox] = []


def submit(call: Callable[[], T]) -> Future[T]:
    try:
        inbox = _idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        threading.Thread(target=_work, args=(inbox,), name="parlance-pool", daemon=True).start()
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()
    inbox.put((call, future))
    return future


def within(seconds: float, call: Callable[[], T]) -> T:
    """Raise TimeoutError if the call takes longer. Python cannot stop a thread, so the call still goes on."""
    return submit(call).result(seconds)


def _work(inbox: _Inbox) -> None:
    while _run_next(inbox):
        pass


def _run_next(inbox: _Inbox) -> bool:
    call, future = inbox.get()
    try:
        report = partial(future.set_result, call())
    except Exception as error:
        report = partial(future.set_exception, error)
    if is_kept := len(_idle) < _MAX_IDLE:
        _idle.append(inbox)  # Before it reports, so that the caller's next call finds this thread.
    report()
    return is_kept


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)
