"""Finds and masks what a message must not leave in clear: secrets and personal details.

Rules find what a checksum or a shape gives away (rules.py, cards.py). A small linear model judges every
other number, date and odd word from its context (message.py, features.py, detector.py). It learns from the
wordings in data/ (corpus.py, training.py).
"""

from collections.abc import Sequence

from parlance.text.masking.detector import shipped_detector
from parlance.text.masking.lexicon import SECRET_CUES, plain_form
from parlance.text.masking.spans import Kind, SensitiveSpan, covered, hidden_parts, is_masked_form
from parlance.text.masking.tokens import tokenize

__all__ = [
    "Kind",
    "SensitiveSpan",
    "find_sensitive",
    "hidden_parts",
    "is_masked_form",
    "mask",
    "may_answer",
    "names_secret",
]


def find_sensitive(text: str, earlier: Sequence[str] = (), *, expected: bool = True) -> list[SensitiveSpan]:
    """Find the sensitive parts of a text, in order and without overlaps.

    `earlier` holds the lines before it as stored, the question that it answers last. A text is `expected` if
    a task took it, as it takes an amount. Otherwise a number that is sent by itself may well be a PIN.
    """
    return [finding.span for finding in shipped_detector().find(text, earlier, expected=expected)]


def mask(text: str, earlier: Sequence[str] = (), *, expected: bool = True) -> str:
    """Cover everything that `find_sensitive` finds, keeping the text's offsets."""
    spans = find_sensitive(text, earlier, expected=expected)
    return covered(text, ((span.start, span.end) for span in spans))


def may_answer(text: str) -> bool:
    """Say whether the lines before a text can change how it is masked."""
    message, _ = shipped_detector().read(text, (), expected=False)
    return message.may_answer


def names_secret(text: str) -> bool:
    """Say whether a question or a slot's name speaks of a PIN, a code, a password or a security question."""
    tokens = tokenize(plain_form(text).replace("_", " "), shipped_detector().lexicon)
    return any(token.cue in SECRET_CUES for token in tokens)
