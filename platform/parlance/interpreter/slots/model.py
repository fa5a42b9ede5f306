"""The slot models, as a version stores them, and the scores that they give."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from parlance.interpreter.slots.features import by_span, pair_rows
from parlance.interpreter.slots.mentions import Mention
from parlance.interpreter.slots.names import NameFinder
from parlance.interpreter.slots.network import FeatureNetwork, shares
from parlance.interpreter.slots.profiles import Profiler
from parlance.interpreter.slots.proposals import Proposals, SlotContext
from parlance.interpreter.slots.word_ranks import WordRanks

PARTS = ("words.zlib", "kinds.safetensors", "roles.safetensors", "names.safetensors", "pairs.safetensors")
LABELS = ("value", "rejected", "arithmetic", "aside")


class PairScore(NamedTuple):
    """The probability of each label for one pair. Those of a span's pairs add up to at most 1."""

    mention: Mention
    value: float  # The customer wants it for the slot.
    rejected: float  # They do not want it, or they call the slot's value wrong.
    arithmetic: float  # It is part of a sum: "10 more", "half of 80".
    aside: float  # It is of the slot's type, but only mentioned: "the bill was $80".


@dataclass(frozen=True, eq=False)
class SlotModel:
    ranks: WordRanks
    profiler: Profiler
    names: NameFinder
    pairs: FeatureNetwork

    def score(self, context: SlotContext, proposals: Proposals) -> list[list[PairScore]]:
        """Return the scores of each span's pairs."""
        if not proposals.mentions:
            return []
        logits, groups = self.pairs.logits(pair_rows(context, proposals)), by_span(proposals.mentions)
        blocks = np.split(logits, np.cumsum([len(group) for group in groups[:-1]], dtype=int))
        return [
            [PairScore(mention, *row) for mention, row in zip(group, shares(block).tolist(), strict=True)]
            for group, block in zip(groups, blocks, strict=True)
        ]


def load_model(parts: Mapping[str, bytes]) -> SlotModel:
    return _shared(*(parts[name] for name in PARTS))


@lru_cache(maxsize=4)
def _shared(words: bytes, *networks: bytes) -> SlotModel:
    """Versions with the same models share one copy."""
    kinds, roles, names, pairs = map(FeatureNetwork.from_bytes, networks)
    return SlotModel(WordRanks.from_bytes(words), Profiler(kinds, roles), NameFinder(names), pairs)
