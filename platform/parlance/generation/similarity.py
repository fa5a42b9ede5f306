"""The similarity of two replies."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, eq=False)
class ReplySimilarity:
    """IDF-weighted word overlap, so that a closing line that most replies share counts for little."""

    idf: Mapping[str, float]

    @classmethod
    def fit(cls, replies: Sequence[str]) -> Self:
        counts = Counter(word for reply in replies for word in _words(reply))
        return cls({word: math.log(1 + len(replies) / count) for word, count in counts.items()})

    def weight(self, reply: str) -> float:
        return self._sum(_words(reply))

    def against(self, reply: str, others: Sequence[str]) -> list[float]:
        """Return the Dice coefficient with each of `others`: 1 for the same words, 0 for none shared."""
        words, weight = _words(reply), self.weight(reply)
        return [
            2 * shared / (weight + self._sum(other)) if (shared := self._sum(words & other)) else 0.0
            for other in map(_words, others)
        ]

    def _sum(self, words: set[str]) -> float:
        return math.fsum([self.idf.get(word, 0.0) for word in words])


def _words(reply: str) -> set[str]:
    return set(re.findall(r"\w+", reply.casefold())) or {reply}
