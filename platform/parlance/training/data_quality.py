"""Checks a bot's examples for conflicts, likely wrong labels, overlapping or thin intents, and duplicates."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from parlance.bot.definition import BotDefinition, Example
from parlance.bot.example_validation import DOUBT_CONFIDENCE, MIN_EXAMPLES
from parlance.bot.text_keys import likeness
from parlance.bundle.recipe import Recipe
from parlance.progress import Progress, unreported
from parlance.training.embeddings import encode_examples
from parlance.training.leave_one_out import Prediction, predict
from parlance.training.preparation import prepare
from parlance.training.training_set import build_training_set

SUSPECT_BELOW = 0.02  # Held-out confidence in an example's own intent.
OVERLAP_SHARE, OVERLAP_COUNT = 0.08, 3  # Two intents overlap if this share and number are confused.


@dataclass(frozen=True, slots=True)
class DataIssue:
    kind: Literal["action", "translation", "conflict", "wrong label", "overlap", "thin", "duplicate"]
    message: str
    intents: tuple[str | None, ...]  # None is out of scope.
    texts: tuple[str, ...] = ()


def check(
    definition: BotDefinition,
    recipe: Recipe,
    cache: Path,
    progress: Progress = unreported,
    earlier: Mapping[str, bytes] | None = None,
) -> list[DataIssue]:
    """Return the findings, most serious first, even for a draft that cannot be trained yet.

    `earlier` is as for `train`.
    """
    groups = _same_texts(definition)
    predictions = _held_out_predictions(definition, recipe, cache, progress, earlier)
    return [
        *_conflicts(groups),
        *_wrong_labels(predictions),
        *_overlaps(predictions),
        *_thin(definition, groups),
        *_duplicates(groups),
    ]


def _same_texts(definition: BotDefinition) -> list[list[Example]]:
    """Group each language's examples that differ only in case, spacing or punctuation."""
    groups = defaultdict(list)
    for example in definition.examples:
        groups[likeness(example.text), example.language].append(example)
    # A query is out of scope, so it clashes with an intent's example.
    for pair in definition.generator_pairs:
        key = likeness(pair.query), pair.language
        if any(example.intent for example in groups.get(key, ())):
            groups[key].append(Example(text=pair.query, intent=None))
    return list(groups.values())


def _conflicts(groups: Sequence[list[Example]]) -> Iterator[DataIssue]:
    for group in groups:
        if len(intents := tuple(dict.fromkeys(example.intent for example in group))) > 1:
            message = f"{group[0].text!r} is labelled {' and '.join(map(_shown, intents))}."
            yield DataIssue("conflict", message, intents, tuple(example.text for example in group))


def _duplicates(groups: Sequence[list[Example]]) -> Iterator[DataIssue]:
    for first, *others in groups:
        if others and all(other.intent == first.intent for other in others):
            message = f"{first.text!r} is in {_shown(first.intent)} {len(others) + 1} times."
            yield DataIssue(
                "duplicate", message, (first.intent,), (first.text, *(other.text for other in others))
            )


def _thin(definition: BotDefinition, groups: Sequence[list[Example]]) -> Iterator[DataIssue]:
    counts = Counter(
        intent for group in groups for intent in {e.intent for e in group if e.intent is not None}
    )
    for intent in sorted({*definition.intents, *counts}):
        if counts[intent] < MIN_EXAMPLES:
            yield DataIssue(
                "thin",
                f"{intent} has {counts[intent]} of the {MIN_EXAMPLES} different examples it should have.",
                (intent,),
            )


def _held_out_predictions(
    definition: BotDefinition,
    recipe: Recipe,
    cache: Path,
    progress: Progress,
    earlier: Mapping[str, bytes] | None,
) -> list[Prediction]:
    labelled = {example.intent for example in definition.examples} - {None}
    if len(labelled) < 2:
        return []
    definition = definition.model_copy(
        update={"intents": {name: own for name, own in definition.intents.items() if name in labelled}}
    )
    prepared = prepare(definition, recipe, cache).in_scope()
    vectors = encode_examples(prepared, progress, earlier=earlier).vectors
    return list(predict(build_training_set(prepared, vectors, definition, recipe), progress))


def _wrong_labels(predictions: Sequence[Prediction]) -> Iterator[DataIssue]:
    for prediction in sorted(predictions, key=lambda prediction: prediction.own_confidence):
        if prediction.own_confidence < SUSPECT_BELOW and prediction.confidence > DOUBT_CONFIDENCE:
            message = (
                f"{prediction.text!r} is labelled {prediction.intent}, but reads like {prediction.best}."
            )
            yield DataIssue("wrong label", message, (prediction.intent, prediction.best), (prediction.text,))


def _overlaps(predictions: Sequence[Prediction]) -> Iterator[DataIssue]:
    sizes, crossed = Counter(prediction.intent for prediction in predictions), defaultdict(list)
    for prediction in predictions:
        if prediction.best != prediction.intent:
            crossed[min(prediction.intent, prediction.best), max(prediction.intent, prediction.best)].append(
                prediction.text
            )
    for (one, other), texts in sorted(crossed.items(), key=lambda item: -len(item[1])):
        total = sizes[one] + sizes[other]
        if len(texts) >= max(OVERLAP_COUNT, OVERLAP_SHARE * total):
            message = f"{one} and {other} are taken for each other in {len(texts)} of their {total} examples."
            yield DataIssue("overlap", message, (one, other), tuple(texts))


def _shown(intent: str | None) -> str:
    return intent or "out of scope"
