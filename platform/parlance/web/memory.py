"""Keeps a server's memory level across swaps, and its collector's pauses short."""

import ctypes
import gc
import platform
import threading
import time
from collections.abc import Callable

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # From malloc.h.
_USUAL_THRESHOLD = 700  # Python's own.
_LOADING_SECONDS = 60


def return_freed_memory() -> None:
    """Call before starting threads.

    Left alone, glibc keeps eight heaps a core, and each goes on holding the largest model that it ever read.
    """
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_ARENA_MAX, 2)
        mallopt(_MMAP_THRESHOLD, 2 * 2**20)
        mallopt(_TRIM_THRESHOLD, 16 * 2**20)


def trim_heaps() -> None:
    """Loading a version leaves gaps in the middle of a heap, which glibc gives back only when asked."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def collect_often_once(loaded: Callable[[], bool]) -> None:
    """Commands collect seldom, to start fast. In a server that means long pauses, and old models kept."""

    def wait() -> None:
        deadline = time.monotonic() + _LOADING_SECONDS
        while not loaded() and time.monotonic() < deadline:
            time.sleep(0.1)
        gc.collect()
        gc.set_threshold(_USUAL_THRESHOLD)

    threading.Thread(target=wait, name="parlance-collector", daemon=True).start()
