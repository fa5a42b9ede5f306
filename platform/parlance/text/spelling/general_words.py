"""General word frequencies for the language, which cover the words that the bot's examples lack."""

from base64 import b64decode, b64encode
from bisect import bisect
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, repeat
from typing import Self

from parlance.text.languages import Language
from parlance.text.spelling import sources
from parlance.text.spelling.cost_tables import DECIMALS, CompactCosts, Costs, pack, unpack
from parlance.text.spelling.error_model import HELD
from parlance.text.spelling.ngram_model import CharacterModel, KneserNey
from parlance.text.utterance import Json

COMMON = 13.8  # The cost of a word used once in a million.
_RAREST = 17.0
_SURELY_A_WORD = 12.0  # No misspelling is more frequent than this.
_UNLISTED = 3.0  # The cost of a correct word being missing from the list.
_PAST_THE_LIST = 4.0
_WITH_NO_LIST = 25.0
_RAREST_PAIR = 14.5
_STRANGE_PAIR = 1.5
_PAIR_WEIGHT = 0.3
_LETTERS_FROM = 60_000  # Words.


@dataclass(frozen=True, eq=False)
class GeneralWords:
    ordinary: Costs  # Words taken to be correctly spelt.
    doubtful: Mapping[str, float]  # Words in use that may be rare names or common typos.
    rarest: float  # The highest cost in the list.
    letters: CharacterModel
    # Common suffixes in plain form, where the list lacks inflections.
    endings: frozenset[str] = frozenset()
    pairs: bytes = b""  # The sorted checksums of common pairs of words.

    @staticmethod
    def of(language: Language, own_words: Iterable[str]) -> "GeneralWords":
        """Load the language's word list. Without one, fit only a character model on the bot's own words."""
        return _listed(language) or GeneralWords({}, {}, 0.0, CharacterModel.fit(own_words))

    def cost(self, word: str) -> float:
        """Return a word's cost from its frequency or, if it is unlisted, from the character model."""
        listed = self.ordinary.get(word) or self.doubtful.get(word)
        return listed or max(_UNLISTED + self.letters.cost(word), self.rarest)

    def likeness(self, word: str) -> float:
        """Score how much a string looks like a word of the language; 0 is not at all."""
        return max((self.rarest + _PAST_THE_LIST if self.ordinary else _WITH_NO_LIST) - self.cost(word), 0.0)

    def pair_cost(self, first: str, second: str) -> float:
        """Adjust the cost of a bigram that the examples lack. A listed one gains more for rare words."""
        if not self.has_pair(first, second):
            return _STRANGE_PAIR
        by_chance = self.ordinary.get(first, COMMON) + self.ordinary.get(second, COMMON)
        return -_PAIR_WEIGHT * max(by_chance - _RAREST_PAIR, 0.0)

    def has_pair(self, first: str, second: str) -> bool:
        checksums, wanted = memoryview(self.pairs).cast("I"), sources.checksum(first, second)
        at = bisect(checksums, wanted)
        return at > 0 and checksums[at - 1] == wanted

    def to_json(self) -> Json:
        return {
            "ordinary": pack(self.ordinary),
            "doubtful": pack(self.doubtful),
            "rarest": self.rarest,
            "letters": self.letters.ngrams.to_json(),
            "endings": sorted(self.endings),
            "pairs": b64encode(self.pairs).decode(),
        }

    @classmethod
    def from_json(cls, stored: Json) -> Self:
        return cls(
            unpack(stored["ordinary"]),
            CompactCosts(stored["doubtful"]),
            stored["rarest"],
            CharacterModel(KneserNey.from_json(stored["letters"], CompactCosts)),
            frozenset(stored["endings"]),
            b64decode(stored["pairs"]),
        )


@lru_cache(maxsize=2)
def _listed(language: Language) -> GeneralWords | None:
    if not (bands := sources.frequencies(language, _RAREST)):
        return None
    costs: Costs = {}
    for cost, words in bands:
        costs.update(zip(words, repeat(round(cost, DECIMALS))))
    if language.code == "en":
        ordinary = {word: costs.get(word, _RAREST) for word in sources.english_dictionary()}
        sure = (word for cost, words in bands if cost <= _SURELY_A_WORD for word in words)
        ordinary |= {word: costs[word] for word in sure if len(word) > 4}
        endings, pairs = frozenset[str](), sources.english_pairs()
    else:
        common = (word for cost, words in bands if cost <= COMMON for word in words)
        ordinary = {word: costs[word] for word in common if not HELD.search(word)}
        endings, pairs = sources.endings(set(map(language.plain, ordinary))), b""
    doubtful = {word: cost for word, cost in costs.items() if word not in ordinary}
    letters = CharacterModel.fit(islice(costs, _LETTERS_FROM))
    return GeneralWords(
        ordinary, doubtful, max(cost for cost, words in bands if words), letters, endings, pairs
    )
