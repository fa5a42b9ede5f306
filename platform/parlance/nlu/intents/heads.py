"""The ensemble's three heads: an MLP, a linear SVM and nearest examples.

Recipes and stored versions call them `network`, `margins` and `neighbours`.
"""

import math
import warnings
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from typing import Any, NamedTuple, Self

import numpy as np
from safetensors.numpy import load

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.ensemble import USUAL, Vote, Votes, highest, weighed
from parlance.nlu.intents.mlp import Mlp
from parlance.nlu.intents.neighbours import NearestExamples
from parlance.nlu.intents.sample import OUT_OF_SCOPE, Labels, Sample, vectors_of
from parlance.nlu.intents.settings import IntentSettings, SvmSettings
from parlance.nlu.intents.svm import MANY_CLASSES, LinearSvm, SparseLinearSvm
from parlance.nlu.intents.tfidf import SparseVector
from parlance.nlu.serialization import array_bytes

# To save time, nearest examples are searched only for a shortlist of intents: the best few by the other heads
# and the centroids, and any others whose score is within a gap of the best.
FEWEST_CONTENDERS, MOST_CONTENDERS = 4, 16
REACH = 6.0  # In log odds.


class SparseFeatures(NamedTuple):
    """What can be computed without the encoder. Both the early exit and the whole ensemble use it."""

    bag: SparseVector
    margins: Floats | None  # (classes,): the SVM's decision function.


@dataclass(frozen=True, eq=False)
class IntentHeads:
    """Each head has an extra last class for out-of-scope texts, except an MLP that is used alone."""

    settings: IntentSettings
    network: Mlp
    margins: LinearSvm | SparseLinearSvm | None
    neighbours: NearestExamples | None

    @classmethod
    def fit(cls, samples: Sequence[Sample], labels: Labels, settings: IntentSettings, seed: int) -> Self:
        from sklearn.exceptions import ConvergenceWarning

        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is the regulariser.
            warnings.filterwarnings("ignore", "The number of unique classes")
            return cls._fit(samples, labels, settings, seed)

    @classmethod
    def _fit(cls, samples: Sequence[Sample], labels: Labels, settings: IntentSettings, seed: int) -> Self:
        if settings.margins is None:
            inside = np.flatnonzero(labels != OUT_OF_SCOPE).tolist()
            network = Mlp.fit([samples[row] for row in inside], labels[inside], settings.network, seed)
            return cls(settings, network, None, None)
        import sklearn.neural_network  # Two threads must not import it at once.
        import sklearn.svm  # noqa: F401

        classes = np.where(labels == OUT_OF_SCOPE, labels.max() + 1, labels)
        # Only one SVM is fitted at a time: liblinear's random numbers are global.
        with ThreadPoolExecutor(1) as beside:
            margins = beside.submit(_fit_margins, samples, classes, settings.margins, seed)
            network = Mlp.fit(samples, classes, settings.network, seed)
            return cls(settings, network, margins.result(), NearestExamples.fit(vectors_of(samples), classes))

    def look(self, bag: SparseVector) -> SparseFeatures:
        return SparseFeatures(bag, self.margins.of(bag) if self.margins else None)

    def vote(self, samples: Sequence[Sample]) -> Votes:
        return Votes.stacked([self.vote_on(self.look(sample.bag), sample.vector) for sample in samples])

    def vote_on(self, look: SparseFeatures, vector: Floats | None) -> Vote:
        bag, margins = look
        network = self.network.log_probabilities([Sample(bag, vector)], self.settings.network)[0]
        if margins is None or vector is None or not (self.neighbours and self.settings.neighbours):
            return Vote({"network": network}, {"probability": math.exp(network.max())})
        centres = np.vecdot(self.neighbours.centres, vector)
        scores = {"network": network, "margins": margins, "neighbours": centres, "nearest": centres}
        contenders = _contenders(weighed(scores, USUAL.vote_weights))
        scores["neighbours"], scores["nearest"] = self.neighbours.closeness(
            vector, self.settings.neighbours.count, contenders, centres
        )

        total = weighed(scores, USUAL.vote_weights)
        best = int(total[:-1].argmax())
        top, total[best] = total.item(best), -np.inf
        lead = top - total.item(total.argmax())  # Negative where the out-of-scope class wins.
        evidence = {
            "neighbours": scores["neighbours"].item(best),
            "centre": centres.item(best),
            "margin": margins.item(best),
            "lead": math.log1p(max(lead, 0)),
            "deficit": math.log1p(max(-lead, 0)),
        }
        return Vote({voter: own[:-1] for voter, own in scores.items()}, evidence)

    def to_parts(self) -> dict[str, bytes]:
        heads = {"network": self.network, "margins": self.margins, "neighbours": self.neighbours}
        return {
            f"{name}.safetensors": array_bytes(
                {field.name: getattr(head, field.name) for field in fields(head)}
            )
            for name, head in heads.items()
            if head
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes], settings: IntentSettings) -> Self:
        def arrays(name: str) -> dict[str, Any]:
            return load(parts[f"{name}.safetensors"])

        margins = arrays("margins") if settings.margins else {}
        return cls(
            settings,
            Mlp(**arrays("network")),
            (SparseLinearSvm if "starts" in margins else LinearSvm)(**margins) if margins else None,
            NearestExamples(**arrays("neighbours")) if settings.neighbours else None,
        )


def _contenders(totals: Floats) -> list[int]:
    """Pick the shortlist. It always has the out-of-scope class, whose centroid says little."""
    best = highest(totals[:-1], MOST_CONTENDERS)
    least = totals.item(best[0]) - REACH
    more = [number for number in best[FEWEST_CONTENDERS:] if totals.item(number) >= least]
    return [*best[:FEWEST_CONTENDERS], *more, len(totals) - 1]


def _fit_margins(
    samples: Sequence[Sample], classes: Labels, settings: SvmSettings, seed: int
) -> LinearSvm | SparseLinearSvm:
    kind = SparseLinearSvm if classes.max() > MANY_CLASSES else LinearSvm
    return kind.fit([sample.bag for sample in samples], classes, settings, seed)
