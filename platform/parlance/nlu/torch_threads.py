"""Makes training with torch repeatable."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch


@contextmanager
def one_thread() -> Iterator[None]:
    """Use one thread: the matrices are small, and the result must not depend on the number of cores."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # Confident predictions give denormal gradients, which are slow.
    try:
        yield
    finally:
        torch.set_flush_denormal(False)
        torch.set_num_threads(before)
