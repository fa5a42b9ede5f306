"""Finds what identifies a person but is no plain secret: emails, phones, national IDs, parts of a card."""

import re
from collections.abc import Callable, Iterator

from parlance.text.checksums import is_card
from parlance.text.plain import REFERENCE, Plain, Span
from parlance.text.redaction import DIGIT_RUN, digits_of
from parlance.text.secrets import DIGIT_WORD

_OWN_NUMBER = (
    r"\b(?:(?:tele|cell ?)?phone|tel|mobile|cell|call|text|whatsapp|my number|telefon\w*|cep|cebim\w*|gsm"
    r"|numaram\w*|card|kart\w*|iban\w*|ssn|social security|national (?:id|insurance)|id|identity|passport"
    r"|t\.?c|tckn|kimli[kg]\w*|pasaport\w*)(?![a-z])"
)
_CUE = re.compile(rf"(?P<reference>{REFERENCE}(?: numara\w*| id)?)|{_OWN_NUMBER}")
_CUE_REACH = 40  # Characters.
_FEWEST_DIGITS = 6  # Those of a national insurance number.

_MAILBOX = r"(?<![\w.+%-])(?:\w+(?:'| \. ))?[\w.+%-]{1,64}+"
_DOT = r"(?: ?[.,] ?| ?[(\[]dot[)\]] ?| dot | nokta )"
_ENDING = rf"(?:{_DOT}| )(?:com|net|org|edu|gov|info|io|co|uk|tr|de|con|cmo)\b"
_PROVIDERS = "gmail|gmial|hotmail|outlook|yahoo|icloud|yandex|protonmail"
_PROVIDER = f"(?:{_PROVIDERS})"
_EMAILS = (
    re.compile(rf"{_MAILBOX}@++(?=[\w-]*[a-z])[\w-]++(?:\.++[\w-]++)*+(?:{_ENDING})*"),
    re.compile(rf"{_MAILBOX} ?(?:@|[(\[]at[)\]]) ?[\w-]++(?:\.[\w-]+)*?(?:{_ENDING}|\.[a-z]{{2,}})+"),
    re.compile(rf"{_MAILBOX} (?:at|et) [\w-]++(?: (?:dot|nokta) [a-z]++)++"),
    re.compile(rf"{_MAILBOX}(?: (?:at|et) | ?@ ?){_PROVIDER}\b(?:{_ENDING})*"),
    re.compile(rf"(?<!\S)\S{{2,64}}?{_PROVIDER}(?:{_ENDING})+"),  # The @ was missed.
    re.compile(r"(?<!\S)[a-z]{2,32}+[._][a-z\d]{2,32}+ (?:at|et) [\w-]++(?:\.[a-z]{2,}+)++"),
)
_MAY_HOLD_EMAIL = re.compile(rf"@|\(at[)\]]|\[at[)\]]| (?:[ae]t \S+\.|dot |nokta )|{_PROVIDERS}")
_CALLED_MY_EMAIL = re.compile(
    r"\b(?:my e?-?mail(?: address)?(?: is)?|(?:e?-?mail|e-?posta)(?:i?m| adresim)):? "
    r"((?:\S{1,64}(?<!ed) (?:(?:at|et) )?)?\S{1,64}\.(?:com|net|org|edu|gov|co)\b[a-z.]*+)"
)

_LOCAL_PHONE = re.compile(r"\d{3}-\d{4}|\d{3} \d\d \d\d")
_GROUPS_OF_FOUR = re.compile(r"(?<!\d)(?!(?:19|20)\d\d|\d\d[05]0)\d{4}[ .-]{1,3}\d{4}")
_ROUND_SUM = re.compile(r"[1-9]\d{0,2}(?: ?\d{3})*? ?000")
_CODE_PREFIX = re.compile(r"[a-z]-?\Z")
_INSURANCE_NUMBER = re.compile(r"\b[a-z]{2} ?\d\d ?\d\d ?\d\d ?[a-d]\b")
_WORDY_CARD = re.compile(r"(?<!\d)(?=(\d{4})\D{1,16}(\d{4})\D{1,16}(\d{4})\D{1,16}(\d{4})(?!\d))")
_NUMBER_WORD = (
    rf"(?:{DIGIT_WORD}|double|triple|ten|eleven|twelve|\w{{3,5}}teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|(?:on|yirmi|otuz|kirk|elli|altmis|yetmis|seksen|doksan|yuz|bir|iki|uc|dort|bes|alti|yedi|sekiz|dokuz)++)"
)
_SAID_ALOUD = re.compile(rf"\b(?:{_NUMBER_WORD}|\d++)(?:[ ,-]{{1,2}}(?:{_NUMBER_WORD}|\d++)\b){{6,}}+")
_MAY_BE_SAID_ALOUD = re.compile(rf"[ ,-](?:{_NUMBER_WORD}|\d++)[ ,-]")


def personal_details(plain: Plain, is_reference: Callable[[], bool]) -> Iterator[Span]:
    """`is_reference` says whether a reference number was asked for."""
    text, rest = plain.text, plain.rest
    if _MAY_HOLD_EMAIL.search(text):
        yield from (found.span() for shape in _EMAILS for found in shape.finditer(text))
    if "mail" in text or "posta" in text:
        yield from (found.span(1) for found in _CALLED_MY_EMAIL.finditer(text))
    if _MAY_BE_SAID_ALOUD.search(rest):
        yield from (found.span() for found in _SAID_ALOUD.finditer(rest) if re.search("[a-z]", found[0]))
    if plain.rest_digits >= _FEWEST_DIGITS:
        yield from _numbers(rest, is_reference())


def _numbers(rest: str, is_reference: bool) -> Iterator[Span]:
    for run in DIGIT_RUN.finditer(rest):
        before = rest[max(0, run.start() - _CUE_REACH) : run.start()]
        if _is_personal(run[0], before, is_reference):
            yield run.start() - (len(before) - len(before.rstrip("+("))), run.end()
    yield from (found.span() for found in _INSURANCE_NUMBER.finditer(rest))
    for found in _WORDY_CARD.finditer(rest):
        if is_card("".join(found.groups())):
            yield from map(found.span, range(1, 5))


def _is_personal(number: str, before: str, is_reference: bool) -> bool:
    count = len(digits_of(number))
    if count < 7:
        return False
    if before.endswith("+"):
        return True
    if _ROUND_SUM.fullmatch(number) and count < 10:
        return False
    if cues := list(_CUE.finditer(before)):
        if not cues[-1]["reference"]:
            return True
        is_reference = True
    if (is_reference or _CODE_PREFIX.search(before)) and " " not in number and not number.startswith("05"):
        return False
    return count >= 9 or bool(_LOCAL_PHONE.fullmatch(number) or _GROUPS_OF_FOUR.search(number))
