"""A guess at a text's sentence vector, as a weighted sum of vectors for its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.ngrams import Bag, sparse_matrix
from parlance.nlu.intents.sample import Sample, vectors_of

MOST_WORDS = 2500  # The fit takes the cube of this.
PENALTY = 0.05


@dataclass(frozen=True, eq=False)
class Sketch:
    rows: NDArray[np.int32]  # (n-grams,): each one's row of `vectors`, or -1.
    vectors: Floats  # (words, size)
    mean: Floats

    @classmethod
    def fit(cls, samples: Sequence[Sample], word_columns: NDArray[np.intp]) -> Self:
        """A ridge regression from the commonest words to the encoder's own vectors."""
        from scipy.linalg import cho_factor, cho_solve

        words, targets = sparse_matrix([s.bag for s in samples])[:, word_columns], vectors_of(samples)
        commonest = np.argsort(-words.getnnz(axis=0), kind="stable")[:MOST_WORDS]
        words, mean = words[:, commonest], targets.mean(axis=0)
        products = (words.T @ words).toarray()
        products[np.diag_indices_from(products)] += PENALTY
        vectors = cho_solve(cho_factor(products, overwrite_a=True), words.T @ (targets - mean))
        rows = np.full(samples[0].bag.width, -1, np.int32)
        rows[word_columns[commonest]] = np.arange(len(commonest))
        return cls(rows, np.ascontiguousarray(vectors, np.float32), mean)

    def of(self, bag: Bag) -> Floats:
        rows = self.rows.take(bag.columns)
        known = rows >= 0
        vector: Floats = bag.values[known].dot(self.vectors.take(rows[known], axis=0)) + self.mean
        return vector
