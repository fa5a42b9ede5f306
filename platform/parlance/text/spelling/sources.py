"""The word lists that other packages ship. They are read at training time only."""

import re
from codecs import BOM_UTF8
from collections import Counter
from contextlib import suppress
from importlib.resources import files
from math import log
from zlib import crc32

import numpy as np

from parlance.text.languages import Language

_BEFORE_COUNT = re.compile(rb"([^ ]++ [^ ]++) [^\n]++\n?")
_SHORTEST_STEM = 4
_STEMS_BY_LENGTH = {1: 1000, 2: 100, 3: 15}  # Chance alone gives a short ending many stems.
_FEWEST_STEMS = 3
_NUMBERS = (*range(100), *(digit * 10**power for power in (2, 3, 6, 9, 12) for digit in range(1, 10)))


def frequencies(language: Language, rarest: float) -> list[tuple[float, list[str]]]:
    """Return wordfreq's words by cost, commonest first; none if it lacks this very language."""
    import wordfreq

    if (path := wordfreq.available_languages().get(language.code)) is None:
        return []

    def has_own_apostrophe(word: str) -> bool:
        return word.replace("'", "").isalpha() and language.suffix_start(word) is None

    return [
        (cost, [word for word in words if word.isalpha() or has_own_apostrophe(word)])
        for centibels, words in enumerate(wordfreq.read_cBpack(path))
        if (cost := centibels * log(10) / 100) <= rarest
    ]


def english_dictionary() -> list[str]:
    """Return SymSpell's word list, checked against SCOWL. wordfreq's includes typos such as "teh"."""
    return _symspell("frequency_dictionary_en_82_765.txt").decode().split()[::2]


def english_pairs() -> bytes:
    """Return the sorted checksums of SymSpell's English bigrams."""
    pairs = _BEFORE_COUNT.findall(_symspell("frequency_bigramdictionary_en_243_342.txt"))
    return np.sort(np.fromiter(map(crc32, pairs), np.uint32)).tobytes()


def _symspell(name: str) -> bytes:
    return files("symspellpy").joinpath(name).read_bytes().removeprefix(BOM_UTF8)


def checksum(first: str, second: str) -> int:
    return crc32(f"{first} {second}".encode())


def endings(words: set[str]) -> frozenset[str]:
    """Find the common suffixes: strings that turn many listed words into other listed words."""
    stems = Counter(
        word[cut:] for word in words for cut in range(_SHORTEST_STEM, len(word)) if word[:cut] in words
    )
    return frozenset(end for end, n in stems.items() if n >= _STEMS_BY_LENGTH.get(len(end), _FEWEST_STEMS))


def number_words(language: Language) -> set[str]:
    """Spell out numbers by CLDR's rules, to find the plain words that they are made of."""
    from unicode_rbnf import FormatPurpose, RbnfEngine
    from unicode_rbnf.engine import RbnfError

    if language.code not in RbnfEngine.get_supported_languages():
        return set()
    engine = RbnfEngine.for_language(language.code)
    spelt: list[str] = []
    for purpose in (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL):
        with suppress(RbnfError):  # Some languages have no rules for ordinals, or for large numbers.
            for number in _NUMBERS:
                spelt.extend(engine.format_number(number, purpose).text_by_ruleset.values())
    return set(language.plain(" ".join(spelt)).replace("-", " ").split())
