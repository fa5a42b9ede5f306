"""The default corrector: a backoff n-gram model over the bot's examples and a general word list.

As in any noisy-channel model, a candidate's cost is its language-model cost plus the cost of the typo.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Self

from parlance.text.spelling.candidates import SpellingCandidate, SpellingCandidates
from parlance.text.spelling.guards import CorrectionGuards
from parlance.text.spelling.margin import NAME, CorrectionMargin, WordContext
from parlance.text.spelling.names import NameLikelihood
from parlance.text.spelling.word_model import WordModel
from parlance.text.spelling.word_sequence import Correction, WordSequence
from parlance.text.utterance import Json

MAX_SEARCHES = 50  # Unknown words in one message. This bounds the work that gibberish can cause.
_STRAY_SPACE = 5.0
_BOTH_WORDS = 2.5
_SAYABLE = re.compile("[^aeiou][aeiou]")
_ABBREVIATED = 2.0
_SHORTEST_JOIN = 3  # Letters.


class CorrectionSearch:
    """Holds the state of one message's correction. Each accepted correction is context for the next."""

    def __init__(
        self,
        message: WordSequence,
        vocabulary: WordModel,
        candidates: SpellingCandidates,
        guards: CorrectionGuards,
    ) -> None:
        self._message, self._vocabulary = message, vocabulary
        self._candidates, self._guards = candidates, guards
        self._read: list[tuple[str, ...]] = list(zip(message.words))
        self._found: dict[int, Correction] = {}
        self._plain = guards.language.plain(" ".join(message.words)).split(" ")
        self._without_diacritics = message.utterance.typed.isascii()
        self._outside = [at for at, word in enumerate(message.words) if word not in vocabulary.counts]
        self._off_topic = {at for at in self._outside if message.words[at] in vocabulary.general.ordinary}

    def corrections(self) -> list[Correction]:
        message, vocabulary, guards = self._message, self._vocabulary, self._guards
        words, plain, read = message.words, self._plain, self._read
        seen = vocabulary.pairs_seen(words)
        for at in range(1, len(words)):
            if not seen[at] and words[at - 1] + words[at] in vocabulary.counts and read[at - 1]:
                self._join(at - 1)
        for at, in_full in enumerate(map(guards.habits.abbreviations.get, plain)):
            if in_full and self._is_open(at) and guards.may_change(message, at):
                self._expand(at, in_full)
        unknown = (at for at in self._outside if at not in self._off_topic and self._is_open(at))
        typos = list(islice((at for at in unknown if guards.may_change(message, at)), MAX_SEARCHES))
        for at in typos:
            self._choose(at, self._for_typo(at))
        high_coverage, marked = vocabulary.has_high_coverage, self._candidates.marked
        for at, word in enumerate(words):
            suspect = high_coverage and not (seen[at] and seen[at + 1])
            if (suspect or plain[at] in marked) and vocabulary.is_ordinary(word) and self._is_open(at):
                self._choose(at, self._for_word(at, suspect))
        # Retry, now that the next word is corrected.
        for at in [at for at in typos if at + 1 in self._found]:
            before = read[at]
            self._choose(at, self._for_typo(at))
            if read[at] != before and at + 1 in typos:
                self._choose(at + 1, self._for_typo(at + 1))
        return list(self._found.values())

    def _is_open(self, at: int) -> bool:
        return bool(self._read[at]) and at not in self._found

    def _join(self, at: int) -> None:
        message, vocabulary, guards = self._message, self._vocabulary, self._guards
        pieces = message.words[at : at + 2]
        if (
            message.gap(at) != " "
            or len("".join(pieces)) < _SHORTEST_JOIN
            or vocabulary.general.has_pair(*pieces)
        ):
            return
        whole, are_words = ("".join(pieces),), all(map(vocabulary.is_ordinary, pieces))
        if (
            self._name_likelihood(at) is NameLikelihood.LIKELY
            and guards.language.plain(whole[0]) in guards.names.suspected
        ):
            return
        before, after = self._around(at, at + 1)
        gain = vocabulary.cost(before, pieces, after) - vocabulary.cost(before, whole, after) - _STRAY_SPACE
        if gain > _BOTH_WORDS * are_words + NAME * bool(self._name_likelihood(at)) and all(
            guards.may_change(message, place) and guards.allows(message, at, piece, whole, is_word=are_words)
            for place, piece in enumerate(pieces, at)
        ):
            self._accept(at, at + 1, whole)

    def _expand(self, at: int, in_full: str) -> None:
        message, vocabulary, plain = self._message, self._vocabulary, self._plain[at]
        before, after = self._neighbours(at)
        options = [SpellingCandidate(_ABBREVIATED, (in_full,), 0)]
        if len(plain) == len(after) == 1 and after not in vocabulary.general.ordinary:
            return  # Initials, as in "u k".
        if len(plain) > 2:
            fits = after.isalpha() and vocabulary.has_pair(in_full, after)
            if _SAYABLE.match(plain) and self._name_likelihood(at) is NameLikelihood.LIKELY and not fits:
                return  # "To bal" may name Bal.
            options += self._candidates.for_word(message.words[at], plain, before, after)  # "Amt" for "atm".
        _, best = self._best(at, options)
        if not best.edits or self._guards.allows(message, at, plain, best.words, is_word=True):
            self._accept(at, at, best.words)

    def _for_typo(self, at: int) -> list[SpellingCandidate]:
        word, plain = self._message.words[at], self._plain[at]
        options = self._candidates.diacritic_variants(
            word, plain, without_diacritics=self._without_diacritics
        )
        if not any(self._vocabulary.is_ordinary(option.words[0]) for option in options):
            options += self._candidates.for_typo(plain, *self._neighbours(at))
        if word != word.strip("'"):  # Otherwise the apostrophe was a quotation mark after all.
            return [option for option in options if "'" in option.words[0]]
        return options

    def _for_word(self, at: int, suspect: bool) -> list[SpellingCandidate]:
        word, plain = self._message.words[at], self._plain[at]
        options = self._candidates.for_word(word, plain, *self._neighbours(at)) if suspect else []
        if plain in self._candidates.marked:
            options += self._candidates.diacritic_variants(
                word, plain, without_diacritics=self._without_diacritics
            )
        return options

    def _choose(self, at: int, options: list[SpellingCandidate]) -> None:
        if not options:
            return
        message, vocabulary, guards = self._message, self._vocabulary, self._guards
        word = message.words[at]
        before, after = self._around(at, at)
        cost, best = self._best(at, options)
        gain = vocabulary.cost(before, [word], after) - cost
        if gain <= 0 or not guards.may_change(message, at):
            return
        if not guards.negates(best.words) and any(
            option.error_cost < best.error_cost and guards.negates(option.words) for option in options
        ):  # A negation is the closer candidate, and losing a negation is worse than leaving a typo.
            return
        # Forbidden candidates compete too. If one wins, the word stays as typed instead of becoming the
        # runner-up: "fourty" is not turned into "faulty".
        if guards.allows(message, at, word, best.words, is_word=vocabulary.is_everyday(word)):
            off_topic = len(self._off_topic) - (at in self._off_topic)
            place = WordContext(before[-1], word, after[0], self._name_likelihood(at), off_topic)
            if gain > CorrectionMargin(vocabulary, guards.names).margin(place, best):
                self._accept(at, at, best.words)

    def _best(self, at: int, options: list[SpellingCandidate]) -> tuple[float, SpellingCandidate]:
        before, after = self._around(at, at)
        return min(
            (option.error_cost + self._vocabulary.cost(before, option.words, after), option)
            for option in options
        )

    def _name_likelihood(self, at: int) -> NameLikelihood:
        message, name_likelihood = self._message, self._guards.names.name_likelihood
        follows_unknown = at - 1 in self._outside and at - 1 not in self._found
        if at and (follows_unknown or self._plain[at - 1] in self._guards.names.known):
            return max(name_likelihood(message, at), name_likelihood(message, at - 1))  # It may be a surname.
        return name_likelihood(message, at)

    def _neighbours(self, at: int) -> tuple[str, str]:
        """Return the current words on either side, skipping the empty position that a join leaves."""
        read = self._read
        before = (read[at - 1] or read[at - 2])[-1] if at else ""
        return before, read[at + 1][0] if at + 1 < len(read) else ""

    def _around(self, first: int, last: int) -> tuple[list[str], list[str]]:
        reach = self._vocabulary.ngrams.size - 1
        before = [word for words in self._read[max(first - reach, 0) : first] for word in words]
        after = [word for words in self._read[last + 1 : last + 1 + reach] for word in words]
        return ([""] * reach + before)[-reach:], [*after, ""][:reach]

    def _accept(self, first: int, last: int, words: tuple[str, ...]) -> None:
        self._found[first] = Correction(first, last, words)
        self._read[first : last + 1] = [words, *[()] * (last - first)]


@dataclass(frozen=True, eq=False)
class BackoffCorrector:
    vocabulary: WordModel
    candidates: SpellingCandidates
    guards: CorrectionGuards

    @classmethod
    def fit(cls, messages: Sequence[WordSequence], guards: CorrectionGuards, size: int) -> Self:
        in_full = guards.habits.abbreviations
        sentences = [[in_full.get(word, word) for word in message.words] for message in messages]
        vocabulary = WordModel.fit(sentences, guards.language, size)
        return cls(vocabulary, SpellingCandidates(vocabulary, guards.language), guards)

    def corrections(self, message: WordSequence) -> list[Correction]:
        return CorrectionSearch(message, self.vocabulary, self.candidates, self.guards).corrections()

    def to_json(self) -> Json:
        return self.vocabulary.to_json()

    @classmethod
    def from_json(cls, stored: Json, guards: CorrectionGuards) -> Self:
        vocabulary = WordModel.from_json(stored)
        return cls(vocabulary, SpellingCandidates(vocabulary, guards.language), guards)
