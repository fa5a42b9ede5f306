"""When a reply is sure enough to give. Approved is not the same as apt."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Self

import numpy as np

from parlance.generation.agreement import Agreement
from parlance.generation.candidates import ReplyCandidate
from parlance.generation.neighbours import NearestPairs

FITS = 0.6  # A reply fits a pair if it agrees this far with the pair's own.
MISFIT_COST = 2  # Giving a reply that does not fit is this much worse than holding back one that does.
ENOUGH = 25  # With less evidence than this, a threshold leans towards its default value.
CAUTIOUS_SURENESS = 0.5  # Better than even.
CAUTIOUS_CLOSENESS = 0.5  # About a loose paraphrase.
OUTLIERS = 0.02
STRANGERS = 8  # Other pairs that a trial's reply is compared with, to see how well it agrees by chance.
SIGNIFICANT = 2.5  # In standard errors.


@dataclass(frozen=True, slots=True)
class HeldOutReply:
    """A held-out pair, answered by a decoder and neighbours that never saw it."""

    candidate: ReplyCandidate
    agreement: float  # With the pair's own reply.
    chance: float  # With other pairs' replies.


def mark(
    candidates: Sequence[ReplyCandidate], replies: Sequence[str], agreement: Agreement
) -> list[HeldOutReply]:
    """`replies` are the held-out pairs' own, in no particular order."""
    trials = []
    for row, candidate in enumerate(candidates):
        own, *others = agreement.against(candidate.text, [*replies[row:], *replies[:row]][: 1 + STRANGERS])
        trials.append(HeldOutReply(candidate, own, fmean(others or [0])))
    return trials


@dataclass(frozen=True, slots=True)
class Thresholds:
    sureness: float
    closeness: float
    agreement: float = 0.0  # With the neighbours' replies.

    @classmethod
    def fit(
        cls,
        trials: Sequence[HeldOutReply],
        neighbours: NearestPairs,
        agreement: Agreement,
        min_answered: float,
    ) -> Self:
        spoken = [trial for trial in trials if trial.candidate.text]
        sureness, closeness = _fit_sureness(spoken, min_answered), _fit_closeness(neighbours, agreement)
        return cls(sureness, closeness, _fit_agreement(spoken))

    def passes(self, candidate: ReplyCandidate) -> bool:
        sure = candidate.sureness >= self.sureness and candidate.closeness >= self.closeness
        return sure and candidate.agreement >= self.agreement and any(map(str.isalpha, candidate.text))


def _fit_sureness(trials: Sequence[HeldOutReply], min_answered: float) -> float:
    """Refuse the least sure first, and stop where the misfits spared most outweigh the fits lost.

    Where many wordings fit one query, as in transcripts, hardly any reply matches the pair's own.
    `min_answered` keeps such a generator from refusing everything.
    """
    ranked = sorted((trial.candidate.sureness, trial.agreement) for trial in trials)
    if not ranked:
        return CAUTIOUS_SURENESS
    refusable = ranked[: int((1 - min_answered) * (len(ranked) - 1))]
    gains = np.cumsum([0, *(-1 if agreement >= FITS else MISFIT_COST for _, agreement in refusable)])
    # If every trial was answered with ease, that is no reason to refuse whatever is a little less sure.
    fitted = ranked[refused][0] if (refused := int(gains.argmax())) else min(ranked[0][0], CAUTIOUS_SURENESS)
    return _temper(fitted, len(ranked), CAUTIOUS_SURENESS)


def _fit_agreement(trials: Sequence[HeldOutReply]) -> float:
    """A writer whose replies suit their own pairs no better than any others may only echo the neighbours."""
    gains = np.array([trial.agreement - trial.chance for trial in trials])
    if not trials or gains.mean() > SIGNIFICANT * gains.std() / len(trials) ** 0.5:
        return 0.0
    return _temper(FITS, len(trials), 0.0)


def _fit_closeness(neighbours: NearestPairs, agreement: Agreement) -> float:
    """Find how far a query can lie from its nearest other query and still share that one's reply."""
    shared = [
        cosine
        for reply, other, cosine in neighbours.left_out()
        if agreement.against(reply, [other])[0] >= FITS
    ]
    fitted = float(np.quantile(shared, OUTLIERS)) if shared else CAUTIOUS_CLOSENESS
    return _temper(min(fitted, CAUTIOUS_CLOSENESS), len(shared), CAUTIOUS_CLOSENESS)


def _temper(fitted: float, evidence: int, default: float) -> float:
    return default + min(1, evidence / ENOUGH) * (fitted - default)
