"""Cues: the classes of words that the detector knows, such as names for a password or for an amount.

A cue decides nothing by itself. It lets the model treat a word that its corpus lacks like the others of its
class. The words are in each pack's masking/cues.yml.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from parlance.text.languages.letters import plain

SECRET_CUES = frozenset({"pin", "otp", "cvv", "password", "answer", "phrase", "code"})
# Near one of these, even an ordinary word or a single digit may be a secret.
ALERT_CUES = SECRET_CUES | {"hint", "login"}
# These say what a value is. The remaining classes only describe the sentence around it.
TOPIC_CUES = ALERT_CUES | {
    *("card", "last_digits", "expiry", "phone", "email", "account", "identity", "birth"),
    *("reference", "public_code", "amount", "merchant", "address", "name", "when"),
}

_INDEXED_LETTERS = 3
_SHORTEST_MISSPELT = 7
_UNUSUAL_CHARACTER = re.compile(r"[^\0-\u017f•]")


def plain_form(text: str) -> str:
    """Lower the case, drop diacritics, and make "４", "④" and "٤" all "4", keeping the length."""
    return plain(text if text.isascii() else _UNUSUAL_CHARACTER.sub(_simplest, text))


def _simplest(found: re.Match[str]) -> str:
    simple = str(unicodedata.digit(found[0], unicodedata.normalize("NFKC", found[0])))
    return simple if len(simple) == 1 else found[0]


class CueLexicon:
    def __init__(self, entries: Mapping[str, Sequence[str]]) -> None:
        """`entries` lists each cue's phrases in plain form. A word that ends in * takes any ending."""
        self.entries = entries
        self._phrases: dict[str, list[tuple[str, list[str], str]]] = defaultdict(list)
        for cue, phrases in entries.items():
            for phrase in phrases if not cue.startswith("_") else ():
                for spelling in _spellings(phrase) if cue in SECRET_CUES else (phrase,):
                    words = spelling.split()
                    self._phrases[words[0][:_INDEXED_LETTERS]].append((words[0].rstrip("*"), words, cue))
        for rivals in self._phrases.values():  # The longest wins: "branch code" is not "code".
            rivals.sort(key=lambda rival: (-len(rival[1]), -len(rival[0])))
        self.digit_words = frozenset(entries["_digit"])
        self.scale_words = frozenset(entries["_scale"])
        self.endings = frozenset(entries["_ending"])
        self.months = frozenset(entries["_month"])
        self.longest_numeral = max(map(len, (*entries["_digit"], *entries["_numeral"], *entries["_scale"])))
        # Some languages write a number as one word.
        self.numeral = re.compile(f"(?:{self.any_of('_digit', '_numeral', '_scale')}|-){{1,24}}")

    def any_of(self, *lists: str) -> str:
        """Make a pattern from word lists. Those whose names start with _ serve patterns, and are no cues."""
        words = {word for name in lists for word in self.entries[name]}
        return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or "(?!)"

    def cues(self, words: Sequence[str]) -> list[str]:
        """Give each word's cue, or an empty string."""
        cues = [""] * len(words)
        for at, word in enumerate(words):
            if cues[at]:
                continue
            for stem, phrase, cue in self._phrases.get(word[:_INDEXED_LETTERS], ()):
                if stem in word:  # A quick test, which rules out most phrases.
                    said = words[at : at + len(phrase)]
                    if len(said) == len(phrase) and all(map(_fits, phrase, said)):
                        cues[at : at + len(phrase)] = [cue] * len(phrase)
                        break
        return cues


def _fits(listed: str, word: str) -> bool:
    return word.startswith(listed[:-1]) if listed[-1] == "*" else word == listed


def _spellings(phrase: str) -> Iterator[str]:
    """Yield a phrase, and for one long word each way to drop, double or swap a letter inside it."""
    yield phrase
    letters = len(phrase.rstrip("*"))
    if " " not in phrase and letters >= _SHORTEST_MISSPELT:
        for at in range(1, letters - 1):
            yield phrase[:at] + phrase[at + 1 :]
            yield phrase[: at + 1] + phrase[at:]
            yield phrase[:at] + phrase[at + 1] + phrase[at] + phrase[at + 2 :]
