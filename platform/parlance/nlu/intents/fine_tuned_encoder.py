"""A second encoder, fine-tuned on the bot's intents, that adds nearest-neighbour scores to the ensemble.

Recipes call it the `specialist`. It only ranks intents: fine-tuning pulls every text towards some intent, so
scope is scored with the frozen encoder.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from safetensors.numpy import load

from parlance.encoder.encoding import Floats
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.nlu.intents.ensemble import top_k
from parlance.nlu.intents.neighbours import NearestExamples
from parlance.nlu.serialization import array_bytes, nested, within

NEAREST = 3
# A text is compared with the examples of this many intents, those with the nearest centroids.
SHORTLIST = 30


@dataclass(frozen=True, eq=False)
class FineTunedEncoder:
    encoder: SentenceEncoder
    neighbours: NearestExamples

    def scores(self, texts: Sequence[str]) -> dict[str, Floats]:
        """Return (texts, intents) scores, under the names that `Calibration.vote_weights` uses."""
        vectors = np.array([encoding.vector for encoding in self.encoder.encode(texts)])
        centres = vectors @ self.neighbours.centres.T
        closeness = [
            self.neighbours.closeness(vector, NEAREST, top_k(own, SHORTLIST), own)[0]
            for vector, own in zip(vectors, centres, strict=True)
        ]
        return {"specialist_neighbours": np.array(closeness), "specialist_centre": centres}

    def to_parts(self) -> dict[str, bytes]:
        return {
            "neighbours.safetensors": array_bytes(vars(self.neighbours)),
            **nested("encoder", self.encoder.to_parts()),
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes]) -> Self:
        encoder = SentenceEncoder.from_parts(within("encoder", parts))
        return cls(encoder, NearestExamples(**load(parts["neighbours.safetensors"])))
