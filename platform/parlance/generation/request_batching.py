"""Dynamic batching: requests that arrive while a batch is running make up the next one."""

import threading
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Request = TypeVar("Request")
Result = TypeVar("Result")


class RequestBatcher(Generic[Request, Result]):
    """One of the waiting callers runs each batch. So a lone request never waits, and there is no thread."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._waiting: list[tuple[Request, Future[Result]]] = []
        self._is_running = False

    def submit(self, run: Callable[[Sequence[Request]], Sequence[Result]], request: Request) -> Result:
        """Every caller must give an equivalent `run`.

        It is not kept, as a reference cycle with its model would hold the GPU's memory after a swap.
        """
        own: Future[Result] = Future()
        with self._changed:
            self._waiting.append((request, own))
            self._changed.wait_for(lambda: own.done() or not self._is_running)
            if own.done():
                return own.result()
            batch, self._waiting, self._is_running = self._waiting, [], True
        try:
            self._settle(run, batch)
        finally:
            with self._changed:
                # After an interrupt, another caller takes over what is left.
                self._waiting[:0] = [each for each in batch if not (each[1].done() or each[1] is own)]
                self._is_running = False
                self._changed.notify_all()
        return own.result()

    def _settle(
        self,
        run: Callable[[Sequence[Request]], Sequence[Result]],
        batch: Sequence[tuple[Request, Future[Result]]],
    ) -> None:
        try:
            results = run([request for request, _ in batch])
        except Exception as error:
            # The future and the traceback form a cycle, which would keep the run's tensors on a full GPU.
            traceback.clear_frames(error.__traceback__)
            if len(batch) == 1:
                return batch[0][1].set_exception(error)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                future.set_result(result)
            return None
        # One request must not fail the others, and a batch too large for memory may fit one by one.
        for each in batch:
            self._settle(run, [each])
        return None
