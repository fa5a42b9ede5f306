"""A character n-gram model, which scores unlisted words and restores their diacritics."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import exp
from typing import Self

from parlance.text.spelling.windows import PAD, Windows

_SIZE = 5
_STRANGE_LETTER = 4.0
_BEAM = 6
_HOPELESS = 6.0  # The beam drops spellings that cost this much more than the best.


@dataclass(frozen=True, eq=False)
class Letters:
    windows: Windows

    @classmethod
    def fit(cls, words: Iterable[str]) -> Self:
        return cls(Windows.fit(words, _SIZE, lambda _: exp(-_STRANGE_LETTER), least=3))

    def cost(self, word: str) -> float:
        text, cost = PAD * (_SIZE - 1) + word + PAD, self.windows.cost
        return sum(cost(text[at : at + _SIZE], _STRANGE_LETTER) for at in range(len(word) + 1))

    def with_diacritics(self, word: str, marked: Mapping[str, str]) -> str:
        """Beam-search the likeliest spelling, where each letter may also be its counterpart in `marked`."""
        beam, price = [(0.0, PAD * (_SIZE - 1))], self.windows.cost
        for typed in word + PAD:
            longer = [
                (cost + price(text[1 - _SIZE :] + letter, _STRANGE_LETTER), text + letter)
                for cost, text in beam
                for letter in typed + marked.get(typed, "")
            ]
            longer.sort()
            beam = [each for each in longer[:_BEAM] if each[0] < longer[0][0] + _HOPELESS]
        return beam[0][1].strip(PAD)
