"""The encoder's output for one text."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


@dataclass(frozen=True, slots=True, eq=False)
class Encoding:
    vector: Floats  # (size,), of unit length
    states: Floats  # (subwords, size), special tokens included
    offsets: tuple[tuple[int, int], ...]  # Each subword's span in the encoded text; (0, 0) if special.
