"""Multinomial logistic regression over hashed n-grams and the sentence vector, fitted by AdaGrad."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from parlance.encoder.encoding import Floats
from parlance.interpreter.acts.features import Bag, Ids
from parlance.interpreter.acts.labels import ACTS, ALLOWED, CONTEXTS
from parlance.nlu.intents.mlp import log_softmax

BATCH = 256
RATE, VECTOR_RATE = 0.6, 0.25
DAMPING = 0.02  # AdaGrad's initial sum of squares. It keeps a rare feature's first steps small.
DROPOUT = 0.25
WEAKEST = 0.2  # A feature with no weight this large is not worth storing.
FORBIDDEN = np.array([[0 if act in ALLOWED[c] else -1e4 for act in ACTS] for c in CONTEXTS], np.float32)


@dataclass(frozen=True, eq=False)
class Rows:
    """Training rows. Their bags are joined end to end, and `starts` ends with the total length."""

    ids: Ids
    values: Floats
    starts: NDArray[np.int64]
    vectors: Floats  # (rows, size), where size is 0 without an encoder
    contexts: NDArray[np.int64]
    acts: NDArray[np.int64]

    @classmethod
    def of(cls, bags: Sequence[Bag], vectors: Floats, contexts: Sequence[int], acts: Sequence[int]) -> Self:
        ids, values = map(np.concatenate, zip(*bags, strict=True))
        starts = np.cumsum([0, *(len(each) for each, _ in bags)])
        return cls(ids, values, starts, vectors, np.array(contexts), np.array(acts))

    def __len__(self) -> int:
        return len(self.acts)

    def take(self, rows: NDArray[np.int64]) -> "Rows":
        sizes = np.diff(self.starts)[rows]
        starts = np.concatenate([[0], np.cumsum(sizes)])
        at = np.repeat(self.starts[rows] - starts[:-1], sizes) + np.arange(starts[-1])
        return Rows(
            self.ids[at], self.values[at], starts, self.vectors[rows], self.contexts[rows], self.acts[rows]
        )

    def followed_by(self, other: "Rows") -> "Rows":
        joined = {name: np.concatenate([mine, vars(other)[name]]) for name, mine in vars(self).items()}
        joined["starts"] = np.concatenate([self.starts, other.starts[1:] + self.starts[-1]])
        return Rows(**joined)


@dataclass(frozen=True, eq=False)
class Head:
    ids: Ids  # Sorted.
    sparse: NDArray[np.float16]  # (ids, acts)
    dense: Floats  # (contexts, size, acts)

    @classmethod
    def fit(cls, rows: Rows, epochs: int, base: "Head | None" = None) -> "Head":
        """Fit from zero, or fit what must be added to `base`. The same rows always give the same head."""
        ids, columns, counts = np.unique(rows.ids, return_inverse=True, return_counts=True)
        matrix = _matrix(rows.values, columns, rows.starts, len(ids))
        # A feature seen once would only let the head memorise its row.
        ids, matrix = ids[counts > 1], matrix[:, np.flatnonzero(counts > 1)]
        offsets = base.all_logits(rows) if base else FORBIDDEN[rows.contexts]
        sparse, dense = _descend(matrix, rows, offsets, epochs)
        strong = np.abs(sparse).max(axis=1) >= WEAKEST
        ids, sparse = ids[strong], sparse[strong]
        if base is None:
            return cls(ids, sparse.astype(np.float16), dense)
        merged = np.union1d(base.ids, ids)
        total = np.zeros((len(merged), len(ACTS)), np.float32)
        total[np.searchsorted(merged, base.ids)] = base.sparse
        total[np.searchsorted(merged, ids)] += sparse
        return cls(merged, total.astype(np.float16), base.dense + dense)

    def logits(self, bag: Bag, vector: Floats | None, context: int) -> Floats:
        at, values = self._known(*bag)
        scores: Floats = values @ self.sparse[at].astype(np.float32) + FORBIDDEN[context]
        return scores if vector is None else scores + vector @ self.dense[context]

    def all_logits(self, rows: Rows) -> Floats:
        at, values = self._known(rows.ids, rows.values)
        scores: Floats = _matrix(values, at, rows.starts, len(self.ids)) @ self.sparse.astype(np.float32)
        for context, dense in enumerate(self.dense):
            inside = rows.contexts == context
            scores[inside] += rows.vectors[inside] @ dense + FORBIDDEN[context]
        return scores

    def _known(self, ids: Ids, values: Floats) -> tuple[NDArray[np.intp], Floats]:
        at = np.minimum(np.searchsorted(self.ids, ids), len(self.ids) - 1)
        return at, values * (self.ids[at] == ids)


def _matrix(values: Floats, columns: NDArray[Any], starts: NDArray[Any], width: int) -> Any:
    from scipy.sparse import csr_array  # Serving a stored head needs no SciPy.

    return csr_array((values, columns, starts), shape=(len(starts) - 1, width))


def _descend(matrix: Any, rows: Rows, offsets: Floats, epochs: int) -> tuple[Floats, Floats]:
    rng = np.random.default_rng(0)
    sparse = np.zeros((matrix.shape[1], len(ACTS)), np.float32)
    sparse_squares = np.full(len(sparse), DAMPING, np.float32)
    # One matrix for each context, and a last one that all of them share.
    dense = np.zeros((rows.vectors.shape[1], len(CONTEXTS) + 1, len(ACTS)), np.float32)
    dense_squares = np.full_like(dense, DAMPING)
    batches = []
    for batch in np.array_split(rng.permutation(len(rows)), -(-len(rows) // BATCH)):
        part = matrix[batch]
        used, columns = np.unique(part.indices, return_inverse=True)
        batches.append((batch, used, _matrix(part.data, columns, part.indptr, len(used)), part.data))
    # The result is the mean of the later epochs' weights, which depends less on the last batches and dropout.
    averaged, sparse_sum, dense_sum = range(epochs // 2, epochs), np.zeros_like(sparse), np.zeros_like(dense)
    for epoch in range(epochs):
        for batch, used, part, values in (batches[at] for at in rng.permutation(len(batches))):
            part.data = values * (rng.random(len(values), np.float32) > DROPOUT) / np.float32(1 - DROPOUT)
            each, vectors, contexts = np.arange(len(batch)), rows.vectors[batch], rows.contexts[batch]
            by_context = np.tensordot(vectors, dense, 1)
            current = sparse[used]
            scores = part @ current + offsets[batch] + by_context[each, contexts] + by_context[:, -1]
            errors = np.exp(np.maximum(log_softmax(scores), -30))
            errors[each, rows.acts[batch]] -= 1
            gradient = part.T @ errors
            sparse_squares[used] += np.einsum("ij,ij->i", gradient, gradient) / 4
            sparse[used] = current - gradient * (RATE / np.sqrt(sparse_squares[used]))[:, None]
            spread = np.zeros_like(by_context)
            spread[each, contexts] = spread[:, -1] = errors
            gradient = np.tensordot(vectors.T, spread, 1)
            dense_squares += gradient**2
            dense -= VECTOR_RATE * gradient / np.sqrt(dense_squares)
        if epoch in averaged:
            sparse_sum += sparse
            dense_sum += dense
    sparse_sum /= len(averaged)
    dense_sum /= len(averaged)
    return sparse_sum, np.ascontiguousarray((dense_sum[:, :-1] + dense_sum[:, -1:]).transpose(1, 0, 2))
