"""The sensitive parts of a text, and how they are covered. Masking never moves a character."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

MASK = "•"

Span = tuple[int, int]
Kind = Literal["card", "credential", "contact", "account", "birth_date"]
SECRET_KINDS: tuple[Kind, ...] = ("card", "credential")

_VISIBLE = re.compile(r"\S")
_MASKED_RUN = re.compile(rf"{MASK}(?:\s*+{MASK})*+")


@dataclass(frozen=True, slots=True)
class SensitiveSpan:
    start: int
    end: int
    kind: Kind

    @property
    def is_secret(self) -> bool:
        """Say whether it must never be stored. The other kinds may be stored encrypted."""
        return self.kind in SECRET_KINDS


def covered(text: str, spans: Iterable[Span]) -> str:
    """Put a mask in place of each character in the spans but white space."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            pieces += [text[done:start], _VISIBLE.sub(MASK, text[max(start, done) : end])]
            done = end
    return "".join(pieces) + text[done:]


def hidden_parts(text: str, masked: str) -> list[Span]:
    """Find what was covered in a text to give its masked form."""
    if masked == text:
        return []
    return [run.span() for run in _MASKED_RUN.finditer(masked) if text[slice(*run.span())] != run[0]]


def is_masked_form(masked: str, text: str) -> bool:
    return len(masked) == len(text) and all(
        shown in (typed, MASK) for shown, typed in zip(masked, text, strict=True)
    )
