"""Predicts each example's intent from all the other examples, without fitting a model for each.

Every intent gets a one-vs-rest kernel ridge regression, whose leave-one-out predictions have a closed form.
It is solved over the intent's own examples and those that shortlist it, so the cost follows the examples.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import cholesky, lapack
from scipy.sparse import csr_matrix, diags
from threadpoolctl import threadpool_limits

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.ensemble import softmax
from parlance.nlu.intents.sample import OUT_OF_SCOPE, Sample, vectors_of
from parlance.nlu.intents.tfidf import sparse_matrix
from parlance.progress import Progress, unreported
from parlance.training.out_of_fold import Rows
from parlance.training.training_set import NEVER, TrainingSet

# A text shortlists this many intents by the centroids of their sentence vectors, and this many by n-grams.
BY_VECTOR, BY_NGRAMS = 3, 2
MIN_SHARE = 0.05  # An n-gram counts towards the centroids of the intents that have this share of its weight.
BATCH_SIZE = 1000  # Rows per batch, which bounds the (rows, intents) matrices.

NGRAM_WEIGHT = 0.25  # In the kernel. The sentence vectors have the rest.
RIDGE = 0.2
NEAREST = 3
# Turn the regression's output, and the mean kernel value of the nearest examples, into log odds.
REGRESSION_WEIGHT, NEAREST_WEIGHT = 5.5, 14

MAX_BLOCK = 1000  # Rows per regression, whose cost is cubic.
CONTEXT = 100  # Each block of a divided intent also gets this many of its examples, and of its rivals'.
COMMON_IN_BLOCK = 12  # An n-gram that more rows have is multiplied faster as a dense column.


class Prediction(NamedTuple):
    text: str
    intent: str
    own_confidence: float
    best: str
    confidence: float


def predict(training_set: TrainingSet, progress: Progress = unreported) -> Iterator[Prediction]:
    """Yield one for each example whose intent has another wording. A wording's rows are left out together."""
    rows = np.flatnonzero(training_set.labels != OUT_OF_SCOPE)
    numbers: dict[str, int] = {}
    messages = (training_set.messages[row] for row in rows.tolist())
    wordings = np.array([numbers.setdefault(message.wording, len(numbers)) for message in messages])
    firsts, labels = rows[np.unique(wordings, return_index=True)[1]], training_set.labels[rows]
    targets = csr_matrix((np.ones(len(rows), bool), (wordings, labels)))
    with threadpool_limits(1, "blas"):
        scores = _scores(_Features.of(training_set.samples_at(firsts)), targets, progress)
    for row, wording, label in zip(rows.tolist(), wordings.tolist(), labels.tolist(), strict=True):
        if training_set.folds[row] != NEVER:
            span = slice(scores.indptr[wording], scores.indptr[wording + 1])
            found = dict(zip(scores.indices[span].tolist(), softmax(scores.data[span]).tolist(), strict=True))
            best, names = max(found, key=found.__getitem__), training_set.intents
            yield Prediction(
                training_set.examples[row].text, names[label], found[label], names[best], found[best]
            )


@dataclass(frozen=True, eq=False)
class _Features:
    """A row of unit length for each wording."""

    ngrams: Any  # A CSR matrix.
    vectors: Floats | None  # Centred, so that what all of a bot's texts share makes none of them alike.

    @classmethod
    def of(cls, samples: list[Sample]) -> Self:
        ngrams = _unit_rows(sparse_matrix([sample.bag for sample in samples]))
        if samples[0].vector is None:
            return cls(ngrams, None)
        vectors = vectors_of(samples)
        vectors -= vectors.mean(axis=0)
        return cls(ngrams, _unit_rows(vectors))

    def kernel(self, rows: Rows) -> Floats:
        """Return the (rows, rows) similarities, each from 0 to 1."""
        of_ngrams = _gram_matrix(self.ngrams[rows])
        if self.vectors is None:
            return of_ngrams
        vectors = self.vectors[rows]
        mixed: Floats = NGRAM_WEIGHT * of_ngrams + (1 - NGRAM_WEIGHT) * np.exp(vectors @ vectors.T - 1)
        return mixed

    def blocks(self, rows: Rows) -> list[Rows]:
        """Halve the rows along their first principal component, until each block is small enough."""
        if len(rows) <= MAX_BLOCK:
            return [rows]
        matrix = (self.ngrams if self.vectors is None else self.vectors)[rows]
        position = np.random.default_rng(0).standard_normal(len(rows), np.float32)
        for _ in range(5):  # Power iteration.
            position = matrix @ (matrix.T @ (position - position.mean()))
            position /= np.abs(position).max() or 1
        return [block for half in np.array_split(rows[position.argsort()], 2) for block in self.blocks(half)]


def _scores(features: _Features, targets: Any, progress: Progress) -> Any:
    """Return a (wordings, intents) CSR matrix, with log odds for a wording's own and shortlisted intents."""
    # An entry is 1 if it is only shortlisted, and more if the wording has that label.
    scores = (_shortlists(features, targets) + 2 * targets).astype(np.float32).tocsc()
    is_own, count = np.zeros(targets.shape[0], bool), targets.shape[1]
    found = np.zeros(len(is_own), np.float32)
    for intent in range(count):
        span = slice(scores.indptr[intent], scores.indptr[intent + 1])
        rows = scores.indices[span]
        is_own[rows] = scores.data[span] > 1
        context = np.concatenate([_spread(rows[is_own[rows]]), _spread(rows[~is_own[rows]])])
        for block in features.blocks(rows):
            solved = np.concatenate([block, np.setdiff1d(context, block)])
            found[block] = _log_odds(features.kernel(solved), is_own[solved])[: len(block)]
        scores.data[span] = found[rows]
        progress("Checking labels", intent + 1, count)
    return scores.tocsr()


def _log_odds(kernel: Floats, is_own: NDArray[np.bool_]) -> Floats:
    """Score each row for one intent, as if that row were not there. The kernel is overwritten."""
    to_own = kernel[:, is_own]
    to_own[is_own, np.arange(to_own.shape[1])] = 0
    nearest = np.sort(to_own)[:, -NEAREST:].mean(axis=1)
    # With G the inverse of the ridged kernel, a row's leave-one-out residual is (G y) / diag(G).
    kernel[np.diag_indices_from(kernel)] += RIDGE
    factor = cholesky(kernel.T, lower=True, overwrite_a=True, check_finite=False)
    inverse, target = lapack.strtri(factor, lower=True, overwrite_c=True)[0], is_own.astype(np.float32)
    residuals = inverse.T @ (inverse @ target) / np.einsum("ij,ij->j", inverse, inverse)
    log_odds: Floats = REGRESSION_WEIGHT * (target - residuals) + NEAREST_WEIGHT * nearest
    return log_odds


def _shortlists(features: _Features, targets: Any) -> Any:
    """Return a (wordings, intents) matrix that marks the intents with the nearest centroids."""
    members = targets.T.astype(np.float32).tocsr()
    totals = members @ features.ngrams
    totals.data *= totals.data >= MIN_SHARE * np.bincount(totals.indices, totals.data)[totals.indices]
    totals.eliminate_zeros()
    of_ngrams = _unit_rows(totals).T.tocsr()
    if features.vectors is None:
        chosen = _most_similar(features.ngrams, of_ngrams, BY_VECTOR + BY_NGRAMS)
    else:
        by_vector = _most_similar(features.vectors, _unit_rows(members @ features.vectors).T, BY_VECTOR)
        chosen = np.hstack([by_vector, _most_similar(features.ngrams, of_ngrams, BY_NGRAMS)])
    rows = np.arange(len(chosen)).repeat(chosen.shape[1])
    return csr_matrix((np.ones(chosen.size, bool), (rows, chosen.ravel())), targets.shape)


def _most_similar(matrix: Any, centroids: Any, count: int) -> Rows:
    """Return (rows, count) numbers of centroids. Where there are too few, the first is repeated."""
    chosen = np.empty((matrix.shape[0], count), np.intp)
    for start in range(0, len(chosen), BATCH_SIZE):
        product = matrix[start : start + BATCH_SIZE] @ centroids
        cosines = product if isinstance(product, np.ndarray) else product.toarray()
        for place in range(count):
            chosen[start : start + BATCH_SIZE, place] = best = cosines.argmax(axis=1)
            cosines[np.arange(len(best)), best] = -np.inf
    return chosen


def _gram_matrix(matrix: Any) -> Floats:
    # Renumbering the columns keeps the cost apart from the size of the bot's vocabulary.
    _, columns, uses = np.unique(matrix.indices, return_inverse=True, return_counts=True)
    narrow = csr_matrix((matrix.data, columns, matrix.indptr), (matrix.shape[0], len(uses))).tocsc()
    common, rare = narrow[:, uses > COMMON_IN_BLOCK].toarray(), narrow[:, uses <= COMMON_IN_BLOCK]
    products: Floats = common @ common.T + (rare @ rare.T).toarray()
    return products


def _unit_rows(matrix: Any) -> Any:
    """For a dense or a sparse matrix. A row of zeros stays so."""
    squares = np.vecdot(matrix, matrix) if isinstance(matrix, np.ndarray) else matrix.power(2).sum(axis=1)
    return diags(np.asarray(squares).ravel().clip(1e-12) ** -0.5) @ matrix


def _spread(rows: Rows) -> Rows:
    return rows[:: math.ceil(len(rows) / CONTEXT) or 1]
