"""Takes the times, and remembers which commands and routes they were of."""

import resource
import sys
import time
import traceback
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from typing import TypeVar

from grown import Grown

from parlance.errors import ParlanceError

REPEATS = 5  # Of what is quick, and can be repeated.
Result = TypeVar("Result")


class Failed(Exception):
    """It did not do its job, so its time means nothing."""


def cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


class Watch:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.bot: Grown
        self.times: dict[str, dict[Grown, list[float]]] = defaultdict(
            dict
        )  # Milliseconds; none if it failed.
        self.covered: set[str] = set()
        self.reached: list[str] = []  # Whoever runs a command or sends a request adds it here.

    def time(self, name: str, action: Callable[[int], Result], repeats: int = 1) -> Result | None:
        """The action gets the number of its repeat. Return its last result, or None if it failed."""
        self.reached.clear()
        times = self.times[name][self.bot] = []
        try:
            for number in range(repeats):
                began = self._clock()
                result = action(number)
                times.append(1000 * (self._clock() - began))
        except (Failed, ParlanceError) as failure:
            times.clear()
            print(f"{self.bot}: {name} FAILED: {failure}", file=sys.stderr)
            return None
        self.covered.update(self.reached)
        print(f"{self.bot}: {name}: {shown(times)} ms", file=sys.stderr, flush=True)
        return result

    @contextmanager
    def going_on(self, name: str) -> Iterator[None]:
        """A step that builds on a failed one ends its group, which is reported, and not the whole run."""
        try:
            yield
        except Exception:
            traceback.print_exc()
            self.times[name][self.bot] = []


def shown(times: list[float]) -> str:
    return f"{median(times):,.{1 if median(times) < 100 else 0}f}" if times else "failed"
