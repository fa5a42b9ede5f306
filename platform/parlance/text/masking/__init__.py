"""Finds and masks what a message must not leave in clear: secrets and personal details.

Rules find what a checksum or a shape gives away (rules.py, cards.py). A small linear model judges every
other number, date and odd word from its context (message.py, features.py, detector.py). It learns from the
packs' wordings (corpus.py, training.py), once, and is then cached (model.py). A pack with no wordings is
masked by its cues (other_languages.py).

Every shipped language is always looked for. `pack` or `packs` adds a bot's own.
"""

from collections.abc import Sequence

from parlance.text.languages.pack import Pack
from parlance.text.masking.lexicon import SECRET_CUES, plain_form
from parlance.text.masking.model import masking_model, prepare_masking
from parlance.text.masking.other_languages import detectors_for, findings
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
    "prepare_masking",
]


def find_sensitive(
    text: str, earlier: Sequence[str] = (), *, expected: bool = True, packs: Sequence[Pack | None] = ()
) -> list[SensitiveSpan]:
    """Find the sensitive parts of a text, in order and without overlaps.

    `earlier` holds the lines before it as stored, the question that it answers last. A text is `expected` if
    a task took it, as it takes an amount. Otherwise a number that is sent by itself may well be a PIN.
    """
    return [finding.span for finding in findings(text, earlier, expected, *packs)]


def mask(text: str, earlier: Sequence[str] = (), *, expected: bool = True, pack: Pack | None = None) -> str:
    """Cover everything that `find_sensitive` finds, keeping the text's offsets."""
    spans = find_sensitive(text, earlier, expected=expected, packs=[pack])
    return covered(text, ((span.start, span.end) for span in spans))


def may_answer(text: str) -> bool:
    """Say whether the lines before a text can change how it is masked."""
    message, _ = masking_model().detector.read(text, (), expected=False)
    return message.may_answer


def names_secret(text: str, pack: Pack | None = None) -> bool:
    """Say whether a question or a slot's name speaks of a PIN, a code, a password or a security question."""
    spaced = text.replace("_", " ")
    lexicons = (detector.lexicon for detector in detectors_for(spaced, (), pack))
    return any(token.cue in SECRET_CUES for each in lexicons for token in tokenize(plain_form(spaced), each))
