"""Runs calls in the background: functions on a thread pool, and coroutines on an event loop.

The pool has no fixed size, and keeps a few idle threads because starting one is slow.
The standard library's pool never shrinks after a burst, and waits at exit for calls that hang.
"""

import asyncio
import os
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
_Inbox = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]

_MAX_IDLE = 32
_idle: list[_Inbox] = []
_loops: list[asyncio.AbstractEventLoop] = []  # At most one, which is started on first use.
_loop_lock = threading.Lock()


def submit(call: Callable[[], T]) -> Future[T]:
    """Python cannot stop a thread, so the call cannot be cancelled."""
    try:
        inbox = _idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        threading.Thread(target=_work, args=(inbox,), name="parlance-pool", daemon=True).start()
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()
    inbox.put((call, future))
    return future


def submit_coroutine(coroutine: Coroutine[Any, Any, T]) -> Future[T]:
    """Run it on an event loop that all callers share. Unlike a thread, it can be cancelled."""
    with _loop_lock:
        if not _loops:
            _loops.append(asyncio.new_event_loop())
            threading.Thread(target=_loops[0].run_forever, name="parlance-calls", daemon=True).start()
    return asyncio.run_coroutine_threadsafe(coroutine, _loops[0])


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
    os.register_at_fork(after_in_child=_loops.clear)
