"""Generates random keystrokes, and trains a classifier to detect them.

Distance from the training queries is not enough: to a sentence encoder, random keys are about as far from
them as a real question on a new subject.
"""

import random
import string
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from parlance.encoder.encoding import Floats

SAMPLES = 240
MAX_QUERIES = 2000
RIDGE = 1.0
KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def make_gibberish(queries: Sequence[str], seed: int) -> list[str]:
    """Make up noise of several kinds, some of it in the queries' own alphabet."""
    rng = random.Random(seed)
    letters = [letter for query in queries[:MAX_QUERIES] for letter in query.lower() if letter.isalpha()]
    alphabets: list[Sequence[str]] = [
        string.ascii_lowercase,
        string.ascii_lowercase + string.digits,
        letters or string.ascii_lowercase,
        "bcdfghjklmnpqrstvwxz",
        string.punctuation,
        "?!.,",
        string.digits,
        *KEYBOARD_ROWS,
    ]

    def word(alphabet: Sequence[str]) -> str:
        if rng.random() < 0.2:
            return "".join(rng.choices(alphabet, k=rng.randint(1, 3))) * rng.randint(2, 4)
        return "".join(rng.choices(alphabet, k=rng.randint(1, 9)))

    def text(alphabet: Sequence[str]) -> str:
        return " ".join(word(alphabet) for _ in range(rng.choice((1, 1, 2, 2, 3, 4))))

    lone = rng.sample(string.ascii_lowercase, 12)
    return [*lone, *(text(rng.choice(alphabets)) for _ in range(SAMPLES - len(lone)))]


@dataclass(frozen=True, eq=False)
class GibberishTest:
    """A ridge classifier over sentence vectors."""

    weights: Floats  # (encoder + 1,), the bias last

    @classmethod
    def fit(cls, queries: Floats, gibberish: Floats) -> Self:
        queries = queries[:: 1 + len(queries) // MAX_QUERIES]
        rows = np.pad(np.vstack([queries, gibberish]), ((0, 0), (0, 1)), constant_values=1).astype(np.float64)
        labels = np.repeat([-1.0, 1.0], [len(queries), len(gibberish)])
        balanced = rows.T * np.where(labels < 0, len(gibberish) / len(queries), 1)  # (encoder + 1, rows)
        weights = np.linalg.solve(balanced @ rows + RIDGE * np.eye(rows.shape[1]), balanced @ labels)
        return cls(weights.astype(np.float32))

    def flags(self, vector: Floats) -> bool:
        return bool(vector @ self.weights[:-1] + self.weights[-1] > 0)
