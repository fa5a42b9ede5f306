"""Fits the weights that turn votes into probabilities.

Each fit is a regression with a prior around the usual weights, so a bot with few held-out rows keeps them
and a bot with many gets its own.
"""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_softmax

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.sample import Labels
from parlance.nlu.intents.votes import USUAL, weighed

Doubles = NDArray[np.float64]

VOTE_SPREAD = 0.3  # The prior's standard deviation, as a share of the usual weight.
EVIDENCE_SPREAD = 0.3
BIAS_SPREAD = 0.3
RIVALS = 100  # Of each row's true intent. Those further down have no chance to speak of.


def fit_vote_weights(scores: Mapping[str, Floats], labels: Labels) -> dict[str, float]:
    usual = np.array([USUAL.vote_weights[voter] for voter in scores])
    totals = weighed(scores, USUAL.vote_weights)
    totals[np.arange(len(labels)), labels] = np.inf
    kept = np.argsort(-totals, axis=1)[:, : 1 + RIVALS]  # The true intent is the first.
    stacked = np.stack([np.take_along_axis(own, kept, axis=1) for own in scores.values()], axis=-1) * usual

    def loss(factors: Doubles) -> tuple[float, Doubles]:
        logs = log_softmax(stacked @ factors, axis=1)
        errors = np.exp(logs)
        errors[:, 0] -= 1
        return -logs[:, 0].sum(), np.tensordot(errors, stacked, 2)

    factors = _most_probable(loss, np.full(len(usual), VOTE_SPREAD))
    return dict(zip(scores, (factors * usual).tolist(), strict=True))


def fit_scope(
    evidence: Mapping[str, Floats], right: NDArray[np.bool_], counts: Doubles
) -> tuple[dict[str, float], float]:
    """Return the evidence's weights and the bias, for the log odds that an answer is right."""
    usual = np.array([*(USUAL.evidence_weights[kind] for kind in evidence), USUAL.scope_bias])
    columns = np.column_stack([*evidence.values(), np.ones(len(right))]) * usual

    def loss(factors: Doubles) -> tuple[float, Doubles]:
        log_odds = columns @ factors
        losses = np.logaddexp(0, np.where(right, -log_odds, log_odds))
        return counts @ losses, (counts * (expit(log_odds) - right)) @ columns

    spreads = np.array([*[EVIDENCE_SPREAD] * len(evidence), BIAS_SPREAD])
    *weights, bias = (_most_probable(loss, spreads) * usual).tolist()
    return dict(zip(evidence, weights, strict=True)), bias


def _most_probable(loss: Callable[[Doubles], tuple[float, Doubles]], spreads: Doubles) -> Doubles:
    """Find the factors, none of them negative, by which the usual weights are best multiplied."""

    def with_prior(factors: Doubles) -> tuple[float, Doubles]:
        value, gradient = loss(factors)
        distances = (factors - 1) / spreads
        return value + float(distances @ distances) / 2, gradient + distances / spreads

    start = np.ones(len(spreads))
    factors: Doubles = minimize(with_prior, start, jac=True, bounds=[(0.05, None)] * len(start)).x
    return factors
