"""Refits the heads without some rows, to learn how they vote on texts that they have not seen."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from parlance.bundle.recipe import Recipe
from parlance.nlu.intents.early_exit import StaticEmbedding
from parlance.nlu.intents.heads import IntentHeads
from parlance.nlu.intents.sample import OUT_OF_SCOPE
from parlance.training.training_set import FOLDS, TrainingSet

Rows = NDArray[np.intp]

# Each trial costs a fit, so they stop once this many in-scope rows are held out.
ENOUGH_EXAMPLES = 1000
ENOUGH_STRANGERS = 500
MAX_INTENT_TRIALS = 3
MAX_VOTES = 6000


def example_trials(lessons: TrainingSet, enough: float = ENOUGH_EXAMPLES) -> list[Rows]:
    """Folds of the bot's own rows. None if no intent has two differently worded examples."""
    folds = [np.flatnonzero(lessons.folds == fold) for fold in range(FOLDS)]
    return _until(enough, [rows for rows in folds if len(rows)], lessons)


def intent_trials(lessons: TrainingSet, recipe: Recipe) -> list[Rows]:
    """Whole intents. To heads fitted without them, they are requests that the bot does not cover."""
    count = len(lessons.intents)
    if count == 2 and recipe.intents.neighbours is None:
        return []  # A lone network has no out-of-scope class, so one class would remain.
    order = Random(recipe.seed).sample(range(count), count)
    size = math.ceil(count / FOLDS)
    groups = [order[start : start + size] for start in range(0, count, size)][:MAX_INTENT_TRIALS]
    return _until(
        ENOUGH_STRANGERS, [np.flatnonzero(np.isin(lessons.labels, group)) for group in groups], lessons
    )


def thinned(rows: Rows) -> Rows:
    """Enough of a trial's rows to calibrate on. Each costs a score for every intent."""
    return rows[:: math.ceil(len(rows) / MAX_VOTES)]


def heads_without(rows: Rows, lessons: TrainingSet, recipe: Recipe) -> IntentHeads:
    kept = _others(rows, lessons)
    labels = lessons.labels[kept]
    inside = labels != OUT_OF_SCOPE
    labels[inside] = np.unique(labels[inside], return_inverse=True)[1]  # Closes the gaps of absent intents.
    return IntentHeads.fit(lessons.samples_at(kept), labels, recipe.intents, recipe.seed)


def sketch_without(rows: Rows, lessons: TrainingSet) -> StaticEmbedding:
    return StaticEmbedding.fit(lessons.samples_at(_others(rows, lessons)), lessons.ngrams.word_columns)


def _others(rows: Rows, lessons: TrainingSet) -> Rows:
    return np.setdiff1d(np.arange(len(lessons.labels)), rows)


def _until(enough: float, trials: Sequence[Rows], lessons: TrainingSet) -> list[Rows]:
    held = np.cumsum([(lessons.labels[rows] != OUT_OF_SCOPE).sum() for rows in trials])
    return list(trials[: int(np.searchsorted(held, enough)) + 1]) if held.any() else []


NEVER = -1


def assign_folds(keys: Sequence[str], labels: Sequence[Hashable], count: int, seed: int) -> NDArray[np.intp]:
    """Give each row a fold, spreading each label evenly.

    Rows with the same key share a fold, so no text is scored by a model that learnt it. A label that would
    lie in a single fold gets NEVER, so that every fold's model knows every label.
    """
    keys_of = defaultdict(list)
    for key, label in dict(zip(keys, labels, strict=True)).items():
        keys_of[label].append(key)
    chance = Random(seed)
    dealt = [key for own in keys_of.values() for key in chance.sample(own, len(own))]
    fold_of = {key: position % count for position, key in enumerate(dealt)}

    folds_of = defaultdict(set)
    for key, label in zip(keys, labels, strict=True):
        folds_of[label].add(fold_of[key])
    kept = {key for key, label in zip(keys, labels, strict=True) if len(folds_of[label]) == 1}
    return np.array([NEVER if key in kept else fold_of[key] for key in keys])
