"""TF-IDF over word and character n-grams."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load

from parlance.encoder.encoding import Floats
from parlance.nlu.intents.settings import NgramSettings
from parlance.nlu.serialization import array_bytes
from parlance.text.ngrams import character_ngrams, smoothed_idf, word_ngrams

Words = tuple[str, ...]
Columns = NDArray[np.int32]


@dataclass(frozen=True, slots=True, eq=False)
class SparseVector:
    """One text's TF-IDF vector, as a sparse row."""

    columns: Columns
    values: Floats
    width: int

    def times(self, weights: NDArray[Any]) -> Floats:
        product: Floats = self.values @ weights.take(self.columns, axis=0).astype(np.float32, copy=False)
        return product


@dataclass(frozen=True, eq=False)
class Tfidf:
    settings: NgramSettings
    columns: dict[str, int]  # A key is "w" and a word n-gram, or "c" and a character n-gram.
    idf: Floats  # (columns + 1,): inverse document frequencies, the last for any unknown n-gram.
    # A cache for words of the training examples only, so that no customer's word stays in memory.
    _keys_by_word: dict[str, Columns] = field(default_factory=dict, init=False, repr=False)

    @classmethod
    def fit(cls, texts: Sequence[Words], settings: NgramSettings) -> Self:
        seen: Counter[str] = Counter()
        pieces = cache(lambda word: _character_keys(word, settings.characters))
        for words in texts:
            grams = chain(map("w".__add__, words), _word_keys(words, settings.words), *map(pieces, words))
            seen.update(dict.fromkeys(grams).keys())
        idf = smoothed_idf(np.array([*seen.values(), 0]), len(texts))
        return cls(settings, {gram: column for column, gram in enumerate(seen)}, idf)

    @cached_property
    def word_columns(self) -> NDArray[np.intp]:
        return np.flatnonzero([gram[0] == "w" and " " not in gram for gram in self.columns])

    def transform(self, words: Words) -> SparseVector:
        """Return the TF-IDF vector. Its word part and its character part are L2-normalized separately.

        Unknown n-grams count towards the norm, so one known word in an unfamiliar text gets little weight.
        """
        width = len(self.columns)
        unknown_words: list[str] = []
        unknown_characters: list[str] = []
        # Character n-grams are offset by the width, so that one sort both counts the n-grams and separates
        # the two kinds.
        found = [self._look_up(_word_keys(words, self.settings.words), unknown_words)]
        for word in words:
            if (own := self._keys_by_word.get(word)) is None:
                itself = self._look_up([f"w{word}"], unknown_words)
                pieces = self._look_up(_character_keys(word, self.settings.characters), unknown_characters)
                own = np.concatenate([itself, pieces + width])
                if len(itself):
                    self._keys_by_word[word] = own
            found.append(own)
        keys, counts = np.unique(np.concatenate(found), return_counts=True)
        columns, boundary = keys % width, keys.searchsorted(width)
        values = (1 + np.log(counts, dtype=np.float32)) * self.idf.take(columns)
        self._normalize(values[:boundary], unknown_words)
        self._normalize(values[boundary:], unknown_characters)
        return SparseVector(columns, values, width)

    def _look_up(self, grams: Iterable[str], unknown: list[str]) -> Columns:
        known = []
        for gram in grams:
            if (column := self.columns.get(gram)) is None:
                unknown.append(gram)
            else:
                known.append(column)
        return np.array(known, np.int32)

    def _normalize(self, values: Floats, unknown: Sequence[str]) -> None:
        """L2-normalize `values` in place, counting the unknown n-grams in the norm."""
        squares = float(values.dot(values))
        if unknown:
            squares += self.idf.item(-1) ** 2 * sum((1 + math.log(n)) ** 2 for n in Counter(unknown).values())
        values /= math.sqrt(squares) or 1

    def to_parts(self) -> dict[str, bytes]:
        return {
            "ngrams.json": json.dumps(list(self.columns)).encode(),
            "rarity.safetensors": array_bytes({"rarity": self.idf}),
        }

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes], settings: NgramSettings) -> Self:
        columns = {gram: column for column, gram in enumerate(json.loads(parts["ngrams.json"]))}
        return cls(settings, columns, load(parts["rarity.safetensors"])["rarity"])


def sparse_matrix(bags: Sequence[SparseVector]) -> Any:
    from scipy.sparse import csr_matrix

    ends = np.cumsum([0, *(len(bag.columns) for bag in bags)])
    values, columns = np.concatenate([b.values for b in bags]), np.concatenate([b.columns for b in bags])
    return csr_matrix((values, columns, ends), shape=(len(bags), bags[0].width))


def _word_keys(words: Words, longest: int) -> list[str]:
    """Return the vocabulary keys of the n-grams of two words or more."""
    return [f"w{gram}" for gram in word_ngrams(words, range(2, longest + 1))]


def _character_keys(word: str, longest: int) -> list[str]:
    return [f"c{gram}" for gram in character_ngrams(word, range(2, longest + 1))]
