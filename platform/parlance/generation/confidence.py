"""Fits the thresholds below which the generator falls back, since an approved reply may still not fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

import numpy as np

from parlance.generation.candidates import ReplyCandidate
from parlance.generation.neighbours import NearestPairs
from parlance.generation.similarity import ReplySimilarity

FITS = 0.6  # A reply counts as right if its similarity to the reference reaches this.
MISFIT_COST = 2  # Giving a wrong reply costs this many times as much as withholding a right one.
ENOUGH = 25  # With fewer observations, a threshold is shrunk towards its default.
DEFAULT_CONFIDENCE = 0.5  # Better than even.
DEFAULT_CLOSENESS = 0.5  # About a loose paraphrase.
OUTLIERS = 0.02  # The quantile of nearest-query cosines that becomes the closeness threshold.
CHANCE_SAMPLES = 8  # How many other pairs' replies estimate a reply's similarity by chance.
SIGNIFICANT = 2.5  # In standard errors.


@dataclass(frozen=True, slots=True)
class HeldOutReply:
    """A reply to a held-out pair, from a model and neighbours that never saw the pair."""

    candidate: ReplyCandidate
    agreement: float  # Its similarity to the reference reply.
    chance: float  # Its mean similarity to other pairs' replies.


def score_held_out(
    candidates: Sequence[ReplyCandidate], replies: Sequence[str], agreement: ReplySimilarity
) -> list[HeldOutReply]:
    """Score each candidate against its reference in `replies`, and against a few of the other references."""
    scored = []
    for row, candidate in enumerate(candidates):
        own, *others = agreement.against(
            candidate.text, [*replies[row:], *replies[:row]][: 1 + CHANCE_SAMPLES]
        )
        scored.append(HeldOutReply(candidate, own, fmean(others or [0])))
    return scored


@dataclass(frozen=True, slots=True)
class Thresholds:
    """The least values of a `ReplyCandidate`'s scores. The field names are stored keys."""

    sureness: float  # For `ReplyCandidate.confidence`.
    closeness: float
    agreement: float = 0.0  # With the neighbours' replies.

    @classmethod
    def fit(
        cls,
        scored: Sequence[HeldOutReply],
        neighbours: NearestPairs,
        agreement: ReplySimilarity,
        min_answered: float,
    ) -> Self:
        spoken = [each for each in scored if each.candidate.text]
        sureness, closeness = _fit_confidence(spoken, min_answered), _fit_closeness(neighbours, agreement)
        return cls(sureness, closeness, _fit_agreement(spoken))

    def passes(self, candidate: ReplyCandidate) -> bool:
        sure = candidate.confidence >= self.sureness and candidate.closeness >= self.closeness
        return sure and candidate.agreement >= self.agreement and any(map(str.isalpha, candidate.text))


def _fit_confidence(scored: Sequence[HeldOutReply], min_answered: float) -> float:
    """Choose the confidence threshold with the lowest cost of wrong replies given and right ones withheld.

    Where many wordings suit one query, as in transcripts, hardly any reply matches its reference.
    `min_answered` keeps such a generator from refusing everything.
    """
    ranked = sorted((each.candidate.confidence, each.agreement) for each in scored)
    if not ranked:
        return DEFAULT_CONFIDENCE
    refusable = ranked[: int((1 - min_answered) * (len(ranked) - 1))]
    gains = np.cumsum([0, *(-1 if agreement >= FITS else MISFIT_COST for _, agreement in refusable)])
    # If no held-out reply needs refusing, the threshold is no higher than the default.
    fitted = ranked[refused][0] if (refused := int(gains.argmax())) else min(ranked[0][0], DEFAULT_CONFIDENCE)
    return _shrink(fitted, len(ranked), DEFAULT_CONFIDENCE)


def _fit_agreement(scored: Sequence[HeldOutReply]) -> float:
    """Require agreement with the neighbours, unless the model's replies beat chance significantly."""
    gains = np.array([each.agreement - each.chance for each in scored])
    if not scored or gains.mean() > SIGNIFICANT * gains.std() / len(scored) ** 0.5:
        return 0.0
    return _shrink(FITS, len(scored), 0.0)


def _fit_closeness(neighbours: NearestPairs, agreement: ReplySimilarity) -> float:
    """Find how far a query can lie from its nearest other query and still share that one's reply."""
    shared = [
        cosine
        for reply, other, cosine in neighbours.left_out()
        if agreement.against(reply, [other])[0] >= FITS
    ]
    fitted = float(np.quantile(shared, OUTLIERS)) if shared else DEFAULT_CLOSENESS
    return _shrink(min(fitted, DEFAULT_CLOSENESS), len(shared), DEFAULT_CLOSENESS)


def _shrink(fitted: float, evidence: int, default: float) -> float:
    return default + min(1, evidence / ENOUGH) * (fitted - default)
