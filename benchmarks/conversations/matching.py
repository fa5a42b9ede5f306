"""Whether a slot holds the value that a row expects."""

import re
from collections.abc import Mapping
from datetime import date
from decimal import Decimal, InvalidOperation

from parlance.text.utterance import Json

Expected = str | int | float | Decimal | date | Mapping[str, int]

_DOTLESS_I = str.maketrans("İı", "ii")  # Turkish has two pairs of the letter i, which casefold confuses.
_ARTICLE = re.compile(r"^(the|an?) ")


def has_values(slots: Json, expected: Mapping[str, Expected], currency: str | None, today: date) -> bool:
    return all(_is_value(slots.get(name), value, currency, today) for name, value in expected.items())


def _is_value(found: Json, expected: Expected, currency: str | None, today: date) -> bool:
    match found, expected:
        case None, _:
            return False
        case {"amount": amount, "currency": found_currency}, _:
            return found_currency == currency and _is_number(amount, expected)
        case {"start": start, "end": end}, _:
            return expected == f"{start}..{end}"
        case _, int() | float() | Decimal():
            return _is_number(found, expected)
        case _, Mapping():
            day = date.fromisoformat(found)
            facts = {"day": day.day, "weekday": day.weekday(), "in_days": (day - today).days}
            return expected.items() <= facts.items()
        case _:
            return _plain(str(found)) == _plain(str(expected))


def _is_number(found: Json, expected: Expected) -> bool:
    try:
        return Decimal(str(found)) == Decimal(str(expected))
    except InvalidOperation:
        return False


def _plain(text: str) -> str:
    """Drop case, punctuation and a leading article."""
    words = re.sub(r"[^\w\s]", "", text.translate(_DOTLESS_I).casefold()).split()
    return _ARTICLE.sub("", " ".join(words))
