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
ENOUGH_STRANGERS = 500
MAX_INTENT_TRIALS = 3
MAX_VOTES = 6000


def example_trials(lessons: TrainingSet, enough: float = ENOUGH_EXAMPLES) -> list[Rows]:
    """Return folds of examples to hold out: none if no intent has two differently worded examples."""
    folds = [np.flatnonzero(lessons.folds == fold) for fold in range(FOLDS)]
    return _until(enough, [rows for rows in folds if len(rows)], lessons)


def intent_trials(lessons: TrainingSet, recipe: Recipe) -> list[Rows]:
    """Return groups of whole intents to hold out. They simulate requests that the bot does not cover."""
    count = len(lessons.intents)
    if count == 2 and recipe.intents.neighbours is None:
        return []  # An MLP alone has no out-of-scope class, so only one class would remain.
    order = Random(recipe.seed).sample(range(count), count)
    size = math.ceil(count / FOLDS)
    groups = [order[start : start + size] for start in range(0, count, size)][:MAX_INTENT_TRIALS]
    return _until(
        ENOUGH_STRANGERS, [np.flatnonzero(np.isin(lessons.labels, group)) for group in groups], lessons
    )


def thinned(rows: Rows) -> Rows:
    """Subsample a split's rows for calibration, as each costs a score for every intent."""
    return rows[:: math.ceil(len(rows) / MAX_VOTES)]


def heads_without(rows: Rows, lessons: TrainingSet, recipe: Recipe) -> IntentHeads:
    kept = _others(rows, lessons)
    labels = lessons.labels[kept]
    inside = labels != OUT_OF_SCOPE
    labels[inside] = np.unique(labels[inside], return_inverse=True)[1]  # Renumber without gaps.
    return IntentHeads.fit(lessons.samples_at(kept), labels, recipe.intents, recipe.seed)


def sketch_without(rows: Rows, lessons: TrainingSet) -> StaticEmbedding:
    return StaticEmbedding.fit(lessons.samples_at(_others(rows, lessons)), lessons.ngrams.word_columns)


def _others(rows: Rows, lessons: TrainingSet) -> Rows:
    return np.setdiff1d(np.arange(len(lessons.labels)), rows)


def _until(enough: float, trials: Sequence[Rows], lessons: TrainingSet) -> list[Rows]:
    held = np.cumsum([(lessons.labels[rows] != OUT_OF_SCOPE).sum() for rows in trials])
    return list(trials[: int(np.searchsorted(held, enough)) + 1]) if held.any() else []
