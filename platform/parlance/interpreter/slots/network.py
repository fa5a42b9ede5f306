"""The small network behind each of the slot models: named features in, logits out."""

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, repeat
from typing import Self

import numpy as np
from safetensors.numpy import load

from parlance.encoder.encoding import Floats
from parlance.nlu.serialization import array_bytes

FeatureRows = Sequence[Sequence[str]]  # For each row, the names of the features that it has.


@dataclass(frozen=True, eq=False)
class FeatureNetwork:
    """A sum of feature embeddings, then one hidden layer."""

    index: Mapping[str, int]  # A feature's row in the embeddings. Row 0 is zero, for those never seen.
    weights: Mapping[str, Floats]

    def logits(self, rows: FeatureRows) -> Floats:
        """Return (rows, outputs). Every row needs at least one feature."""
        weights = self.weights
        found = np.fromiter(map(self.index.get, chain.from_iterable(rows), repeat(0)), np.intp)
        starts = list(accumulate(map(len, rows[:-1]), initial=0))
        summed = np.add.reduceat(weights["embeddings"].take(found, axis=0), starts)
        hidden = np.maximum(np.maximum(summed, 0) @ weights["hidden"] + weights["hidden_bias"], 0)
        logits: Floats = hidden @ weights["output"] + summed @ weights["skip"] + weights["output_bias"]
        return logits

    def to_bytes(self) -> bytes:
        arrays = {name: array.astype(np.float16) for name, array in self.weights.items()}
        names = zlib.compress("\n".join(self.index).encode())
        return array_bytes({**arrays, "features": np.frombuffer(names, np.uint8)})

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        arrays = load(blob)
        names = zlib.decompress(arrays.pop("features").tobytes()).decode().split("\n")
        weights = {name: array.astype(np.float32, copy=False) for name, array in arrays.items()}
        return cls({name: row for row, name in enumerate(names, 1)}, weights)


def shares(logits: Floats, axis: int | None = None) -> Floats:
    """A softmax with one more outcome, "none of these", whose logit is zero and whose share is left out."""
    odds: Floats = np.exp(np.minimum(logits, 60))
    found: Floats = odds / (1 + odds.sum(axis=axis, keepdims=True))
    return found
