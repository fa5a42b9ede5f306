"""Which pairs teach the writer, and which are held out to stop it and to fit the thresholds."""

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
    pairs: list[Pair]  # Shuffled, with the lessons first. The rest serve only as neighbours.
    lessons: int
    held_out: Rows  # A few of the lessons.
    shown: Rows  # Every pair that does not have a held-out query, not even as a repeat.

    @classmethod
    def draw(cls, pairs: Sequence[Pair], scripts: Scripts, settings: GeneratorSettings, seed: int) -> Self:
        chance, sureness = random.Random(seed), settings.sureness
        spoken = [pair for pair in pairs if scripts[pair.reply]]
        silent = [pair for pair in pairs if not scripts[pair.reply]]
        chance.shuffle(silent)
        # A large import that awaits approval must not crowd out the pairs that have something to say.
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
