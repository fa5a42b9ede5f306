"""The words from which the value grammar is built. A language's module fills in those it has."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

# How the words around a date change it. "from" and "until" include the date; "after" and "before" do not.
Relation = Literal["unread", "after", "before", "from", "until"]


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
    links: frozenset[str] = (
        frozenset()
    )  # Between a number and a currency that it may not be in: "300 in euros".
    changes: frozenset[str] = frozenset()  # Between them too, but the dialogue's to read: "10 more euros".


@dataclass(frozen=True)
class Holiday:
    """The first `weekday` on or after a day of the year, or with no weekday that day itself."""

    month: int = 0  # With 0, `day` counts days from Western Easter.
    day: int = 0
    weekday: int | None = None
    regions: str = ""  # Where it falls on this day. Empty for everywhere.


@dataclass(frozen=True)
class CalendarWords:
    """Terms by category, and phrases by rule. docs/values.md describes both."""

    terms: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    dates: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: {"numeric": ("{numeric}",)})
    ranges: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: {"range": ("{when} - {when2}",)})
    times: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: {"clock": ("{clock}",)})
    homonyms: frozenset[str] = frozenset()  # Months and weekdays that are also names or ordinary words.
    lookalikes: frozenset[str] = frozenset()  # Real words that are one slip away from a month or a day.
    holidays: Mapping[str, tuple[Holiday, ...]] = field(default_factory=dict)  # "|" parts the names of one.
    links: frozenset[str] = frozenset()  # Small words that join the parts of one date: "of", "the".
    pairings: frozenset[str] = frozenset()  # Words between two dates that may share a month: "and", "to".
    # Regular expressions over the plain text around a date or time, which stands between "«" and "»".
    relations: Mapping[Relation, str] = field(default_factory=dict)
    ranked: frozenset[str] = frozenset()  # Things that make "on the 2nd" before them no day.
    locatives: tuple[str, ...] = ()  # Suffixes that mean "in" or "at".
    genitives: tuple[str, ...] = ()  # Suffixes that mean "of".
    ablatives: tuple[str, ...] = ()  # Suffixes that mean "from".
    datives: tuple[str, ...] = ()  # Suffixes that mean "to".
    day_suffixes: tuple[str, ...] = ()  # How a suffix starts that makes a number a day of the month.


@dataclass(frozen=True)
class ValueVocabulary:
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
