"""Splits the training set into folds, and refits the heads without each to get out-of-fold predictions."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from parlance.bundle.recipe import Recipe
from parlance.nlu.intents.early_exit import StaticEmbedding
from parlance.nlu.intents.heads import IntentHeads
from parlance.nlu.intents.sample import OUT_OF_SCOPE
from parlance.training.training_set import FOLDS, TrainingSet

Rows = NDArray[np.intp]

# Each split costs a fit, so no more are made once this many in-scope rows are held out.
ENOUGH_EXAMPLES = 1000
ENOUGH_UNSEEN_ROWS = 500
MAX_INTENT_SPLITS = 3
MAX_CALIBRATION_ROWS = 6000


def example_splits(training_set: TrainingSet) -> list[Rows]:
    """Return folds of examples to hold out: none if no intent has two differently worded examples."""
    folds = [np.flatnonzero(training_set.folds == fold) for fold in range(FOLDS)]
    return _until(ENOUGH_EXAMPLES, [rows for rows in folds if len(rows)], training_set)


def intent_splits(training_set: TrainingSet, recipe: Recipe) -> list[Rows]:
    """Return groups of whole intents to hold out. They simulate requests that the bot does not cover."""
    count = len(training_set.intents)
    if count <= (1 if recipe.intents.neighbours else 2):
        return []  # Only one class would remain. An MLP alone has no out-of-scope class.
    order = Random(recipe.seed).sample(range(count), count)
    size = math.ceil(count / FOLDS)
    groups = [order[start : start + size] for start in range(0, count, size)][:MAX_INTENT_SPLITS]
    return _until(
        ENOUGH_UNSEEN_ROWS,
        [np.flatnonzero(np.isin(training_set.labels, group)) for group in groups],
        training_set,
    )


def subsampled(rows: Rows) -> Rows:
    """Subsample a split's rows for calibration, as each costs a score for every intent."""
    return rows[:: math.ceil(len(rows) / MAX_CALIBRATION_ROWS)]


def heads_without(rows: Rows, training_set: TrainingSet, recipe: Recipe) -> IntentHeads:
    kept = _others(rows, training_set)
    labels = training_set.labels[kept]
    inside = labels != OUT_OF_SCOPE
    labels[inside] = np.unique(labels[inside], return_inverse=True)[1]  # Renumber without gaps.
    return IntentHeads.fit(training_set.samples_at(kept), labels, recipe.intents, recipe.seed)


def embedding_without(rows: Rows, training_set: TrainingSet) -> StaticEmbedding:
    return StaticEmbedding.fit(
        training_set.samples_at(_others(rows, training_set)), training_set.ngrams.word_columns
    )


def _others(rows: Rows, training_set: TrainingSet) -> Rows:
    return np.setdiff1d(np.arange(len(training_set.labels)), rows)


def _until(enough: int, splits: Sequence[Rows], training_set: TrainingSet) -> list[Rows]:
    held = np.cumsum([(training_set.labels[rows] != OUT_OF_SCOPE).sum() for rows in splits])
    return list(splits[: int(np.searchsorted(held, enough)) + 1]) if held.any() else []
