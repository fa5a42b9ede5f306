"""Finding a list's values in a message, whatever their case, diacritics and suffixes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple
from weakref import WeakValueDictionary

import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA

from parlance.text.languages import Language
from parlance.text.utterance import Utterance

SHORTEST_FUZZY = 6  # One edit makes another name of anything shorter: Sam and Pam, Maria and Marta.
SHORTEST_STEM = 3
LONGEST_SUFFIX = 14

# A word or a mark. Hyphens, apostrophes and the like only part words, as a space does.
_PIECE = regex.compile(r"\d+(?:[.,/:-]\d+)+|[\p{L}\p{N}][\p{L}\p{N}\p{M}]*|\.(?= )|[^\s'./_\p{Pd}\p{Cf}]")
_APOSTROPHES = regex.compile(r"(?<=\w)'(?=\w)")
_GOES_ON = regex.compile(r"'\w")  # Don is not in "don't".
_COMBINING = dict.fromkeys(range(0x300, 0x370))
# Before a vowel, "hesap" becomes "hesab-" and "ortaklık" becomes "ortaklığ-".
UNSOFTENED = {"b": "p", "d": "t", "g": "k"}


@dataclass(frozen=True, slots=True)
class Match:
    start: int
    end: int  # Before any suffix.
    values: tuple[str, ...]  # Several when the phrase names more than one.
    exact: bool  # False when a typing mistake was assumed.


class _Reading(NamedTuple):
    word: str
    end: int
    whole: bool
    exact: bool


class WordList:
    def __init__(self, values: Mapping[str, Sequence[str]], language: Language, fuzzy: bool = True) -> None:
        self._values, self._language = values, language
        self._named: dict[str, list[tuple[str, str]]] = {}  # Plain phrase to values and their spellings.
        self._openings: set[str] = set()  # The first words of longer phrases.
        self._words: set[str] = set()
        self._alike: dict[str, list[str]] = defaultdict(list)
        for value, synonyms in values.items():
            for phrase in (value, *synonyms):
                for pieces in _spellings(language.plain(phrase)):
                    self._named.setdefault(" ".join(pieces), []).append((value, phrase))
                    self._openings.update(accumulate(pieces[:-1], "{} {}".format))
                    self._words.update(pieces)
        for word in self._words if fuzzy else ():
            if len(word) >= SHORTEST_FUZZY and word.isalpha():
                for key in _buckets(word):
                    self._alike[key].append(word)

    def find(self, utterance: Utterance) -> list[Match]:
        """Return the longest matches that do not overlap, in order."""
        plain = self._language.plain(utterance.typed)
        pieces = list(_PIECE.finditer(plain))
        readings = [self._readings(piece) for piece in pieces]
        if not any(readings):
            return []
        starts = {token.start for token in utterance.tokens if token.kind not in ("suffix", "email")}
        ends = {token.end for token in utterance.tokens}
        found = [
            match
            for first, piece in enumerate(pieces)
            if readings[first] and piece.start() in starts
            for match in self._longest_from(first, piece.start(), readings, utterance.typed)
            if match.end in ends or not _GOES_ON.match(plain, match.end)
        ]
        taken: set[int] = set()
        matches = []
        for match in sorted(found, key=lambda match: (match.start - match.end, not match.exact)):
            if taken.isdisjoint(span := range(match.start, match.end)):
                taken.update(span)
                matches.append(match)
        return sorted(matches, key=lambda match: match.start)

    def _longest_from(
        self, first: int, start: int, readings: Sequence[Sequence[_Reading]], typed: str
    ) -> Iterator[Match]:
        openings = [("", True)]
        best: list[tuple[str, int, bool]] = []
        for at in range(first, len(readings)):
            steps = [
                (so_far + r.word, r, exact and r.exact) for so_far, exact in openings for r in readings[at]
            ]
            best = [(key, r.end, exact) for key, r, exact in steps if key in self._named] or best
            # Of a phrase's words, only its last takes a suffix.
            openings = [(f"{key} ", exact) for key, r, exact in steps if r.whole and key in self._openings]
            if not openings:
                break
        if best:
            exact, end = max((exact, end) for _, end, exact in best)
            named = [pair for key, *rest in best if rest == [end, exact] for pair in self._named[key]]
            # Where a list holds both "Şile" and "Sile", diacritics that were typed decide.
            fold = self._language.fold
            text = fold(typed[start:end])
            unmarked = text.isascii() or typed[start:end].isascii()
            marked = named if unmarked else [pair for pair in named if fold(pair[1]) == text]
            # In a very short word they always do: "şu" is not "su".
            if chosen := marked or (named if len(text) > SHORTEST_STEM else []):
                yield Match(start, end, tuple(dict.fromkeys(value for value, _ in chosen)), exact)

    def _readings(self, found: regex.Match[str]) -> list[_Reading]:
        """Find the list's words that a typed word can be: itself or a stem, or else one near these."""
        piece, words = found[0], self._words
        stems = [(_composed(piece), len(piece))]
        shortest = SHORTEST_STEM - (piece[2:3] == "y")  # A buffer letter shows the joint: "su-ya".
        for cut in range(len(piece) - 1, max(shortest, len(piece) - LONGEST_SUFFIX) - 1, -1):
            stem = _composed(piece[:cut])
            hard = stem[:-1] + UNSOFTENED.get(stem[-1], stem[-1]) if piece[cut] in "aeiu" else stem
            wanted = stem in words or hard in words or (self._alike and cut >= SHORTEST_FUZZY)
            if wanted and self._language.is_suffix(piece[cut:]):
                stems += [(form, cut) for form in dict.fromkeys((stem, hard))]
        known = [each for each in stems if each[0] in words]
        return [
            _Reading(word, found.start() + cut, whole=cut == len(piece), exact=bool(known))
            for word, cut in known or [(word, cut) for stem, cut in stems for word in self._near(stem)]
            # An apostrophe shows where the name ends: "Sami'ye" is not for Sam.
            if cut == len(piece) or not _GOES_ON.match(found.string, found.end())
        ]

    def _near(self, typed: str) -> list[str]:
        if len(typed) < SHORTEST_FUZZY - 1 or not self._alike or not typed.isalpha():
            return []
        alike = [word for key in _buckets(typed) for word in self._alike.get(key, ())]
        if not alike:
            return []
        near = process.extract(typed, alike, scorer=OSA.distance, score_cutoff=1, limit=None)
        # Another last letter is how names differ on purpose: Andrea and Andrew, Daniel and Daniela.
        return sorted({word for word, _, _ in near if word != typed[:-1] and word[:-1] != typed[:-1]})


_in_use: WeakValueDictionary[tuple[int, Language, bool], WordList] = WeakValueDictionary()


def word_list_of(values: Mapping[str, Sequence[str]], language: Language, fuzzy: bool) -> WordList:
    """Give all who hold the same values one index, since a long list takes a second and tens of MB."""
    key = id(values), language, fuzzy  # A list keeps its values alive, so no others can get their id.
    return _in_use.get(key) or _in_use.setdefault(key, WordList(values, language, fuzzy))


def _composed(piece: str) -> str:
    return piece if piece.isascii() else piece.translate(_COMBINING)


def _spellings(phrase: str) -> list[tuple[str, ...]]:
    """Split a plain phrase into pieces as written, and as typed without its inner marks."""
    if phrase.replace(" ", "").isalnum():
        return [tuple(phrase.split())]
    spellings = [tuple(_PIECE.findall(_composed(phrase)))]
    for form in dict.fromkeys(
        (phrase, _APOSTROPHES.sub("", phrase), phrase.replace("-", "").replace(".", ""))
    ):
        pieces = spellings[0] if form == phrase else _PIECE.findall(_composed(form))
        spellings.append((*[piece for piece in pieces[:-1] if piece not in ",.&"], *pieces[-1:]))
    return [pieces for pieces in dict.fromkeys(spellings) if pieces]


def _buckets(word: str) -> tuple[str, str]:
    """Two words one edit apart, with the same first letter, share at least one of these keys."""
    return word[:3], f"{word[0]}…{word[-2:]}"
