"""A text as the finders of secrets read it. Every form keeps the offsets of the text as typed."""

import re
import unicodedata

from parlance.text.languages import language_for

Span = tuple[int, int]

# An order or a payment is also just spoken of, so these name a number only with a word for one.
REFERENCE = (
    r"\b(?:ref|reference|referans\w*|tracking|dekont\w*|(?:order|ticket|invoice|case|claim|transaction|receipt"
    r"|policy|siparis|fatura|islem|talep|takip|basvuru|police) ?(?:numbers?|no|id|numara\w*|kod\w*))\b"
)

_KEPT = "\0"
_ENGLISH = language_for("en")
_DIGIT, _NOT_ASCII = re.compile("[0-9]"), re.compile(r"[^\0-\u017f•]")
_SHORTEST_REFERENCE = 5  # Digits.
_UNIT = r"(?:tl|try|usd|eur|gbp|lira|dollar|dolar|euro|pound|buck|quid)"
_SUM = r"(?:\d{1,3}(?:[.,]\d{3}){1,4}|\d{1,9})(?:[.,]\d\d?)?"
_MAY_HOLD_DATE = re.compile(r"[0-9](?::|[-/.]\d\d?[-/.])\d")
_DATE_OR_TIME = re.compile(
    r"(?<!\d)(?<!\d[./:])(?:(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d"
    r"|[0-3]?\d([/.])[0-3]?\d\3\d\d|[012]?\d:[0-5]\d(?::[0-5]\d)?)(?![./:]?\d)"
)
_AMOUNT = re.compile(
    rf"(?:[$€£₺]|\b(?:usd|eur|gbp)) ?{_SUM}(?![.,]?\d)"
    rf"|(?<!\d)(?<!\d[.,])(?:{_SUM} ?(?:[$€£₺](?!\d)|{_UNIT}(?! ?again))"
    r"|(?:\d{1,3}(?:(?:\.\d{3}){1,4}(?:,\d\d)?|(?:,\d{3}){1,4}(?:\.\d\d)?)|\d{1,9}[.,]\d\d)(?![.,]?\d))"
)
# In one piece, shorter than a card, and unlike a Turkish mobile's.
_CALLED_A_REFERENCE = re.compile(
    rf"(?:{REFERENCE}|\b(?:order|ticket|invoice|case|claim|transaction|receipt|policy))"
    r"(?:[\s:#.]++|numbers?|no|id|is|was|numara\w*|kod\w*){1,6}+(?:[a-z]{1,4}-?)?(?!05)\d{5,14}+(?![\W_]{0,3}\d)"
)


class Plain:
    """Counting digits lets a finder skip the shapes that need more, and most texts have none."""

    __slots__ = ("digits", "rest", "rest_digits", "text", "undated")

    def __init__(self, typed: str) -> None:
        self.text = plain_form(typed)
        self.undated = self.text.replace(_KEPT, " ")  # With NULs in place of dates and times.
        self.rest = self.undated  # And of amounts, and of the digits of references.
        self.digits = self.rest_digits = _count_digits(self.text)
        if self.digits:
            if _MAY_HOLD_DATE.search(self.text):
                self.undated = _DATE_OR_TIME.sub(_kept, self.undated)
            self.rest = _AMOUNT.sub(_kept, self.undated)
            if self.digits >= _SHORTEST_REFERENCE:
                self.rest = _CALLED_A_REFERENCE.sub(lambda found: _DIGIT.sub(_KEPT, found[0]), self.rest)
            self.rest_digits = _count_digits(self.rest)


def plain_form(text: str) -> str:
    """Fold, and make "４", "④" and "٤" all "4", keeping the length."""
    return _ENGLISH.plain(text if text.isascii() else _NOT_ASCII.sub(_simplest, text))


def _count_digits(plain: str) -> int:
    return len(_DIGIT.findall(plain))


def _simplest(found: re.Match[str]) -> str:
    simple = str(unicodedata.digit(found[0], unicodedata.normalize("NFKC", found[0])))
    return simple if len(simple) == 1 else found[0]


def _kept(found: re.Match[str]) -> str:
    return _KEPT * len(found[0])
