"""Learns where a name ends inside a suffixed word, from examples labelled like "[ayşe](payee)ye"."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from parlance.nlu.entities.bio import TaggedSentence
from parlance.text.languages import Language
from parlance.text.lists import LONGEST_SUFFIX, SHORTEST_STEM

_VOWELS = "aeiou"


@dataclass(frozen=True, eq=False)
class StemBoundaries:
    # For each label, the `_suffix_pattern`s that its examples left out.
    endings: Mapping[str, Sequence[str]]
    names: Mapping[str, Sequence[str]]  # For the same labels, the last words of their values.

    @classmethod
    def fit(cls, rows: Sequence[TaggedSentence]) -> "StemBoundaries":
        endings, names = defaultdict(set), defaultdict(set)
        for row in rows:
            for chunk in row.chunks:
                name = row.words[chunk.stop - 1].text.removesuffix(chunk.left_out)
                names[chunk.label].add(name)
                if chunk.left_out and name:
                    endings[chunk.label].add(_suffix_pattern(name, chunk.left_out))
        return cls(
            {label: sorted(patterns) for label, patterns in endings.items()},
            {label: sorted(names[label]) for label in endings},
        )

    @cached_property
    def _known(self) -> dict[str, frozenset[str]]:
        return {label: frozenset(names) for label, names in self.names.items()}

    def suffix_length(self, label: str, word: str, language: Language) -> int:
        """Return how many final letters of a plain word are a suffix, not part of the name."""
        if label not in self.endings or word in self._known[label]:
            return 0
        cuts = [(word[:-n], word[-n:]) for n in range(1, min(len(word) - SHORTEST_STEM, LONGEST_SUFFIX) + 1)]
        labelled = [(name, rest) for name, rest in cuts if _suffix_pattern(name, rest) in self.endings[label]]
        known = [rest for name, rest in labelled if name in self._known[label]]
        # One letter is as likely to be an unknown name's own: "Mehmete", but "Emre".
        likely = [rest for _, rest in labelled if len(rest) > 1 and language.is_suffix(rest)]
        if any(len(rest) == 1 for _, rest in labelled):  # Is it "Serka-na", or "Serkan-a"?
            likely = [rest for rest in likely if len(rest) > 2 or rest[0] == "y"]
        return max(map(len, known or likely), default=0)


def _suffix_pattern(name: str, suffix: str) -> str:
    """Describe a suffix and the sound before it, ignoring vowel harmony: "Ayşe-ye" is "V-yV"."""
    sounds = "".join("V" if letter in _VOWELS else letter for letter in suffix.replace("t", "d"))
    return f"{'V' if name[-1] in _VOWELS else 'C'}-{sounds}"
