"""The words from which the value grammar is built. A language's module fills in those it has."""

from collections.abc import Mapping
from dataclasses import dataclass, field


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def numbered(text: str, first: int = 1, step: int = 1) -> dict[str, int]:
    """Number a series, in which "|" parts the spellings of one entry."""
    entries = enumerate(text.split())
    return {word: first + place * step for place, entry in entries for word in entry.split("|")}


@dataclass(frozen=True)
class NumberWords:
    small: Mapping[str, int] = field(default_factory=dict)  # Units, teens and tens.
    scales: Mapping[str, int] = field(default_factory=dict)  # Hundred and up.
    multipliers: Mapping[str, int] = field(default_factory=dict)  # Like scales, but never alone: "k".
    ordinals: Mapping[str, int] = field(default_factory=dict)
    ordinal_endings: frozenset[str] = frozenset()  # After digits.
    dotted_ordinals: bool = False  # Whether "2. hesap" is the second account.
    articles: frozenset[str] = frozenset()  # One, but only before a scale or a unit.
    fractions: Mapping[str, str] = field(default_factory=dict)  # Of what follows: "half a million".
    added_fractions: Mapping[str, str] = field(default_factory=dict)  # After a number: "and a half".
    conjunctions: frozenset[str] = frozenset()  # Between a unit and its hundredths.
    joiners: frozenset[str] = frozenset()  # Between a scale and the rest.
    points: frozenset[str] = frozenset()
    minus: frozenset[str] = frozenset()
    either: frozenset[str] = frozenset()  # Between two amounts that the customer has not chosen from.
    vague: frozenset[str] = frozenset()  # A spelled number next to one of these is not exact.
    percent_before: frozenset[str] = frozenset()
    percent_after: frozenset[str] = frozenset()


@dataclass(frozen=True)
class MoneyWords:
    """Everyday names, each with the codes it can mean. ISO codes, symbols and full names come from Babel."""

    units: Mapping[str, str] = field(default_factory=dict)
    hundredths: Mapping[str, str] = field(default_factory=dict)
    leading: frozenset[str] = frozenset()  # Names that count before the number too, being no one's name.


@dataclass(frozen=True)
class CalendarWords:
    """Terms by category, and phrases by rule. docs/values.md describes both."""

    terms: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    dates: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: {"numeric": ("{numeric}",)})
    ranges: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: {"range": ("{when} - {when2}",)})
    times: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: {"clock": ("{clock}",)})
    homonyms: frozenset[str] = frozenset()  # Months and weekdays that are also names or ordinary words.
    ranked: frozenset[str] = frozenset()  # Things that make "on the 2nd" before them no day.
    locatives: tuple[str, ...] = ()  # Suffixes that mean "in" or "at".
    day_suffixes: tuple[str, ...] = ()  # How a suffix starts that makes a number a day of the month.


@dataclass(frozen=True)
class Vocabulary:
    """Everything is in plain form (lower case, no diacritics), except `idioms`, which sees folded text."""

    numbers: NumberWords = field(default_factory=NumberWords)
    money: MoneyWords = field(default_factory=MoneyWords)
    calendar: CalendarWords = field(default_factory=CalendarWords)
    phone_cues: tuple[str, ...] = ("tel",)
    idioms: str = r"(?!)"  # A regular expression for words that only look like values.
    inflects: bool = False  # Whether these words take suffixes without an apostrophe.


DOLLARS = "USD CAD AUD NZD SGD HKD TWD JMD TTD BSD BBD BZD BMD BND FJD GYD KYD LRD NAD SBD SRD XCD"
POUNDS = "GBP EGP LBP SYP SDG SSP GIP FKP SHP"
FRANCS = "CHF XOF XAF XPF CDF RWF BIF DJF GNF KMF"
PESOS = "MXN ARS CLP COP PHP UYU DOP CUP"
DINARS = "KWD BHD JOD IQD TND DZD LYD RSD"
RUPEES = "INR PKR LKR NPR MUR SCR"
CENTS = f"{DOLLARS} EUR ZAR KES"
