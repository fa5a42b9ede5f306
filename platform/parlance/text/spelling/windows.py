"""An interpolated Kneser-Ney n-gram model.

Each symbol, whether it stands for a word or a letter, is one character. An n-gram ("window") is a substring.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from parlance.text.spelling.tables import DECIMALS, Costs, Packed, pack, unpack
from parlance.text.utterance import Json

PAD = " "  # Stands before the first symbol and after the last.
_DISCOUNT = 0.85

Integers = NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class Windows:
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
        numbers = _numbered_windows(text, size)
        levels = _counted(padded, numbers)

        seen: Costs = {}
        backoff: Costs = {}
        chances = np.empty(0)  # The probabilities of the next lower order, by n-gram id.
        for length, (ends, counts) in enumerate(reversed(levels), 1):
            histories = numbers[length - 1][ends - 1]
            kept = counts >= (least if length == size else 1)
            totals = np.bincount(histories, counts)
            spare = totals - np.bincount(histories, kept * (counts - _DISCOUNT))
            ends, counts, histories = ends[kept], counts[kept], histories[kept]
            windows = [text[end - length : end] for end in (ends + 1).tolist()]
            shorter = chances[numbers[length - 1][ends]] if length > 1 else np.array([*map(prior, windows)])
            chance = (counts - _DISCOUNT + spare[histories] * shorter) / totals[histories]
            chances = np.zeros(len(text))
            chances[numbers[length][ends]] = chance
            seen.update(zip(windows, (-np.log(chance)).round(decimals).tolist(), strict=True))
            dropping = np.log(totals[histories] / spare[histories]).round(decimals)
            backoff.update(zip([window[:-1] for window in windows], dropping.tolist(), strict=True))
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


def _numbered_windows(text: str, size: int) -> list[Integers]:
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
