"""The word n-gram language model of the bot's examples, which backs off to general word frequencies."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import exp, inf
from operator import add
from typing import Self

from parlance.text.languages import Language
from parlance.text.spelling.general_words import GeneralWords
from parlance.text.spelling.ngram_model import PAD, KneserNey
from parlance.text.utterance import Json

FREQUENT = 10  # Uses in the examples.
_UNSEEN = "?"  # The symbol of every word that the examples lack.
_FIRST_SYMBOL = 0x100
_MOST_WORDS = 0xD800 - _FIRST_SYMBOL  # Symbols stop short of the surrogates.
_EVERYDAY = 11.5  # The cost of a word used once in a hundred thousand.
_FAR_RARER = 3.5
_MANY_WORDS = 30_000
_FEW_NEW = 0.02


@dataclass(frozen=True, eq=False)
class WordModel:
    """Words are mapped to one-character symbols for `KneserNey`. The empty word is a message's boundary."""

    counts: dict[str, int]
    symbols: dict[str, str]
    ngrams: KneserNey
    general: GeneralWords

    @classmethod
    def fit(cls, sentences: Sequence[Sequence[str]], language: Language, size: int) -> Self:
        written = Counter(word for words in sentences for word in words)
        general = GeneralWords.of(language, filter(str.isalpha, written))
        proper = _with_diacritics(written, general, language)
        sentences = [[proper.get(word, word) for word in words] for words in sentences]
        counts = dict(Counter(word for words in sentences for word in words).most_common(_MOST_WORDS))
        symbols = _symbols(counts)
        priors = {symbols[word]: exp(-general.ordinary[word]) for word in counts if word in general.ordinary}
        texts = ("".join(symbols.get(word, _UNSEEN) for word in words) for words in sentences)
        return cls(
            counts, symbols, KneserNey.fit(texts, size, lambda symbol: priors.get(symbol, 0.0)), general
        )

    @cached_property
    def has_high_coverage(self) -> bool:
        """Say whether the examples cover so much that a word or bigram missing from them is likely a typo.

        The share of words seen once is the Good-Turing estimate of how often the next word is new.
        """
        uses = list(self.counts.values())
        return sum(uses) >= _MANY_WORDS and uses.count(1) < _FEW_NEW * sum(uses)

    def is_ordinary(self, word: str) -> bool:
        return word in self.counts or word in self.general.ordinary

    def is_everyday(self, word: str) -> bool:
        return self.general.ordinary.get(word, inf) < _EVERYDAY

    def has_pair(self, first: str, second: str) -> bool:
        return self.symbols.get(first, _UNSEEN) + self.symbols.get(second, _UNSEEN) in self.ngrams.seen

    def pairs_seen(self, words: Sequence[str]) -> list[bool]:
        """Return `has_pair` for every bigram of a message, including the two with its boundaries."""
        symbol, seen = self.symbols.get, self.ngrams.seen
        symbols = [PAD, *[symbol(word, _UNSEEN) for word in words], PAD]
        return [pair in seen for pair in map(add, symbols, symbols[1:])]

    def cost(self, before: Sequence[str], words: Sequence[str], after: Sequence[str]) -> float:
        """Return the cost of every n-gram that includes one of `words`."""
        symbols, ngrams, general = self.symbols, self.ngrams, self.general
        text = "".join([symbols.get(word, _UNSEEN) for word in (*before, *words, *after)])
        total = sum([general.cost(word) for word in words if word not in symbols], 0.0)
        for end in range(len(before) + 1, len(text) + 1):
            total += ngrams.cost(text[max(end - ngrams.size, 0) : end], 0.0)
        if general.pairs:
            for first, second in pairwise((before[-1], *words, after[0])):
                if first and second and not self.has_pair(first, second):
                    total += general.pair_cost(first, second)
        return total

    def rough_costs(self, before: str, words: Iterable[str], after: str) -> list[float]:
        """Return a quick estimate of each word's cost, from its two bigrams alone."""
        symbol, cost, listed = self.symbols.get, self.ngrams.cost, self.general.ordinary.get
        left, right = symbol(before, _UNSEEN), symbol(after, _UNSEEN)
        return [
            cost(left + (own := symbol(word, _UNSEEN)), listed(word, 0.0)) + cost(own + right, 0.0)
            for word in words
        ]

    def to_json(self) -> Json:
        return {"counts": self.counts, "windows": self.ngrams.to_json(), "general": self.general.to_json()}

    @classmethod
    def from_json(cls, stored: Json) -> Self:
        ngrams, general = KneserNey.from_json(stored["windows"]), GeneralWords.from_json(stored["general"])
        return cls(stored["counts"], _symbols(stored["counts"]), ngrams, general)


def _with_diacritics(written: Counter[str], general: GeneralWords, language: Language) -> dict[str, str]:
    """Map words that the examples spell without diacritics to their proper spellings."""
    proper: dict[str, str] = {}
    for word in (*general.ordinary, *(word for word, _ in written.most_common())):
        if not word.isascii() and (plain := language.plain(word)) in written and plain != word:
            proper.setdefault(plain, word)
    return {
        plain: word
        for plain, word in proper.items()
        if general.ordinary and general.ordinary.get(plain, inf) > general.cost(word) + _FAR_RARER
    }


def _symbols(counts: dict[str, int]) -> dict[str, str]:
    return {"": PAD} | {word: chr(point) for point, word in enumerate(counts, _FIRST_SYMBOL)}
