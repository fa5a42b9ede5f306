"""Fits the early exit, and finds the threshold from which it agrees with the whole ensemble."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, logit
from sklearn.metrics import roc_auc_score

from parlance.bot.definition import BotDefinition
from parlance.nlu.intents.early_exit import EarlyExit, EarlyExitFeatures, StaticEmbedding
from parlance.nlu.intents.ensemble import Calibration, concatenated
from parlance.nlu.intents.sample import OUT_OF_SCOPE
from parlance.training.calibration import HeldOut
from parlance.training.training_set import TrainingSet

# The most that the early exit may lose on held-out rows. The counts include one more error than was seen, so
# a bot with too few rows to show that the exit is safe gets none.
INTENTS_CHANGED = 0.004  # Of the in-scope rows.
REFUSALS_LOST = 0.005  # Of the out-of-scope rows.
AUROC_LOST = 0.003
MIN_LOG_ODDS = 2.0  # A scope score of 0.88. Too few intents are held out to justify a lower threshold.
MIN_ROWS = 100  # The fewest rows on which the regression is fitted.
# The thresholds tried, as quantiles of the held-out log odds. They start high because held-out intents are
# easier to refuse than real questions close to a bot's own: on such questions, starting at 0.7 or lower costs
# scope AUROC that the limits above do not detect.
THRESHOLD_QUANTILES = np.arange(0.8, 0.9, 0.02)


def fit_early_exit(
    exit_features: Sequence[EarlyExitFeatures | None],
    held_out: HeldOut,
    calibration: Calibration,
    training_set: TrainingSet,
    definition: BotDefinition,
) -> EarlyExit | None:
    """Return None if no threshold is safe. The features cover `held_out.rows`, then the unseen intents."""
    seen = {row: each for row, each in enumerate(exit_features) if each}
    if len(seen) < MIN_ROWS:
        return None
    scores = calibration.scope_scores(
        concatenated([v.evidence for v in (held_out.votes, *held_out.unseen_intents)])
    )
    log_odds, rows = logit(scores.clip(1e-6, 1 - 1e-6)), np.array([*seen])
    evidence = np.array([each.evidence for each in seen.values()])
    weights, guessed = np.linalg.lstsq(evidence, log_odds[rows])[0], np.full(len(scores), -np.inf)
    guessed[rows] = evidence @ weights

    confidences = calibration.confidences(held_out.votes.scores)
    inside, changed = np.zeros((2, len(scores)), bool)
    inside[: len(confidences)] = training_set.labels[held_out.rows] != OUT_OF_SCOPE
    changed[rows] = [inside[n] and seen[n].margins.argmax() != confidences[n].argmax() for n in seen]
    refused = ~inside & (scores < calibration.threshold)
    least_auroc = roc_auc_score(inside, log_odds) - AUROC_LOST

    def is_safe(least: float) -> bool:
        taken = guessed >= least
        return bool(
            (changed & taken).sum() + 1 <= INTENTS_CHANGED * inside.sum()
            and (refused & taken).sum() + 1 <= REFUSALS_LOST * (~inside).sum()
            and roc_auc_score(inside, np.where(taken, guessed, log_odds)) >= least_auroc
        )

    least = next(
        filter(is_safe, np.quantile(guessed[rows], THRESHOLD_QUANTILES).clip(MIN_LOG_ODDS).tolist()), np.inf
    )
    if not len(taken := np.flatnonzero(inside & (guessed >= least))):
        return None
    margins, wanted = np.array([seen[row].margins for row in taken.tolist()]), confidences[taken]
    sharpness = minimize_scalar(
        lambda k: -(wanted * log_softmax(k * margins, axis=1)).sum(), bounds=(1, 20)
    ).x
    embedding = StaticEmbedding.fit(training_set.samples, training_set.ngrams.word_columns)
    return EarlyExit(
        embedding, weights.tolist(), least, float(sharpness), _barred(calibration, training_set, definition)
    )


def _barred(calibration: Calibration, training_set: TrainingSet, definition: BotDefinition) -> list[int]:
    """List the intents that must always go through the encoder.

    A task has side effects, the tagger needs the encoding anyway, and an intent with no held-out example is
    untested.
    """
    names = {
        *(name for name, intent in definition.intents.items() if intent.task),
        *(example.intent for example in definition.examples if example.entities),
        *calibration.untried,
    }
    return [number for number, name in enumerate(training_set.intents) if name in names]
