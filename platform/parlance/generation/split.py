"""Splits the pairs into training and held-out rows, for early stopping and for fitting the thresholds."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from parlance.corpus.definition import Pair
from parlance.generation.approved_replies import Scripts
from parlance.generation.batches import Rows
from parlance.generation.settings import GeneratorSettings

MIN_SILENT = 50


@dataclass(frozen=True, slots=True, eq=False)
class Split:
    pairs: list[Pair]  # Shuffled. Those after the first `model_rows` serve only as neighbours.
    lessons: int  # How many pairs the reply model trains or validates on.
    held_out: Rows  # A few of those.
    shown: Rows  # Every pair whose query is not held out, not even as a duplicate.

    @classmethod
    def draw(cls, pairs: Sequence[Pair], scripts: Scripts, settings: GeneratorSettings, seed: int) -> Self:
        chance, sureness = random.Random(seed), settings.sureness
        spoken = [pair for pair in pairs if scripts[pair.reply]]
        silent = [pair for pair in pairs if not scripts[pair.reply]]
        chance.shuffle(silent)
        # Cap the pairs with no approved reply, so that a large unapproved import does not swamp the others.
        taken = max(len(spoken), MIN_SILENT)
        lessons = spoken + silent[:taken]
        chance.shuffle(lessons)
        kept = lessons + silent[taken:][: max(0, settings.search.max_pairs - len(lessons))]
        rows = {pair.query.casefold(): row for row, pair in enumerate(lessons)}
        size = min(int(sureness.held_out_share * len(rows)), sureness.max_held_out)
        chosen = dict(chance.sample(list(rows.items()), size))
        shown = np.flatnonzero([pair.query.casefold() not in chosen for pair in kept])
        return cls(kept, len(lessons), np.array(list(chosen.values()), np.int64), shown)

    @property
    def taught(self) -> Rows:
        return self.shown[self.shown < self.lessons]
