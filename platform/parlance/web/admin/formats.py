"""Numbers and dates as the reader's language writes them."""

from datetime import date, datetime

from babel.numbers import get_decimal_symbol, get_group_symbol
from flask_babel import format_date, format_datetime, get_locale

from parlance.resources import SOURCE_LANGUAGE


def localised(number: str) -> str:
    """Rewrite what Python's `format` gives: in Turkish, 1,250.5 becomes 1.250,5 and 2.5% becomes %2,5."""
    locale = get_locale()
    if locale is None or locale.language == SOURCE_LANGUAGE:
        return number
    digits = number.translate({ord(","): get_group_symbol(locale), ord("."): get_decimal_symbol(locale)})
    if not digits.endswith("%"):
        return digits
    pattern = locale.percent_formats[None]
    return f"{pattern.prefix[0]}{digits[:-1]}{pattern.suffix[0]}"


def figure(number: float, spec: str = ",") -> str:
    return localised(format(number, spec))


def percent(share: float) -> str:
    return figure(share, ".1%")


def day_and_month(day: date) -> str:
    return str(format_date(day, "d MMM"))


def whole_date(day: date) -> str:
    return str(format_date(day, "d MMM y"))


def date_and_time(at: datetime, pattern: str = "d MMM y, HH:mm") -> str:
    """In the moment's own time zone. The pattern is CLDR's."""
    return str(format_datetime(at, pattern, rebase=False))
