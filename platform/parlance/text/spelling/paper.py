"""Algorithm 1 of the Softtech paper: pick the word with the highest frequency in context times similarity."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from rapidfuzz.distance import DamerauLevenshtein

from parlance.text.spelling.guards import CorrectionGuards
from parlance.text.spelling.word_sequence import Correction, WordSequence
from parlance.text.utterance import Json

_NOOP = "<noop>"


@dataclass(frozen=True, eq=False)
class PaperCorrector:
    size: int
    # A context window without its middle word -> each middle word's count.
    middles: dict[str, dict[str, int]]
    dictionary: frozenset[str]
    guards: CorrectionGuards

    @classmethod
    def fit(cls, messages: Sequence[WordSequence], guards: CorrectionGuards, size: int) -> Self:
        middles: dict[str, dict[str, int]] = defaultdict(Counter)
        for message in messages:
            for at, word in enumerate(message.words):
                if not word.startswith("<"):
                    middles[_pattern(message, at, size)][word] += 1
        return cls.from_json({"size": size, "middles": dict(middles)}, guards)

    def corrections(self, message: WordSequence) -> list[Correction]:
        found = []
        for at, word in enumerate(message.words):
            if word in self.dictionary or not self.guards.may_change(message, at):
                continue
            scored = [
                (DamerauLevenshtein.normalized_similarity(word, middle) * frequency, middle)
                for middle, frequency in self.middles.get(_pattern(message, at, self.size), {}).items()
            ]
            score, best = max(scored, default=(0.0, word))
            if score and self.guards.allows(message, at, word, [best], is_word=False):
                found.append(Correction(at, at, (best,)))
        return found

    def to_json(self) -> Json:
        return {"size": self.size, "middles": self.middles}

    @classmethod
    def from_json(cls, stored: Json, guards: CorrectionGuards) -> Self:
        return cls(stored["size"], stored["middles"], frozenset().union(*stored["middles"].values()), guards)


def _pattern(message: WordSequence, at: int, size: int) -> str:
    return " ".join(message.word(at + step) or _NOOP for step in range(-(size // 2), size // 2 + 1) if step)
