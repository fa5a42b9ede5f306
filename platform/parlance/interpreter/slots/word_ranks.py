"""A language's commonest words by frequency. A rare or unknown word is more likely to be a name."""

import zlib
from collections.abc import Sequence
from typing import Self

from parlance.text.languages import Language

_SHORTEST_STEM = 3
_LONGEST_WORD = 30


class WordRanks:
    def __init__(self, words: Sequence[str]) -> None:
        self.words = words  # In plain form, commonest first.
        self._ranks = {word: rank for rank, word in enumerate(words)}

    def to_bytes(self) -> bytes:
        return zlib.compress("\n".join(self.words).encode())

    @classmethod
    def from_bytes(cls, blob: bytes) -> Self:
        return cls(zlib.decompress(blob).decode().split())

    def knows(self, word: str, language: Language) -> bool:
        """Whether the word is listed, or is a listed stem with a suffix."""
        cuts = range(_SHORTEST_STEM, min(len(word), _LONGEST_WORD))
        return word in self._ranks or any(
            word[:cut] in self._ranks and language.is_suffix(word[cut:]) for cut in cuts
        )

    def band(self, word: str) -> int:
        """Return 0 for the 64 commonest words, 1 for the next 192, and so on up to 5 for an unknown one."""
        rank = self._ranks.get(word)
        return 5 if rank is None else max(rank.bit_length() - 5, 0) // 2
