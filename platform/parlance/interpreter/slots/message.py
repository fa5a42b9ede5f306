"""A message's tokens as the slot models see them."""

from bisect import bisect_left, bisect_right
from functools import cached_property

from parlance.interpreter.slots.word_ranks import WordRanks
from parlance.nlu.entities.roles import Role, cued_role
from parlance.nlu.entities.words import Word, read_words
from parlance.text.languages import Language
from parlance.text.utterance import Utterance

MARKS = ("punctuation", "symbol", "suffix")


class MessageTokens:
    def __init__(self, utterance: Utterance, ranks: WordRanks, language: Language) -> None:
        self.utterance, self.ranks, self.language = utterance, ranks, language
        self.text, self.tokens = utterance.typed, utterance.tokens
        self.typed = [self.text[token.start : token.end] for token in self.tokens]
        self.words = [language.plain(token.text).replace("'", "") for token in self.tokens]  # After spelling.
        self.shapes = list(map(_shape, self.typed))
        self._starts, self._ends = [t.start for t in self.tokens], [t.end for t in self.tokens]

    @cached_property
    def casing(self) -> str:
        """A capital says little in a message that is all capitals, and its absence in one that has none."""
        if self.text.isupper():
            return "upper"
        return "lower" if self.text[1:] == self.text[1:].lower() else "mixed"

    def is_known(self, place: int) -> bool:
        return self.ranks.knows(self.words[place], self.language)

    def places(self, start: int, end: int) -> range:
        """Return the indices of the tokens that overlap a span of the typed text."""
        return range(bisect_right(self._ends, start), bisect_left(self._starts, end))

    def suffix(self, places: range, end: int) -> str:
        """Return what follows a span inside its last word: the "den" of "Ali'den" and of "aliden"."""
        stop = self.tokens[places[-1]].end
        if places.stop < len(self.tokens) and self.tokens[places.stop].kind == "suffix":
            stop = self.tokens[places.stop].end
        return self.language.plain(self.text[end:stop]).replace("'", "")

    def role(self, places: range, suffix: str) -> Role | None:
        return cued_role(self._tagger_words, places, suffix, self.language)

    @cached_property
    def _tagger_words(self) -> list[Word]:
        return read_words(self.utterance, (), None, self.language)


def _shape(typed: str) -> str:
    if typed.isalpha() and typed.islower():  # As most are.
        return "x"
    if typed.isdigit():
        return "9" * min(len(typed), 5)
    if any(map(str.isdigit, typed)):
        return "X9" if any(map(str.isalpha, typed)) else "9.9"
    if typed[0].isupper():
        return "X" if len(typed) == 1 else "XX" if typed.isupper() else "Xx"
    return "x" if any(map(str.isalpha, typed)) else "."
