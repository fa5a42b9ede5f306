"""Answers from the n-grams alone where they are sure, which spares the encoder."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.ensemble import chance, highest, softmax
from parlance.nlu.intents.heads import IntentHeads, SparseFeatures
from parlance.nlu.intents.sample import Sample, vectors_of
from parlance.nlu.intents.tfidf import SparseVector, sparse_matrix
from parlance.nlu.serialization import array_bytes

MOST_WORDS = 2500  # The fit takes the cube of this.
PENALTY = 0.05


@dataclass(frozen=True, eq=False)
class StaticEmbedding:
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

    def of(self, bag: SparseVector) -> Floats:
        rows = self.rows.take(bag.columns)
        known = rows >= 0
        vector: Floats = bag.values[known].dot(self.vectors.take(rows[known], axis=0)) + self.mean
        return vector


LEAST_LEAD = 0.4  # Of the best margin over the next. Below it, the other heads often overturn the intent.
NEAREST = 3


class EarlyExitFeatures(NamedTuple):
    margins: Floats  # (intents,)
    evidence: tuple[float, ...]  # On whether the best intent is in scope. The last is 1, for the bias.


def glance(
    look: SparseFeatures, heads: IntentHeads, sketch: StaticEmbedding, barred: Sequence[int] = ()
) -> EarlyExitFeatures | None:
    """See a text without the encoder. None unless an intent that is not `barred` clearly leads."""
    bag, margins = look
    if margins is None or heads.neighbours is None:
        return None
    best, second = highest(margins, 2)
    first, lead = margins.item(best), margins.item(best) - margins.item(second)
    if lead < LEAST_LEAD or best == len(margins) - 1 or best in barred:
        return None
    vector = sketch.of(bag)
    nearest, _ = heads.neighbours.nearest(best, vector, NEAREST)
    centre, length = float(heads.neighbours.centres[best].dot(vector)), math.sqrt(vector.dot(vector))
    return EarlyExitFeatures(margins[:-1], (first, lead, centre, nearest, length, 1))


@dataclass(frozen=True, eq=False)
class EarlyExit:
    """Fitted to give what all the heads gave together, on texts that they had not seen."""

    sketch: StaticEmbedding
    weights: Sequence[float]  # From the evidence to the log odds of being in scope.
    least: float  # The log odds from which it answers.
    sharpness: float  # From margins to the logarithms of confidences.
    barred: Sequence[int]  # The numbers of the intents that always get the encoder.

    def judge(self, look: SparseFeatures, heads: IntentHeads) -> tuple[Floats, float] | None:
        """Return a text's confidences and scope score, if they are sure."""
        seen = glance(look, heads, self.sketch, self.barred)
        if seen is None or (log_odds := sum(map(mul, self.weights, seen.evidence))) < self.least:
            return None
        return softmax(self.sharpness * seen.margins), chance(log_odds)

    def to_parts(self) -> dict[str, bytes]:
        numbers = {name: value for name, value in vars(self).items() if name != "sketch"}
        return {
            "rule.json": json.dumps(numbers).encode(),
            "sketch.safetensors": array_bytes(vars(self.sketch)),
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes]) -> Self:
        return cls(StaticEmbedding(**load(parts["sketch.safetensors"])), **json.loads(parts["rule.json"]))
