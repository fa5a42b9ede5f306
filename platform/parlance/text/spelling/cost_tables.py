"""Tables from text to cost, stored so that they load without a Python step for each key.

A cost is a negative natural logarithm of a probability, so costs add where probabilities multiply.
"""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, repeat
from typing import Any

import numpy as np

DECIMALS = 1  # Costs are rounded where they are made, so that many keys share each.

Costs = dict[str, float]
Packed = list[tuple[float, str]]


def pack(costs: Mapping[str, float]) -> Packed:
    """Group the keys by cost. A key holds no line break."""
    if isinstance(costs, CompactCosts):
        return costs.packed
    groups = defaultdict(list)
    for key, cost in costs.items():
        groups[cost].append(key)
    return [(cost, "\n".join(keys)) for cost, keys in sorted(groups.items())]


def unpack(packed: Packed) -> Costs:
    costs: Costs = {}
    for cost, keys in packed:
        costs.update(zip(keys.split("\n"), repeat(cost)))
    return costs


class CompactCosts(Mapping[str, float]):
    """A read-only table with a fifth of a dict's memory but slower lookups, for rarely used tables.

    Keys are compared by their 64-bit hashes.
    """

    def __init__(self, packed: Packed) -> None:
        self.packed = packed
        hashes = np.fromiter(map(hash, self), np.int64)
        costs = np.repeat([cost for cost, _ in packed], [keys.count("\n") + 1 for _, keys in packed])
        order = hashes.argsort()
        self._hashes, self._costs = array("q", hashes[order].tobytes()), array("d", costs[order].tobytes())

    def get(self, key: str, default: Any = None, /) -> Any:
        at = bisect_left(self._hashes, wanted := hash(key))
        return self._costs[at] if at < len(self._hashes) and self._hashes[at] == wanted else default

    def __getitem__(self, key: str) -> float:
        cost: float | None = self.get(key)
        if cost is None:
            raise KeyError(key)
        return cost

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(keys.split("\n") for _, keys in self.packed)

    def __len__(self) -> int:
        return len(self._hashes)
