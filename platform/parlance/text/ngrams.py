"""The n-grams and inverse document frequencies behind every TF-IDF vector in the product.

Stored models depend on these exact strings, so a change here needs a new bundle format.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray


def character_ngrams(word: str, sizes: Iterable[int]) -> list[str]:
    """Return the n-grams of a word with a space on each side, like scikit-learn's `char_wb`."""
    padded = f" {word} "
    return [padded[start : start + size] for size in sizes for start in range(len(padded) - size + 1)]


def word_ngrams(words: Sequence[str], sizes: Iterable[int]) -> list[str]:
    return [" ".join(words[start : start + size]) for size in sizes for start in range(len(words) - size + 1)]


def smoothed_idf(document_frequencies: NDArray[Any], documents: int) -> NDArray[np.float32]:
    """Return inverse document frequencies, by the formula of scikit-learn's `smooth_idf`."""
    return np.asarray(1 + np.log((1 + documents) / (1 + document_frequencies)), np.float32)
