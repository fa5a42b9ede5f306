"""Emails, IBANs, card numbers, Turkish identity numbers and phone numbers, each checked before it counts."""

import re
from collections.abc import Iterator
from itertools import accumulate

from parlance.text.checksums import CARD_LENGTHS, is_card, is_iban, is_tckn
from parlance.text.utterance import ValueType
from parlance.text.values.lexed_text import LexedText, ValueMatch

_EMAIL = re.compile(r"(?<![\w.+%-])\w[\w.+%-]{0,63}+@(?:[^\W_][\w-]{0,62}+\.){1,8}[^\W\d_]{2,24}(?![\w@])")
_IBAN = re.compile(r"(?<!\w)(?=([a-z]{2} ?[0-9]{2}(?:[ -]?[a-z0-9]){11,30}))")
_DIGIT_GROUPS = re.compile(r"(?<![\w+])(?<![0-9][.,/:-])(?=(\+?\(?[0-9](?:[ .()-]{0,2}[0-9]){6,18}))")
_MANY_DIGITS = re.compile(r"[0-9](?:[^0-9]{0,5}[0-9]){6}")
_CARD_SHAPE = re.compile(r"[2-69][0-9]{3}(?:[ .-]{0,2}[0-9]{3,6}){2,4}")
_PHONE_SHAPE = re.compile(
    r"[+(]|0[0-9 ()-]{8}|(?:1[ .-])?[0-9]{3}[ .-][0-9]{3}[ .-](?:[0-9]{4}|[0-9]{2} [0-9]{2})$"
)
_DATE_OR_AMOUNT = re.compile(
    r"(?:[0-9]{4}|[0-9]{1,2})[.-][0-9]{1,2}[.-][0-9]{2,4}(?![.0-9-])|[0-9]+\.[0-9]{1,2}\b(?!\.)"
)
_MOST_MISSES = 50  # Numbers that pass no check. This bounds the work that rows of digits can cause.
_CUE_REACH = 30  # Characters before a number in which "phone" makes it one.

_Candidate = tuple[ValueType, int, str]  # The type, the offset of its end, and its value.


def find_identifiers(message: LexedText, region: str | None) -> list[ValueMatch]:
    plain = message.plain
    candidates: dict[int, re.Match[str]] = {}
    if _MANY_DIGITS.search(plain):
        candidates = {
            found.start(): found for shape in (_DIGIT_GROUPS, _IBAN) for found in shape.finditer(plain)
        }
    if "@" in plain:
        candidates |= {found.start(): found for found in _EMAIL.finditer(plain)}
    identifiers: list[ValueMatch] = []
    misses = 0
    for at, lexeme in enumerate(message.lexemes[: message.size]) if candidates else ():
        found = candidates.get(lexeme.start)
        if found is None or (identifiers and at < identifiers[-1].end):
            continue
        if misses >= _MOST_MISSES and found.re is not _EMAIL:
            continue
        for kind, offset, value in _readings(message, found, region):
            if (end := message.by_end.get(offset)) and not message.touches(at, end):
                identifiers.append(ValueMatch(kind, at, end, (value,)))
                break
        else:
            misses += 1
    return identifiers


def _readings(message: LexedText, found: re.Match[str], region: str | None) -> Iterator[_Candidate]:
    if found.re is _EMAIL:
        mailbox, domain = message.typed[found.start() : found.end()].split("@")
        yield "email", found.end(), f"{mailbox}@{domain.lower()}"
        return
    # What follows may be another number or word, so each group's end is tried, from the last.
    groups = list(re.finditer("[a-z0-9]+", found[1]))
    ends = [found.start() + group.end() for group in groups]
    prefixes = list(zip(accumulate(group[0] for group in groups), ends, strict=True))[::-1]
    if found.re is _IBAN:
        yield from (("iban", end, text.upper()) for text, end in prefixes if is_iban(text))
        return
    start = found.start()
    cards = [(digits, end) for digits, end in prefixes if is_card(digits)]
    # The commonest length first, so that digits after a card stay out of it.
    for digits, end in sorted(cards, key=lambda card: CARD_LENGTHS.index(len(card[0]))):
        if _CARD_SHAPE.fullmatch(message.plain, start, end):
            yield "card", end, digits
    cues = message.language.vocabulary.phone_cues
    before = message.plain[max(0, start - _CUE_REACH) : start].split()
    is_cued = any(word.startswith(cues) and word != "tell" for word in before)
    for digits, end in prefixes:
        text = message.plain[start:end]
        if len(text) == 11 and text.isdigit() and is_tckn(text):
            yield "tckn", end, text
        # An account number has as many digits as a phone number, so bare digits need a cue.
        may_be_phone = (is_cued or _PHONE_SHAPE.match(text)) and not _DATE_OR_AMOUNT.match(text)
        if (
            may_be_phone
            and 7 <= len(digits) <= 15
            and (number := _phone(text, region, is_cued or text[0] in "+("))
        ):
            yield "phone", end, number


def _phone(text: str, region: str | None, lenient: bool) -> str | None:
    import phonenumbers  # Slow to import, and seldom needed.

    try:
        number = phonenumbers.parse(text, region)
    except phonenumbers.NumberParseException:
        return None
    fits = phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
    if fits and (lenient or phonenumbers.is_valid_number(number)):
        return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    return None
