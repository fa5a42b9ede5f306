"""A tanh multi-layer perceptron, fitted by scikit-learn and run in NumPy."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.sample import Labels, Sample, vectors_of
from parlance.nlu.intents.settings import MlpSettings
from parlance.nlu.intents.tfidf import sparse_matrix

BATCH = 200
ENOUGH_STEPS = 1000  # Over sentence vectors, a very large corpus needs fewer passes.
# Scales the unit input vectors up to suit the initial weights, so that training takes fewer epochs.
INPUT_GAIN = 5
# The most rows times classes in one call, as scikit-learn makes a dense matrix of targets.
MAX_TARGETS = 20_000_000


@dataclass(frozen=True, eq=False)
class Mlp:
    first: Floats  # (inputs, hidden)
    first_bias: Floats
    second: Floats  # (hidden, classes)
    second_bias: Floats

    @classmethod
    def fit(cls, samples: Sequence[Sample], labels: Labels, settings: MlpSettings, seed: int) -> Self:
        steps_per_epoch = math.ceil(len(labels) / BATCH)
        epochs = max(settings.iterations, math.ceil(settings.steps / steps_per_epoch))
        if settings.input == "ngrams":
            return cls(*_layers(sparse_matrix([s.bag for s in samples]), labels, epochs, settings, seed))
        epochs = min(epochs, math.ceil(max(ENOUGH_STEPS, settings.steps) / steps_per_epoch))
        vectors = vectors_of(samples)
        mean = vectors.mean(axis=0)
        first, first_bias, *rest = _layers((vectors - mean) * INPUT_GAIN, labels, epochs, settings, seed)
        return cls(INPUT_GAIN * first, first_bias - INPUT_GAIN * mean @ first, *rest)

    def log_probabilities(self, samples: Sequence[Sample], settings: MlpSettings) -> Floats:
        """Map texts to (texts, classes)."""
        if settings.input == "encoder":
            hidden = vectors_of(samples) @ self.first
        else:
            hidden = np.stack([sample.bag.times(self.first) for sample in samples])
        return log_softmax(np.tanh(hidden + self.first_bias) @ self.second + self.second_bias)


def _layers(
    inputs: Any, labels: Labels, epochs: int, settings: MlpSettings, seed: int
) -> tuple[Floats, Floats, Floats, Floats]:
    """Return each layer's weights and bias."""
    from sklearn.neural_network import MLPClassifier

    classes = np.unique(labels)
    # Over n-grams, training runs until the loss converges, which `partial_fit` cannot detect.
    pieces = 1 if settings.input == "ngrams" else math.ceil(len(labels) * len(classes) / MAX_TARGETS)
    most_rows = math.ceil(len(labels) / pieces)
    model = MLPClassifier(
        (settings.hidden,),
        activation="tanh",
        alpha=settings.penalty,
        batch_size=math.ceil(most_rows / math.ceil(most_rows / BATCH)),  # Batches of equal size.
        learning_rate_init=settings.learning_rate,
        max_iter=epochs,
        random_state=seed,
    )
    if pieces == 1:
        model.fit(inputs, labels)
    else:
        rng = np.random.default_rng(seed)
        for _ in range(epochs):
            for rows in np.array_split(rng.permutation(len(labels)), pieces):
                model.partial_fit(inputs[rows], labels[rows], classes=classes)
    (first, second), (first_bias, second_bias) = model.coefs_, model.intercepts_
    if second.shape[1] == 1:  # Two classes give one logistic output.
        second, second_bias = np.hstack([-second, second]) / 2, np.hstack([-second_bias, second_bias]) / 2
    return first, first_bias, second, second_bias


def log_softmax(scores: Floats) -> Floats:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    result: Floats = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return result
