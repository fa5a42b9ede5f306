"""Masks secrets before a text is stored or logged. It errs towards masking, and keeps every offset."""

import re
from collections.abc import Iterable, Iterator

from parlance.text.checksums import is_card, is_iban, is_tckn
from parlance.text.plain import Plain, Span
from parlance.text.secrets import DIGIT_WORD, named_secrets

MASK = "•"
_CARD_DIGITS = 12  # The shortest card, less one for a slip of the finger.
_TCKN_DIGITS = 11

_VISIBLE = re.compile(r"\S")
# Digits with a little of anything between them, or with a letter that was meant as a digit.
DIGIT_RUN = re.compile(
    r"\d(?:(?:\s*+[^\w\s\0•]{1,6}\s*+|\s++| ?_++ ?|[ -]?[a-z][ -]?|[ -]?[oli]{2,3}[ -]?)?\d)*+"
)
_SPELLED_RUN = re.compile(rf"\b{DIGIT_WORD}(?:[ ,-]{{1,2}}{DIGIT_WORD}\b){{{_CARD_DIGITS - 1},}}+")
_MAY_HOLD_SPELLED_RUN = re.compile(rf"[ ,-]{DIGIT_WORD}[ ,-]")
_IBAN = re.compile(r"(?<![a-z\d])(?=([a-z]{2} ?\d\d(?:[ -]{0,2}[a-z\d]){11,30}))")
# A mistyped one: groups that hold a digit, after at most one of four letters (the bank's code).
_IBAN_LIKE = re.compile(r"\b(?:[a-z]{2}|tr )\d\d(?:[ -]?[a-z]{4})?(?:[ -]{0,2}[a-z]{0,4}\d[a-z\d]*+){1,9}+")
_ELEVEN_DIGITS = re.compile(r"(?<![\d+])[1-9]\d{10}(?!\d)")


def redact(text: str, plain: Plain | None = None) -> str:
    """Mask card numbers, IBANs, Turkish identity numbers, and codes and passwords that are named as such.

    `plain` is the text's, from a caller that has it.
    """
    masked = covered(text, _secrets(plain or Plain(text)))
    # Masking can bring a name within reach of a code, so go on until nothing changes.
    while masked != text:
        text, masked = masked, covered(masked, _secrets(Plain(masked)))
    return text


def covered(text: str, spans: Iterable[Span]) -> str:
    """Put a mask in place of each character in the spans but white space."""
    for start, end in spans:
        text = text[:start] + _VISIBLE.sub(MASK, text[start:end]) + text[end:]
    return text


def has_card(text: str) -> bool:
    """Say whether the text holds a card number that passes its checksum."""
    return any(_is_long_card(digits_of(run[0])) for run in DIGIT_RUN.finditer(text))


def _secrets(plain: Plain) -> Iterator[Span]:
    if plain.digits >= _TCKN_DIGITS:
        yield from _long_numbers(plain)
    if plain.rest_digits > 1:
        yield from _ibans(plain.rest)
    if _MAY_HOLD_SPELLED_RUN.search(plain.rest):
        yield from (found.span() for found in _SPELLED_RUN.finditer(plain.rest))
    yield from named_secrets(plain)


def _long_numbers(plain: Plain) -> Iterator[Span]:
    for run in DIGIT_RUN.finditer(plain.undated):
        digits = digits_of(run[0])
        if _is_long_card(digits) or (len(digits) == _TCKN_DIGITS and is_tckn(digits)):
            yield run.span()
    for run in DIGIT_RUN.finditer(plain.rest):
        is_phone = plain.rest[run.start() - 1 : run.start()] == "+"
        if len(digits_of(run[0])) >= _CARD_DIGITS + 2 * is_phone:
            yield run.span()
    yield from (found.span() for found in _ELEVEN_DIGITS.finditer(plain.rest))


def _is_long_card(digits: str) -> bool:
    return len(digits) >= 15 and is_card(digits)


def _ibans(text: str) -> Iterator[Span]:
    for found in _IBAN_LIKE.finditer(text):
        if len(digits_of(found[0])) + sum(map(str.isalpha, found[0][4:])) >= _CARD_DIGITS:
            yield found.span()
    for found in _IBAN.finditer(text):
        compact = ""
        for group in re.finditer(r"[a-z\d]+", found[1]):
            compact += group[0]
            if is_iban(compact):
                yield found.start(), found.start() + group.end()


def digits_of(text: str) -> str:
    return "".join(str(int(character)) for character in text if character.isdecimal())
