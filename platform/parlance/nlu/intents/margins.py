"""A linear SVM over n-grams, one class against the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.ngrams import Bag, sparse_matrix
from parlance.nlu.intents.sample import Labels
from parlance.nlu.intents.settings import MarginSettings


@dataclass(frozen=True, eq=False)
class Margins:
    # (n-grams, classes), in steps. NumPy widens these five times as fast as it does half floats.
    weights: NDArray[np.int16]
    bias: Floats
    step: Floats  # (classes,)

    @classmethod
    def fit(cls, bags: Sequence[Bag], classes: Labels, settings: MarginSettings, seed: int) -> Self:
        model = fitted_svm(sparse_matrix(bags), classes, settings, seed)
        weights, bias = model.coef_.T, model.intercept_
        if len(bias) == 1:  # Two classes give one margin.
            weights, bias = np.hstack([-weights, weights]), np.hstack([-bias, bias])
        step = np.abs(weights).max(axis=0).clip(1) / np.iinfo(np.int16).max
        steps = np.rint(weights / step).astype(np.int16, order="C")
        return cls(steps, bias.astype(np.float32), step.astype(np.float32))

    def of(self, bag: Bag) -> Floats:
        margins: Floats = bag.times(self.weights) * self.step + self.bias
        return margins


def fitted_svm(matrix: Any, classes: NDArray[Any], settings: MarginSettings, seed: int) -> Any:
    from sklearn.svm import LinearSVC

    return LinearSVC(C=settings.cost, dual=True, tol=0.1, max_iter=100, random_state=seed).fit(
        matrix, classes
    )
