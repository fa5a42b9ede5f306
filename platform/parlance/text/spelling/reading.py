"""Chooses the corrections for one message, word by word.

As in any noisy-channel model, a candidate's cost is its language-model cost plus the cost of the typo.
"""

import re
from itertools import islice

from parlance.text.spelling.candidates import Candidate, Candidates
from parlance.text.spelling.caution import NAME, Caution, Place
from parlance.text.spelling.guards import Guards
from parlance.text.spelling.message import Correction, Message
from parlance.text.spelling.names import Naming
from parlance.text.spelling.vocabulary import Vocabulary

MOST_SEARCHES = 50  # Unknown words in one message. This bounds the work that gibberish can cause.
_STRAY_SPACE = 5.0
_BOTH_WORDS = 2.5
_SAYABLE = re.compile("[^aeiou][aeiou]")
_ABBREVIATED = 2.0
_SHORTEST_JOIN = 3  # Letters.


class Reading:
    """Holds the state of one message's correction. Each accepted correction is context for the next."""

    def __init__(
        self, message: Message, vocabulary: Vocabulary, candidates: Candidates, guards: Guards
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
        typos = list(islice((at for at in unknown if guards.may_change(message, at)), MOST_SEARCHES))
        for at in typos:
            self._choose(at, self._for_typo(at))
        well_known, marked = vocabulary.is_well_known, self._candidates.marked
        for at, word in enumerate(words):
            suspect = well_known and not (seen[at] and seen[at + 1])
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
        if self._naming(at) is Naming.LIKELY and guards.language.plain(whole[0]) in guards.names.suspected:
            return
        before, after = self._around(at, at + 1)
        gain = vocabulary.cost(before, pieces, after) - vocabulary.cost(before, whole, after) - _STRAY_SPACE
        if gain > _BOTH_WORDS * are_words + NAME * bool(self._naming(at)) and all(
            guards.may_change(message, place) and guards.allows(message, at, piece, whole, is_word=are_words)
            for place, piece in enumerate(pieces, at)
        ):
            self._accept(at, at + 1, whole)

    def _expand(self, at: int, in_full: str) -> None:
        message, vocabulary, plain = self._message, self._vocabulary, self._plain[at]
        before, after = self._neighbours(at)
        options = [Candidate(_ABBREVIATED, (in_full,), 0)]
        if len(plain) == len(after) == 1 and after not in vocabulary.general.ordinary:
            return  # Initials, as in "u k".
        if len(plain) > 2:
            fits = after.isalpha() and vocabulary.has_pair(in_full, after)
            if _SAYABLE.match(plain) and self._naming(at) is Naming.LIKELY and not fits:
                return  # "To bal" may name Bal.
            options += self._candidates.for_word(message.words[at], plain, before, after)  # "Amt" for "atm".
        _, best = self._best(at, options)
        if not best.edits or self._guards.allows(message, at, plain, best.words, is_word=True):
            self._accept(at, at, best.words)

    def _for_typo(self, at: int) -> list[Candidate]:
        word, plain = self._message.words[at], self._plain[at]
        options = self._candidates.respelt(word, plain, without_diacritics=self._without_diacritics)
        if not any(self._vocabulary.is_ordinary(option.words[0]) for option in options):
            options += self._candidates.for_typo(plain, *self._neighbours(at))
        if word != word.strip("'"):  # Otherwise the apostrophe was a quotation mark after all.
            return [option for option in options if "'" in option.words[0]]
        return options

    def _for_word(self, at: int, suspect: bool) -> list[Candidate]:
        word, plain = self._message.words[at], self._plain[at]
        options = self._candidates.for_word(word, plain, *self._neighbours(at)) if suspect else []
        if plain in self._candidates.marked:
            options += self._candidates.respelt(word, plain, without_diacritics=self._without_diacritics)
        return options

    def _choose(self, at: int, options: list[Candidate]) -> None:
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
            option.slip < best.slip and guards.negates(option.words) for option in options
        ):  # A negation is the closer candidate, and losing a negation is worse than leaving a typo.
            return
        # Forbidden candidates compete too. If one wins, the word stays as typed instead of becoming the
        # runner-up: "fourty" is not turned into "faulty".
        if guards.allows(message, at, word, best.words, is_word=vocabulary.is_everyday(word)):
            off_topic = len(self._off_topic) - (at in self._off_topic)
            place = Place(before[-1], word, after[0], self._naming(at), off_topic)
            if gain > Caution(vocabulary, guards.names).margin(place, best):
                self._accept(at, at, best.words)

    def _best(self, at: int, options: list[Candidate]) -> tuple[float, Candidate]:
        before, after = self._around(at, at)
        return min(
            (option.slip + self._vocabulary.cost(before, option.words, after), option) for option in options
        )

    def _naming(self, at: int) -> Naming:
        message, naming = self._message, self._guards.names.naming
        is_stranger = at - 1 in self._outside and at - 1 not in self._found
        if at and (is_stranger or self._plain[at - 1] in self._guards.names.known):
            return max(naming(message, at), naming(message, at - 1))  # It may be a surname.
        return naming(message, at)

    def _neighbours(self, at: int) -> tuple[str, str]:
        """Return the current words on either side, skipping the empty position that a join leaves."""
        read = self._read
        before = (read[at - 1] or read[at - 2])[-1] if at else ""
        return before, read[at + 1][0] if at + 1 < len(read) else ""

    def _around(self, first: int, last: int) -> tuple[list[str], list[str]]:
        reach = self._vocabulary.windows.size - 1
        before = [word for words in self._read[max(first - reach, 0) : first] for word in words]
        after = [word for words in self._read[last + 1 : last + 1 + reach] for word in words]
        return ([""] * reach + before)[-reach:], [*after, ""][:reach]

    def _accept(self, first: int, last: int, words: tuple[str, ...]) -> None:
        self._found[first] = Correction(first, last, words)
        self._read[first : last + 1] = [words, *[()] * (last - first)]
