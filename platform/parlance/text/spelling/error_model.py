"""The error model: the cost of typing one word while meaning another."""

import re
from collections.abc import Sequence
from math import inf

from parlance.text.languages import Language

MIN_EDIT_COST = 4.5  # A letter left out, or two swapped.
HELD = re.compile(r"(.)\1{2,}")  # A key that was held down.
_NEAR_KEY = 7.0  # A neighbouring key, a doubled letter, or one vowel for another.
_ANY_KEY = 9.0
_APOSTROPHE = 3.0
_VOWELS = frozenset("aeiou")


class ErrorModel:
    """A weighted edit distance (optimal string alignment) that knows the keyboard and ignores diacritics."""

    def __init__(self, keyboard: Sequence[str], language: Language) -> None:
        keys = [
            (key, row, column + row / 2)  # Each row starts half a key further right.
            for row, letters in enumerate(keyboard)
            for column, key in enumerate(language.plain(letters))
        ]
        self._near = frozenset(
            key + other
            for key, row, across in keys
            for other, other_row, other_across in keys
            if abs(row - other_row) <= 1 and abs(across - other_across) <= 1
        )

    def cost(self, typed: str, meant: str, edits: int, before: str = "") -> float:
        """Return the cheapest way to mistype `meant` as `typed`, or infinity if it takes more than `edits`.

        Both are plain. `before` is the key typed just before them, for the recursion.
        """
        if typed == meant:
            return 0.0
        if not edits or abs(len(typed) - len(meant)) > edits:
            return inf
        while typed and meant and typed[0] == meant[0]:
            before, typed, meant = typed[0], typed[1:], meant[1:]
        key, wanted, edits = typed[:1], meant[:1], edits - 1
        best = inf
        if wanted:
            step_cost = _APOSTROPHE if wanted == "'" else MIN_EDIT_COST
            best = step_cost + self.cost(typed, meant[1:], edits, before)
        if key:
            near = key + before in self._near or typed[:2] in self._near
            best = min(best, (_NEAR_KEY if near else _ANY_KEY) + self.cost(typed[1:], meant, edits, key))
        if key and wanted:
            near = key + wanted in self._near or (key in _VOWELS and wanted in _VOWELS)
            best = min(best, (_NEAR_KEY if near else _ANY_KEY) + self.cost(typed[1:], meant[1:], edits, key))
            if typed[:2] == meant[1::-1]:
                best = min(best, MIN_EDIT_COST + self.cost(typed[2:], meant[2:], edits, wanted))
        return best
