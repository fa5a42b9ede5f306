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
from parlance.nlu.intents.ensemble import PRIOR, Vote, Votes, top_k, weighted_sum
from parlance.nlu.intents.mlp import Mlp
from parlance.nlu.intents.neighbours import NearestExamples
from parlance.nlu.intents.profiles import IntentProfiles
from parlance.nlu.intents.sample import OUT_OF_SCOPE, Labels, Sample, Stems, vectors_of
from parlance.nlu.intents.settings import IntentSettings, SvmSettings
from parlance.nlu.intents.svm import MANY_CLASSES, LinearSvm, SparseLinearSvm
from parlance.nlu.intents.tfidf import SparseVector
from parlance.nlu.serialization import array_bytes

# To save time, nearest examples are searched only for a shortlist of intents: the best few by the other heads
# and the centroids, and any others whose score is within a gap of the best.
MIN_SHORTLIST, MAX_SHORTLIST = 4, 16
SHORTLIST_GAP = 6.0  # In log odds.
# A message further than this from an intent's examples is on another subject, whatever words they share.
REMOTE_COSINE = 0.4
PROFILES_PART = "profiles.json"


class SparseFeatures(NamedTuple):
    """What can be computed without the encoder. Both the early exit and the whole ensemble use it."""

    bag: SparseVector
    margins: Floats | None  # (classes,): the SVM's decision function.
    stems: Stems


_INTERRUPTED = "Training interrupted by user"


@dataclass(frozen=True, eq=False)
class IntentHeads:
    """Each head has an extra last class for out-of-scope texts, except an MLP that is used alone."""

    settings: IntentSettings
    mlp: Mlp
    svm: LinearSvm | SparseLinearSvm | None
    neighbours: NearestExamples | None
    profiles: IntentProfiles | None  # Older versions have none, and no weights for their evidence.

    @classmethod
    def fit(cls, samples: Sequence[Sample], labels: Labels, settings: IntentSettings, seed: int) -> Self:
        from sklearn.exceptions import ConvergenceWarning

        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ConvergenceWarning)  # Stopping early is the regulariser.
            warnings.filterwarnings("ignore", "The number of unique classes")
            # scikit-learn turns Ctrl-C into this warning, and would go on with a half-trained network.
            warnings.filterwarnings("error", _INTERRUPTED)
            try:
                return cls._fit(samples, labels, settings, seed)
            except UserWarning as warning:
                if str(warning).startswith(_INTERRUPTED):
                    raise KeyboardInterrupt from None
                raise

    @classmethod
    def _fit(cls, samples: Sequence[Sample], labels: Labels, settings: IntentSettings, seed: int) -> Self:
        if settings.neighbours is None:
            inside = np.flatnonzero(labels != OUT_OF_SCOPE).tolist()
            mlp = Mlp.fit([samples[row] for row in inside], labels[inside], settings.network, seed)
            return cls(settings, mlp, None, None, None)
        import sklearn.neural_network  # Two threads must not import it at once.
        import sklearn.svm  # noqa: F401

        classes = np.where(labels == OUT_OF_SCOPE, labels.max() + 1, labels)
        # Only one SVM is fitted at a time: liblinear's random numbers are global.
        with ThreadPoolExecutor(1) as beside:
            svm = (
                beside.submit(_fit_svm, samples, classes, settings.margins, seed)
                if settings.margins
                else None
            )
            mlp = Mlp.fit(samples, classes, settings.network, seed)
            neighbours, stems = NearestExamples.fit(vectors_of(samples), classes), [s.stems for s in samples]
            profiles = IntentProfiles.fit(stems, classes, neighbours, settings.neighbours.count)
            return cls(settings, mlp, svm.result() if svm else None, neighbours, profiles)

    def sparse_features(self, bag: SparseVector, stems: Stems) -> SparseFeatures:
        return SparseFeatures(bag, self.svm.decision_function(bag) if self.svm else None, stems)

    def vote(self, samples: Sequence[Sample]) -> Votes:
        return Votes.stacked(
            [
                self.vote_on(self.sparse_features(sample.bag, sample.stems), sample.vector)
                for sample in samples
            ]
        )

    def vote_on(self, features: SparseFeatures, vector: Floats | None) -> Vote:
        """Without an SVM, the vote leaves out all that depends on the words, and so on their language."""
        bag, margins, stems = features
        network = self.mlp.log_probabilities([Sample(bag, vector)], self.settings.network)[0]
        if vector is None or not (self.neighbours and self.settings.neighbours):
            return Vote({"network": network}, {"probability": math.exp(network.max())})
        centres = np.vecdot(self.neighbours.centres, vector)
        of_words = {} if margins is None else {"margins": margins}
        scores = {"network": network, **of_words, "neighbours": centres, "nearest": centres}
        shortlist = _shortlist(weighted_sum(scores, PRIOR.vote_weights))
        scores["neighbours"], scores["nearest"] = self.neighbours.closeness(
            vector, self.settings.neighbours.count, shortlist, centres
        )

        total = weighted_sum(scores, PRIOR.vote_weights)
        best = int(total[:-1].argmax())
        top, total[best] = total.item(best), -np.inf
        lead = top - total.item(total.argmax())  # Negative where the out-of-scope class wins.
        evidence = {
            "neighbours": scores["neighbours"].item(best),
            "centre": centres.item(best),
            **({} if margins is None else {"margin": margins.item(best)}),
            "lead": math.log1p(max(lead, 0)),
            "deficit": math.log1p(max(-lead, 0)),
        }
        if self.profiles:
            evidence |= self.profiles.evidence(best, stems)
            evidence["remoteness"] = max(REMOTE_COSINE - evidence["neighbours"], 0)
        if margins is None:
            del evidence["keywords"]
        return Vote({head: own[:-1] for head, own in scores.items()}, evidence)

    def to_parts(self) -> dict[str, bytes]:
        heads = {"network": self.mlp, "margins": self.svm, "neighbours": self.neighbours}
        return {
            f"{name}.safetensors": array_bytes(
                {field.name: getattr(head, field.name) for field in fields(head)}
            )
            for name, head in heads.items()
            if head
        } | ({PROFILES_PART: self.profiles.to_bytes()} if self.profiles else {})

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes], settings: IntentSettings) -> Self:
        def arrays(name: str) -> dict[str, Any]:
            return load(parts[f"{name}.safetensors"])

        svm = arrays("margins") if settings.margins else {}
        return cls(
            settings,
            Mlp(**arrays("network")),
            (SparseLinearSvm if "starts" in svm else LinearSvm)(**svm) if svm else None,
            NearestExamples(**arrays("neighbours")) if settings.neighbours else None,
            IntentProfiles.from_bytes(stored) if (stored := parts.get(PROFILES_PART)) else None,
        )


def _shortlist(totals: Floats) -> list[int]:
    """Pick the shortlist. It always has the out-of-scope class, whose centroid says little."""
    best = top_k(totals[:-1], MAX_SHORTLIST)
    least = totals.item(best[0]) - SHORTLIST_GAP
    more = [number for number in best[MIN_SHORTLIST:] if totals.item(number) >= least]
    return [*best[:MIN_SHORTLIST], *more, len(totals) - 1]


def _fit_svm(
    samples: Sequence[Sample], classes: Labels, settings: SvmSettings, seed: int
) -> LinearSvm | SparseLinearSvm:
    kind = SparseLinearSvm if classes.max() > MANY_CLASSES else LinearSvm
    return kind.fit([sample.bag for sample in samples], classes, settings, seed)
