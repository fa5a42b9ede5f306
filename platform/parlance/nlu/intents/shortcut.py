"""Answers from the n-grams alone where they are sure, which spares the encoder."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import mul
from typing import NamedTuple, Self

from safetensors.numpy import load

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.heads import Heads, Look
from parlance.nlu.intents.sketch import Sketch
from parlance.nlu.intents.votes import chance, highest, softmax
from parlance.nlu.parts import array_bytes

LEAST_LEAD = 0.4  # Of the best margin over the next. Below it, the other heads often overturn the intent.
NEAREST = 3


class Glance(NamedTuple):
    margins: Floats  # (intents,)
    evidence: tuple[float, ...]  # On whether the best intent is in scope. The last is 1, for the bias.


def glance(look: Look, heads: Heads, sketch: Sketch, barred: Sequence[int] = ()) -> Glance | None:
    """See a text without the encoder. None unless an intent that is not `barred` clearly leads."""
    bag, margins = look
    if margins is None or heads.neighbours is None:
        return None
    best, second = highest(margins, 2)
    first, lead = margins.item(best), margins.item(best) - margins.item(second)
    if lead < LEAST_LEAD or best == len(margins) - 1 or best in barred:
        return None
    vector = sketch.of(bag)
    nearest, _ = heads.neighbours.nearest(best, vector, NEAREST)
    centre, length = float(heads.neighbours.centres[best].dot(vector)), math.sqrt(vector.dot(vector))
    return Glance(margins[:-1], (first, lead, centre, nearest, length, 1))


@dataclass(frozen=True, eq=False)
class Shortcut:
    """Fitted to give what all the heads gave together, on texts that they had not seen."""

    sketch: Sketch
    weights: Sequence[float]  # From the evidence to the log odds of being in scope.
    least: float  # The log odds from which it answers.
    sharpness: float  # From margins to the logarithms of confidences.
    barred: Sequence[int]  # The numbers of the intents that always get the encoder.

    def judge(self, look: Look, heads: Heads) -> tuple[Floats, float] | None:
        """Return a text's confidences and scope score, if they are sure."""
        seen = glance(look, heads, self.sketch, self.barred)
        if seen is None or (log_odds := sum(map(mul, self.weights, seen.evidence))) < self.least:
            return None
        return softmax(self.sharpness * seen.margins), chance(log_odds)

    def to_parts(self) -> dict[str, bytes]:
        numbers = {name: value for name, value in vars(self).items() if name != "sketch"}
        return {
            "rule.json": json.dumps(numbers).encode(),
            "sketch.safetensors": array_bytes(vars(self.sketch)),
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes]) -> Self:
        return cls(Sketch(**load(parts["sketch.safetensors"])), **json.loads(parts["rule.json"]))
