"""Fits a `FeatureNetwork` by AdaGrad. Rows come in groups, and each has one right (row, output), or none."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, compress, count
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.sparse import csr_array

from parlance.encoder.encoding import Floats
from parlance.interpreter.slots.network import FeatureNetwork, FeatureRows

FEWEST_USES = 3
HIDDEN = 64
# A feature with this many uses is dropped at half the rate. A rare one is a word, which a real message may
# lack. A common one describes the state, which is always there.
HALF_DROPPED = 300
UNIT_DROPOUT = 0.1
EMBEDDING_RATE, LAYER_RATE = 0.06, 0.03
EPSILON = 1e-6

Integers = NDArray[np.integer[Any]]


@dataclass(frozen=True, slots=True)
class FitSettings:
    outputs: int
    width: int
    epochs: int
    feature_dropout: float
    batch: int = 256  # Groups.


class GroupedRows:
    def __init__(self) -> None:
        self._numbers: dict[str, int] = defaultdict(count().__next__)
        self._features, self._lengths = array("i"), array("i")
        self.sizes: list[int] = []
        self.targets: list[int] = []  # 0 for none, or else 1 + row * outputs + output.

    def add(self, rows: FeatureRows, sizes: Sequence[int], targets: Sequence[int]) -> None:
        self._features.extend(map(self._numbers.__getitem__, chain.from_iterable(rows)))
        self._lengths.extend(map(len, rows))
        self.sizes += sizes
        self.targets += targets

    def matrix(self) -> tuple[list[str], csr_array]:
        """Return the features that recur, and a sparse (rows, features) matrix of their uses."""
        features = np.asarray(self._features)
        edges = np.cumsum([0, *self._lengths], dtype=np.int32)
        recurs = np.bincount(features) >= FEWEST_USES
        matrix = csr_array((np.ones(len(features), np.float32), features, edges))
        return list(compress(self._numbers, recurs)), matrix[:, recurs]


def fit(data: GroupedRows, settings: FitSettings, seed: int) -> FeatureNetwork:
    random = np.random.default_rng(seed)
    names, matrix = data.matrix()
    weights = _initial(len(names), settings, random)
    embeddings = weights["embeddings"][1:]
    layers = {name: layer for name, layer in weights.items() if name != "embeddings"}
    # AdaGrad's sums of squared gradients. An embedding has one for its whole row.
    squares = {name: np.zeros_like(layer) for name, layer in layers.items()}
    row_squares = np.zeros(len(names), np.float32)
    steps = settings.epochs * -(-len(data.sizes) // settings.batch)
    for step, (batch, sizes, targets) in enumerate(_batches(data, matrix, settings, random)):
        decay = min(1, 2 * (1 - step / steps))  # The rates fall to zero over the second half.
        used, rows = _used_columns(batch)  # A batch has few of the features, and only theirs are updated.
        own = embeddings.take(used, axis=0)
        at_sums, gradients = _gradients(layers, rows @ own, sizes, targets, random)
        for name, gradient in gradients.items():
            squares[name] += gradient**2
            layers[name] -= LAYER_RATE * decay * gradient / (np.sqrt(squares[name]) + EPSILON)
        gradient = rows.T @ at_sums
        row_squares[used] += np.einsum("ij,ij->i", gradient, gradient) / settings.width
        gradient *= (EMBEDDING_RATE * decay / (np.sqrt(row_squares[used]) + EPSILON))[:, None]
        embeddings[used] = np.subtract(own, gradient, out=own)
    return FeatureNetwork({name: row for row, name in enumerate(names, 1)}, weights)


def _initial(features: int, settings: FitSettings, random: Generator) -> dict[str, Floats]:
    def layer(inputs: int, outputs: int) -> Floats:
        return np.asarray(random.uniform(-1, 1, (inputs, outputs)) / inputs**0.5, np.float32)

    embeddings = 0.02 * random.standard_normal((features + 1, settings.width), np.float32)
    embeddings[0] = 0
    return {
        "embeddings": embeddings,
        "hidden": layer(settings.width, HIDDEN),
        "hidden_bias": np.zeros(HIDDEN, np.float32),
        "output": layer(HIDDEN, settings.outputs),
        "output_bias": np.zeros(settings.outputs, np.float32),
        "skip": layer(settings.width, settings.outputs),
    }


def _batches(
    data: GroupedRows, matrix: csr_array, settings: FitSettings, random: Generator
) -> Iterator[tuple[csr_array, Integers, Integers]]:
    """Yield each batch's rows after feature dropout, and its groups' sizes and targets."""
    sizes, targets = np.array(data.sizes), np.array(data.targets)
    starts, places = sizes.cumsum() - sizes, np.arange(sizes.max())
    uses = np.bincount(matrix.indices)
    kept = (1 - settings.feature_dropout * HALF_DROPPED / (HALF_DROPPED + uses)).astype(np.float32)
    for _ in range(settings.epochs):
        for groups in np.array_split(random.permutation(len(sizes)), -(-len(sizes) // settings.batch)):
            rows = matrix[(starts[groups, None] + places)[places < sizes[groups, None]]]
            chances = kept.take(rows.indices)
            rows.data = (random.random(len(chances), np.float32) < chances) / chances
            rows.eliminate_zeros()
            yield rows, sizes[groups], targets[groups]


def _used_columns(rows: csr_array) -> tuple[Integers, csr_array]:
    """Return the columns that are not empty, and the matrix of those alone."""
    used = np.flatnonzero(np.bincount(rows.indices) > 0)
    places = np.empty(rows.shape[1], rows.indices.dtype)
    places[used] = np.arange(len(used))
    return used, csr_array((rows.data, places.take(rows.indices), rows.indptr), (rows.shape[0], len(used)))


def _gradients(
    layers: dict[str, Floats], sums: Floats, sizes: Integers, targets: Integers, random: Generator
) -> tuple[Floats, dict[str, Floats]]:
    """Return the cross-entropy's gradient at the rows' sums of embeddings, and at each layer."""
    gate = (sums > 0) * (random.random(sums.shape, np.float32) >= UNIT_DROPOUT) / np.float32(1 - UNIT_DROPOUT)
    inputs = sums * gate  # ReLU, then dropout.
    hidden = np.maximum(inputs @ layers["hidden"] + layers["hidden_bias"], 0)
    logits = hidden @ layers["output"] + sums @ layers["skip"] + layers["output_bias"]
    # A softmax over all of a group's logits and a zero, which stands for "none".
    odds, starts = np.exp(logits.clip(-30, 60)), sizes.cumsum() - sizes
    at_logits = odds / np.repeat(1 + np.add.reduceat(odds.sum(axis=1), starts), sizes)[:, None]
    at_logits.reshape(-1)[(starts * logits.shape[1] + targets - 1)[targets > 0]] -= 1
    at_logits[np.abs(at_logits) < 1e-12] = 0  # Their products would be denormal numbers, which are slow.
    at_hidden = (at_logits @ layers["output"].T) * (hidden > 0)
    return (at_hidden @ layers["hidden"].T) * gate + at_logits @ layers["skip"].T, {
        "hidden": inputs.T @ at_hidden,
        "hidden_bias": at_hidden.sum(axis=0),
        "output": hidden.T @ at_logits,
        "output_bias": at_logits.sum(axis=0),
        "skip": sums.T @ at_logits,
    }
