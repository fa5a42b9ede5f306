"""An interpolated Kneser-Ney n-gram model.

Each symbol, whether it stands for a word or a letter, is one character. An n-gram ("window") is a substring.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import exp
from typing import Self

import numpy as np
from numpy.typing import NDArray

from parlance.text.spelling.cost_tables import DECIMALS, Costs, Packed, pack, unpack
from parlance.text.utterance import Json

PAD = " "  # Stands before the first symbol and after the last.
_DISCOUNT = 0.85

Integers = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class KneserNey:
    size: int
    seen: Mapping[str, float]  # An n-gram -> the cost of its last symbol given the others.
    backoff: Mapping[str, float]  # A history -> the cost of backing off from it.

    @classmethod
    def fit(
        cls,
        sequences: Iterable[str],
        size: int,
        prior: Callable[[str], float],
        least: int = 1,
        decimals: int = DECIMALS,
    ) -> Self:
        """`prior` gives a symbol's base probability. Top-order counts under `least` are pruned."""
        padded = [PAD * (size - 1) + sequence + PAD for sequence in sequences]
        if not padded:
            return cls(size, {}, {})
        text = "".join(padded)
        numbers = _ngram_ids(text, size)
        levels = _counted(padded, numbers)

        seen: Costs = {}
        backoff: Costs = {}
        probabilities = np.empty(0)  # The probabilities of the next lower order, by n-gram id.
        for length, (ends, counts) in enumerate(reversed(levels), 1):
            histories = numbers[length - 1][ends - 1]
            kept = counts >= (least if length == size else 1)
            totals = np.bincount(histories, counts)
            spare = totals - np.bincount(histories, kept * (counts - _DISCOUNT))
            ends, counts, histories = ends[kept], counts[kept], histories[kept]
            ngrams = [text[end - length : end] for end in (ends + 1).tolist()]
            shorter = (
                probabilities[numbers[length - 1][ends]] if length > 1 else np.array([*map(prior, ngrams)])
            )
            probability = (counts - _DISCOUNT + spare[histories] * shorter) / totals[histories]
            probabilities = np.zeros(len(text))
            probabilities[numbers[length][ends]] = probability
            seen.update(zip(ngrams, (-np.log(probability)).round(decimals).tolist(), strict=True))
            dropping = np.log(totals[histories] / spare[histories]).round(decimals)
            backoff.update(zip([window[:-1] for window in ngrams], dropping.tolist(), strict=True))
        return cls(size, seen, backoff)

    def cost(self, window: str, prior_cost: float) -> float:
        """Return the cost of the last symbol given the others. `prior_cost` applies to an unseen symbol."""
        total = 0.0
        while window:
            if (cost := self.seen.get(window)) is not None:
                return total + cost
            total += self.backoff.get(window[:-1], 0.0)
            window = window[1:]
        return total + prior_cost

    def to_json(self) -> Json:
        return {"size": self.size, "seen": pack(self.seen), "backoff": pack(self.backoff)}

    @classmethod
    def from_json(cls, stored: Json, table: Callable[[Packed], Mapping[str, float]] = unpack) -> Self:
        return cls(stored["size"], table(stored["seen"]), table(stored["backoff"]))


def _ngram_ids(text: str, size: int) -> list[Integers]:
    """For each order up to `size`, give an id to the n-gram that ends at each position."""
    symbols = np.frombuffer(text.encode("utf-32-le"), np.uint32).astype(np.int64)
    numbers = [np.zeros_like(symbols)]
    for _ in range(size):
        keys = np.roll(numbers[-1], 1) * (symbols.max() + 1) + symbols
        numbers.append(np.unique(keys, return_inverse=True)[1])
    return numbers


def _counted(padded: list[str], numbers: list[Integers]) -> list[tuple[Integers, Integers]]:
    """Count the n-grams, highest order first. Lower orders get continuation counts."""
    edges, size = np.cumsum([0, *map(len, padded)]), len(numbers) - 1
    opening_pads = edges[:-1, None] + np.arange(size - 1)
    levels = [_distinct(np.delete(np.arange(edges[-1]), opening_pads), numbers[size])]
    for length in range(size - 1, 0, -1):
        levels.append(_distinct(levels[-1][0], numbers[length]))
    return levels


def _distinct(ends: Integers, numbers: Integers) -> tuple[Integers, Integers]:
    """Return one end of each different window among these, and how many there are of it."""
    counts = np.bincount(numbers[ends])
    one_end = np.zeros_like(counts)
    one_end[numbers[ends]] = ends
    return one_end[counts > 0], counts[counts > 0]


_SIZE = 5
_STRANGE_LETTER = 4.0
_BEAM = 6
_BEAM_GAP = 6.0  # The beam drops spellings that cost this much more than the best.


@dataclass(frozen=True, eq=False)
class CharacterModel:
    ngrams: KneserNey

    @classmethod
    def fit(cls, words: Iterable[str]) -> Self:
        return cls(KneserNey.fit(words, _SIZE, lambda _: exp(-_STRANGE_LETTER), least=3))

    def cost(self, word: str) -> float:
        text, cost = PAD * (_SIZE - 1) + word + PAD, self.ngrams.cost
        return sum(cost(text[at : at + _SIZE], _STRANGE_LETTER) for at in range(len(word) + 1))

    def with_diacritics(self, word: str, marked: Mapping[str, str]) -> str:
        """Beam-search the likeliest spelling, where each letter may also be its counterpart in `marked`."""
        beam, step_cost = [(0.0, PAD * (_SIZE - 1))], self.ngrams.cost
        for typed in word + PAD:
            longer = [
                (cost + step_cost(text[1 - _SIZE :] + letter, _STRANGE_LETTER), text + letter)
                for cost, text in beam
                for letter in typed + marked.get(typed, "")
            ]
            longer.sort()
            beam = [each for each in longer[:_BEAM] if each[0] < longer[0][0] + _BEAM_GAP]
        return beam[0][1].strip(PAD)
