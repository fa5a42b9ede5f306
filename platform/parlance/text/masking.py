"""Masks a conversation's texts: secrets, personal details, and what only the lines before give away."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from parlance.text.personal import personal_details
from parlance.text.plain import REFERENCE, Plain, Span, plain_form
from parlance.text.redaction import MASK, covered, digits_of, redact
from parlance.text.secrets import CODE, ORDINARY_WORD, PASSWORD, SHORT_CODE, codes_among

_PUBLIC_CODES = (
    "branch sort zip post postal swift error promo area reference bank country discount "
    "sube posta hata alan referans banka indirim"
)
_NOT_PUBLIC = "".join(f"(?<!{kind} )" for kind in _PUBLIC_CODES.split())
_ANY_CODE = (
    rf"(?=[ck]od){_NOT_PUBLIC}(?:code|kod(?:u|um|unu\w*)?)"  # Looking ahead first saves looking behind.
)
_NAMES_PASSWORD = re.compile(rf"\b(?:{PASSWORD})(?![a-z])")
_NAMES_CODE = re.compile(rf"\b(?:{PASSWORD}|{CODE}|{_ANY_CODE})(?![a-z])")
_NAMES_REFERENCE = re.compile(REFERENCE)
_ASKS = re.compile(r"\?|\b(?:please|enter|type|tell me|lutfen|yazin\w*|girin\w*)\b")
_ASKS_FOR_FIGURE = re.compile(
    rf"{REFERENCE}|\b(?:how (?:much|many)|amount|year|last (?:four|4)|(?:branch|sort|zip|post|postal) ?code"
    r"|ne kadar|kac|tutar\w*|miktar\w*|yil\w*|son (?:dort|4)|(?:sube|posta) kod\w*)\b"
)
# Right beside its name, a code is one even if it looks like a time or an amount.
_STATED_CODE = re.compile(
    rf"\b(?:{PASSWORD}|{CODE}|{_ANY_CODE})(?: (?:is|was))?[\s:=]*+"
    r"(\d(?:[ .,:/-]{0,3}\d){2,}+|(?=[a-z]*+\d)[a-z\d]{4,}+)"
    rf"|(?<!\d)(\d{{3,8}}) (?:is|was) (?:my|the) {_ANY_CODE}\b"
)
_NAMES_MESSAGE = re.compile(rf"\b(?:{_ANY_CODE}|token|sms|text(?:ed)?|mesaj\w*)(?![a-z])")
_SENT_CODE = re.compile(r"(?<![\w.,])(?!\d+000)(?:\d{6}|\d{3}[ -]\d{3})(?![., ]?\d|\w)")
_AFTER_EXPIRY = re.compile(r"(?<![\d/])(?:0[1-9]|1[0-2]) ?/ ?(?:20)?\d\d[ ,]+(\d{3,4})(?![.,]?\w)")
# As sign-up forms demand it: a capital or a symbol, small letters and a digit. It is matched as typed.
_STRONG_WORD = re.compile(
    r"(?<![^\s:=\"“(])(?=[A-ZÇĞİÖŞÜ]|\w++[!#$%^&*+]++\w|\w++[#$%^&*+])(?=[^\s\d]*+\d)(?=\S*?[a-zçğıöşü]{2})"
    r"[\w!#$%^&*+]{8,64}+(?=[.,?\"”)]*+(?:\s|\Z))"
)
_OPENING_NUMBER = re.compile(r"(?:[a-z]+[\s,:]+){0,3}(\d(?:[ .-]{0,3}\d){2,}+)")
_LEAD_IN = re.compile(r"\s*+(?:(?:ok|okay|sure|yes|it'?s|it is|evet|tamam|tabii?)[\s,:]++)*+(\S++)\s*+")
_ODD_WORD = re.compile(r"(?<!\S)(?=\S*[a-z])(?=\S*[\d@#%^&*_+])[^\s\0]{4,}+")
_WORD_AND_NUMBER = re.compile(r"[a-z]{4,}+[._!*-]?\d++[^\s\0]*+|\d{2,}+[a-z]{4,}+[^\s\0]*+")
_MASKED_RUN = re.compile(rf"{MASK}(?:\s*+{MASK})*+")


Kind = Literal["card", "credential", "contact", "account", "birth_date"]


@dataclass(frozen=True, slots=True)
class SensitiveSpan:
    start: int
    end: int
    kind: Kind

    @property
    def is_secret(self) -> bool:
        """Say whether it must never be stored. The other kinds may be stored encrypted."""
        return self.kind in ("card", "credential")


def find_sensitive(text: str, earlier: Sequence[str] = (), *, expected: bool = True) -> list[SensitiveSpan]:
    """Find what `mask` covers, in order and without overlaps."""
    parts = hidden_parts(text, mask(text, earlier, expected=expected))
    return [SensitiveSpan(start, end, _kind(text[start:end], text)) for start, end in parts]


def _kind(part: str, text: str) -> Kind:
    digits = len(digits_of(part))
    if re.match(r"[a-z]{2} ?\d\d", plain_form(part)) and digits >= 10:
        return "account"
    if digits >= 12 and not part.startswith("+"):
        return "card"
    if names_secret(text):
        return "credential"
    if digits == 11 and not part.startswith(("0", "+", "(")):
        return "account"
    return "contact" if "@" in part or digits >= 9 else "credential"


def mask(text: str, earlier: Sequence[str] = (), *, expected: bool = True) -> str:
    """Mask a text, keeping its offsets.

    `earlier` holds the lines before it as stored, the question that it answers last. Unless the text is
    `expected`, as an amount is by a task, a bare number or an answer to a request for a secret is masked too.
    """
    if expected and text.isalpha():  # Most values and labels are one word.
        return text
    plain = Plain(text)
    spans = list(personal_details(plain, lambda: bool(_NAMES_REFERENCE.search(_question(earlier)))))
    if plain.digits:
        spans += (found.span(found.lastindex or 0) for found in _STATED_CODE.finditer(plain.text))
    if not expected:
        spans += _answers(plain, earlier)
    masked, rest = redact(text, plain), plain.rest
    if plain.rest_digits:
        spans += (
            word.span() for word in _STRONG_WORD.finditer(text) if "\0" not in rest[slice(*word.span())]
        )
        if _NAMES_MESSAGE.search(plain.text):
            spans += codes_among(rest, _SENT_CODE)
        if masked != text:
            spans += (found.span(1) for found in _AFTER_EXPIRY.finditer(rest))
    return covered(masked, spans)


def may_answer(text: str) -> bool:
    """Say whether the lines before a text can change how it is masked."""
    plain = plain_form(text)
    return bool(_LEAD_IN.fullmatch(plain) or SHORT_CODE.search(plain) or _ODD_WORD.search(plain))


def hidden_parts(text: str, masked: str) -> list[Span]:
    """Find what `mask` covered in a text."""
    if masked == text:
        return []
    return [run.span() for run in _MASKED_RUN.finditer(masked) if text[slice(*run.span())] != run[0]]


def is_masked_form(masked: str, text: str) -> bool:
    return len(masked) == len(text) and all(
        shown in (typed, MASK) for shown, typed in zip(masked, text, strict=True)
    )


def names_secret(text: str) -> bool:
    """Say whether a question or a slot's name speaks of a PIN, a code or a password."""
    return bool(_NAMES_CODE.search(plain_form(text).replace("_", " ")))


def _question(earlier: Sequence[str]) -> str:
    """Return the last line in plain form, if it asks for something."""
    return "".join(filter(_ASKS.search, map(plain_form, earlier[-1:])))


def _answers(plain: Plain, earlier: Sequence[str]) -> Iterator[Span]:
    rest = plain.rest
    word, odd_words = _LEAD_IN.fullmatch(plain.text), [found.span() for found in _ODD_WORD.finditer(rest)]
    if not (word or odd_words or SHORT_CODE.search(rest)):
        return
    question, context = _question(earlier), [plain_form(line) for line in earlier]
    if _ASKS_FOR_FIGURE.search(question) and not _NAMES_CODE.search(question):
        return
    said = "\n".join(context)
    names_code = _NAMES_CODE.search(said)
    if names_code or not re.search("[a-z]", SHORT_CODE.sub("", rest)):
        yield from codes_among(rest, SHORT_CODE)
    if names_code:
        yield from odd_words
    if word and (
        _WORD_AND_NUMBER.fullmatch(rest, *word.span(1))
        or (_NAMES_PASSWORD.search(said) and not ORDINARY_WORD.fullmatch(word[1]))
        or (word[1][0].isdigit() and _NAMES_CODE.search("".join(context[-1:])))  # "12.34" is no amount here.
    ):
        yield word.span(1)
    # The rest of a card number or an IBAN, whose first part was sent by itself.
    if any(line.rstrip(" .,-").endswith(MASK) for line in context) and (more := _OPENING_NUMBER.match(rest)):
        yield more.span(1)
