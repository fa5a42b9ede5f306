"""Reads a misspelt month or day as the word that was meant: "tomorrwo", "febuary", "perşenbe".

The bot's speller cannot do this, because it runs on the grammar's tokens, after values have been found.
"""

from collections.abc import Collection
from functools import lru_cache
from itertools import groupby

from rapidfuzz.distance import OSA

from parlance.text.languages import Language
from parlance.text.values.lexer import Lexeme

_SHORTEST = 5  # A shorter word has too many ordinary neighbours, unless "next" or "last" comes before it.
_ONE_SLIP, _TWO_SLIPS = 6, 8  # The lengths from which a word may have that many slips of any kind.


class Misspellings:
    def __init__(self, language: Language) -> None:
        words = language.vocabulary.calendar
        self._language, self._lookalikes = language, words.lookalikes
        self._shifts = frozenset(words.terms.get("shift", ()))
        self._units = [word for word in words.terms.get("unit", ()) if word.isalpha() and len(word) > 3]
        self._meanings = {
            word: (kind, meaning)
            for kind in ("month", "weekday", "named_day")
            for word, meaning in words.terms.get(kind, {}).items()
            if word.isalpha() and len(word) >= _SHORTEST and word not in words.homonyms
            if not word.endswith(words.ablatives)
        }
        self._meant = lru_cache(maxsize=4096)(self._nearest)

    def correct(self, lexemes: list[Lexeme], known: Collection[str]) -> None:
        """Change the key of each misspelt word. What was typed stays as it is."""
        for at, lexeme in enumerate(lexemes):
            word = lexeme.key
            if lexeme.kind != "word" or word in known or word in self._lookalikes:
                continue
            if lexemes[at - 1].key in self._shifts:
                lexeme.key = next((unit for unit in self._units if _is_slip_of(word, unit, drops=True)), word)
            if lexeme.key == word and len(word) >= _SHORTEST:
                lexeme.key = self._meant(word) or word

    def _nearest(self, word: str) -> str | None:
        """Return the nearest calendar word, unless another that means something else is as near."""
        near = []
        for target in self._meanings:
            if target[0] != word[0]:
                continue
            if word.startswith(target) and self._language.is_suffix(word[len(target) :]):
                return None  # "Fridays" is no slip.
            allowed = (len(target) >= _ONE_SLIP) + (len(target) >= _TWO_SLIPS)
            distance = OSA.distance(word, target, score_cutoff=2)
            if distance <= allowed or _is_slip_of(word, target):
                near.append((distance, target))
        nearest = [target for distance, target in near if distance == min(near)[0]]
        return nearest[0] if len({self._meanings[target] for target in nearest}) == 1 else None


def _is_slip_of(word: str, target: str, drops: bool = False) -> bool:
    """Accept only slips that seldom make another word: swapped, repeated or (if asked) dropped letters."""
    if word[:1] != target[0]:
        return False
    if [letter for letter, _ in groupby(word)] == [letter for letter, _ in groupby(target)]:
        return True
    is_near = OSA.distance(word, target, score_cutoff=1) == 1
    return is_near and (sorted(word) == sorted(target) or (drops and len(word) < len(target)))
