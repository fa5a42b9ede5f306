"""Splits the pairs into training and held-out rows, for early stopping and for fitting the thresholds."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from parlance.bot.definition import Pair
from parlance.generation.approved_replies import ApprovedTargets
from parlance.generation.batches import Rows
from parlance.generation.settings import GeneratorSettings

MIN_SILENT = 50


@dataclass(frozen=True, slots=True, eq=False)
class Split:
    pairs: list[Pair]  # Shuffled. Those after the first `model_rows` serve only as neighbours.
    model_rows: int  # How many pairs the reply model trains or validates on.
    held_out: Rows  # A few of those.
    visible: Rows  # Every pair whose query is not held out, not even as a duplicate.

    @classmethod
    def draw(
        cls, pairs: Sequence[Pair], approved_replies: ApprovedTargets, settings: GeneratorSettings, seed: int
    ) -> Self:
        rng, sureness = random.Random(seed), settings.sureness
        spoken = [pair for pair in pairs if approved_replies[pair.reply]]
        silent = [pair for pair in pairs if not approved_replies[pair.reply]]
        rng.shuffle(silent)
        # Cap the pairs with no approved reply, so that a large unapproved import does not swamp the others.
        taken = max(len(spoken), MIN_SILENT)
        model_rows = spoken + silent[:taken]
        rng.shuffle(model_rows)
        kept = model_rows + silent[taken:][: max(0, settings.search.max_pairs - len(model_rows))]
        rows = {pair.query.casefold(): row for row, pair in enumerate(model_rows)}
        size = min(int(sureness.held_out_share * len(rows)), sureness.max_held_out)
        chosen = dict(rng.sample(list(rows.items()), size))
        visible = np.flatnonzero([pair.query.casefold() not in chosen for pair in kept])
        return cls(kept, len(model_rows), np.array(list(chosen.values()), np.int64), visible)

    @property
    def train_rows(self) -> Rows:
        return self.visible[self.visible < self.model_rows]
