"""Batching for the generator's training: batch sizes, step counts and bucketing by length."""

import math
from collections.abc import Iterator
from itertools import count

import numpy as np
from numpy.typing import NDArray

from parlance.generation.settings import TrainerSettings

Rows = NDArray[np.int64]

# Rows are sorted by length within pools of this many batches, which reduces padding but keeps some shuffling.
# A small corpus gets small pools, as its rows of one length mostly share one reply.
MIN_POOL, MAX_POOL, MIN_POOLS = 4, 32, 16
GPU_STEPS = 200  # A GPU's batches grow only while an epoch keeps this many steps.


def batch_size(rows: int, settings: TrainerSettings, *, gpu: bool) -> int:
    return max(settings.batch, min(settings.gpu_batch, rows // GPU_STEPS)) if gpu else settings.batch


def count_steps(rows: int, rows_a_step: int, settings: TrainerSettings) -> int:
    steps = math.ceil(settings.epochs * rows / rows_a_step)
    return min(max(steps, settings.min_steps), settings.max_steps)


def bucketed(rows: Rows, lengths: Rows, size: int, seed: int) -> Iterator[Rows]:
    """Yield batches of about one length without end, every row once an epoch."""
    pool = size * min(max(len(rows) // (size * MIN_POOLS), MIN_POOL), MAX_POOL)
    for epoch in count():
        rng = np.random.default_rng([seed, epoch])
        batches: list[Rows] = []
        for pooled in np.array_split(rng.permutation(rows), math.ceil(len(rows) / pool)):
            ordered = pooled[np.argsort(lengths[pooled], kind="stable")]
            batches += np.array_split(ordered, math.ceil(len(ordered) / size))
        yield from (batches[index] for index in rng.permutation(len(batches)))


def in_batches(rows: Rows, size: int) -> list[Rows]:
    return [rows[start : start + size] for start in range(0, len(rows), size)]
