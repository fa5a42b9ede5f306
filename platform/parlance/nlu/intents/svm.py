"""One-vs-rest linear SVMs over TF-IDF n-grams: a dense one, and a sparse one for bots with many intents."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.sample import Labels
from parlance.nlu.intents.settings import SvmSettings
from parlance.nlu.intents.tfidf import SparseVector, sparse_matrix


@dataclass(frozen=True, eq=False)
class LinearSvm:
    # (n-grams, classes), quantized to multiples of `step`. NumPy converts int16 to float32 five times as fast
    # as it converts float16.
    weights: NDArray[np.int16]
    bias: Floats
    step: Floats  # (classes,)

    @classmethod
    def fit(cls, bags: Sequence[SparseVector], classes: Labels, settings: SvmSettings, seed: int) -> Self:
        model = fitted_svm(sparse_matrix(bags), classes, settings, seed)
        weights, bias = model.coef_.T, model.intercept_
        if len(bias) == 1:  # Two classes give one margin.
            weights, bias = np.hstack([-weights, weights]), np.hstack([-bias, bias])
        step = np.abs(weights).max(axis=0).clip(1) / np.iinfo(np.int16).max
        steps = np.rint(weights / step).astype(np.int16, order="C")
        return cls(steps, bias.astype(np.float32), step.astype(np.float32))

    def decision_function(self, bag: SparseVector) -> Floats:
        margins: Floats = bag.times(self.weights) * self.step + self.bias
        return margins


def fitted_svm(matrix: Any, classes: NDArray[Any], settings: SvmSettings, seed: int) -> Any:
    from sklearn.svm import LinearSVC

    return LinearSVC(C=settings.cost, dual=True, tol=0.1, max_iter=100, random_state=seed).fit(
        matrix, classes
    )


MANY_CLASSES = 250
DISTINCTIVE_NGRAMS = (
    100  # How many of a class's most distinctive n-grams are used to find its hard negatives.
)
# Negatives per class. With only 800 hard ones, held-out accuracy drops 0.7 points.
HARD_NEGATIVES, RANDOM_NEGATIVES = 2400, 800
MIN_WEIGHT = 0.005


@dataclass(frozen=True, eq=False)
class SparseLinearSvm:
    """An SVM whose training time and size do not grow with classes times examples.

    Each class is trained against hard negatives and a random sample of the other rows. Small weights are
    pruned.
    """

    # The data, indices and indptr of an (n-grams, classes) CSR matrix.
    weights: Floats
    classes: NDArray[np.int32]
    starts: NDArray[np.int32]
    bias: Floats

    @classmethod
    def fit(cls, bags: Sequence[SparseVector], classes: Labels, settings: SvmSettings, seed: int) -> Self:
        from scipy.sparse import csr_matrix, vstack

        matrix, rng = sparse_matrix(bags), np.random.default_rng(seed)
        by_gram, weights, bias = matrix.T.tocsr(), [], []
        for number in range(classes.max() + 1):
            own = np.flatnonzero(classes == number)
            others = rng.choice(len(bags), min(RANDOM_NEGATIVES, len(bags)), replace=False)
            rows = np.unique(np.concatenate([own, _hard_negatives(matrix[own], by_gram), others]))
            model = fitted_svm(matrix[rows], classes[rows] == number, settings, seed)
            kept = np.flatnonzero(np.abs(model.coef_[0]) >= MIN_WEIGHT)
            weights.append(csr_matrix((model.coef_[0, kept], kept, [0, len(kept)]), model.coef_.shape, "f"))
            bias.append(model.intercept_[0])
        whole = vstack(weights).T.tocsr()
        return cls(whole.data, whole.indices, whole.indptr, np.array(bias, np.float32))

    @cached_property
    def _matrix(self) -> Any:
        from scipy.sparse import csr_matrix

        return csr_matrix((self.weights, self.classes, self.starts), (len(self.starts) - 1, len(self.bias)))

    def decision_function(self, bag: SparseVector) -> Floats:
        margins: Floats = bag.values @ self._matrix[bag.columns] + self.bias
        return margins


def _hard_negatives(own: Any, by_gram: Any) -> NDArray[np.intp]:
    """Find a class's hard negatives: the rows that share its most distinctive n-grams. Includes its own."""
    grams, places = np.unique(own.indices, return_inverse=True)
    totals = np.bincount(places, own.data)
    uses = by_gram.indptr[grams + 1] - by_gram.indptr[grams]
    distinctive = np.argsort(-totals / np.sqrt(uses), kind="stable")[:DISTINCTIVE_NGRAMS]
    similarity = totals[distinctive] @ by_gram[grams[distinctive]]
    return np.argpartition(-similarity, count := min(own.shape[0] + HARD_NEGATIVES, len(similarity) - 1))[
        :count
    ]
