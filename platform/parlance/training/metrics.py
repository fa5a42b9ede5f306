"""Intent, entity, scope and calibration metrics over a list of predictions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.metrics import precision_recall_fscore_support, roc_auc_score

from parlance.bot.definition import Example, Span

CALIBRATION_BINS = 10


@dataclass(frozen=True, slots=True)
class Prediction:
    example: Example
    best: str  # The top-ranked intent, whatever the scope score.
    confidence: float
    scope_score: float
    answered: bool  # The scope score reached the threshold.
    entities: tuple[Span, ...] = ()

    @property
    def in_scope(self) -> bool:
        return self.example.intent is not None

    @property
    def ranked_right(self) -> bool:
        return self.best == self.example.intent

    @property
    def right(self) -> bool:
        return self.ranked_right if self.answered else not self.in_scope


@dataclass(frozen=True, slots=True)
class ClassScores:
    precision: float
    recall: float
    f1: float
    support: int


@dataclass(frozen=True, slots=True)
class Confusion:
    expected: str
    found: str
    count: int
    text: str  # One of the texts.


@dataclass(frozen=True, slots=True)
class ScopePoint:
    threshold: float
    coverage: float | None  # In-scope texts that are answered.
    out_of_scope_recall: float | None
    wrong_answer_rate: float | None  # Answers that are wrong, counting those to out-of-scope texts.
    all_rows_right: float


@dataclass(frozen=True, slots=True)
class CalibrationBin:
    confidence: float
    accuracy: float
    count: int


def share(flags: Sequence[bool]) -> float | None:
    return sum(flags) / len(flags) if flags else None


def intent_quality(in_scope: Sequence[Prediction]) -> dict[str, ClassScores]:
    """Score each labelled intent by the top-ranked prediction, ignoring the scope threshold."""
    if not in_scope:
        return {}
    numbers = {name: n for n, name in enumerate(sorted({str(o.example.intent) for o in in_scope}))}
    expected = [numbers[str(o.example.intent)] for o in in_scope]
    found = [numbers.get(o.best, -1) for o in in_scope]
    columns = precision_recall_fscore_support(expected, found, labels=list(numbers.values()), zero_division=0)
    return {
        name: ClassScores(float(precision), float(recall), float(f1), int(support))
        for name, precision, recall, f1, support in zip(numbers, *columns, strict=True)
    }


def confusions(in_scope: Sequence[Prediction]) -> list[Confusion]:
    texts: dict[tuple[str, str], list[str]] = {}
    for prediction in in_scope:
        if not prediction.ranked_right:
            texts.setdefault((str(prediction.example.intent), prediction.best), []).append(
                prediction.example.text
            )
    found = [Confusion(*pair, len(own), own[0]) for pair, own in texts.items()]
    return sorted(found, key=lambda confusion: (-confusion.count, confusion.expected, confusion.found))


def entity_quality(in_scope: Sequence[Prediction]) -> tuple[ClassScores | None, dict[str, ClassScores]]:
    """Overall and by entity. A span is right only with its exact offsets and name."""
    expected = Counter(span.entity for o in in_scope for span in o.example.entities)
    if not expected:
        return None, {}
    found = Counter(span.entity for o in in_scope for span in o.entities)
    right = Counter(span.entity for o in in_scope for span in o.entities if span in o.example.entities)

    def quality(right: int, found: int, expected: int) -> ClassScores:
        return ClassScores(
            right / (found or 1), right / (expected or 1), 2 * right / (found + expected), expected
        )

    each = {name: quality(right[name], found[name], expected[name]) for name in sorted(expected | found)}
    return quality(right.total(), found.total(), expected.total()), each


def scope_auroc(predictions: Sequence[Prediction]) -> float | None:
    in_scope = [prediction.in_scope for prediction in predictions]
    if len(set(in_scope)) < 2:
        return None
    return float(roc_auc_score(in_scope, [prediction.scope_score for prediction in predictions]))


def scope_point(predictions: Sequence[Prediction], threshold: float) -> ScopePoint:
    judged = [(prediction, prediction.scope_score >= threshold) for prediction in predictions]
    return ScopePoint(
        threshold,
        coverage=share([answered for o, answered in judged if o.in_scope]),
        out_of_scope_recall=share([not answered for o, answered in judged if not o.in_scope]),
        wrong_answer_rate=share([not o.ranked_right for o, answered in judged if answered]),
        all_rows_right=sum(o.ranked_right if answered else not o.in_scope for o, answered in judged)
        / len(judged),
    )


def calibration_bins(in_scope: Sequence[Prediction]) -> list[CalibrationBin]:
    confidences = np.array([prediction.confidence for prediction in in_scope])
    right = np.array([prediction.ranked_right for prediction in in_scope])
    bins = np.minimum((confidences * CALIBRATION_BINS).astype(int), CALIBRATION_BINS - 1)
    return [
        CalibrationBin(float(confidences[own].mean()), float(right[own].mean()), int(own.sum()))
        for own in (bins == number for number in np.unique(bins))
    ]


def calibration_error(bins: Sequence[CalibrationBin]) -> float | None:
    """Return the expected calibration error (ECE)."""
    total = sum(each.count for each in bins)
    return sum(abs(each.confidence - each.accuracy) * each.count for each in bins) / total if total else None
