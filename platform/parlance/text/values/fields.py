"""Reads the fields of date and time phrases, such as {day}, {year} and {hour}, in one message."""

import re
from typing import Any

from parlance.text.languages.vocabulary import CalendarWords
from parlance.text.values.cardinals import Cardinal, Cardinals
from parlance.text.values.dates import Calendar
from parlance.text.values.lexer import Terms
from parlance.text.values.message import Message
from parlance.text.values.phrases import Phrase, Phrases
from parlance.text.values.times import Clock
from parlance.text.values.units import Units

_NUMERIC = re.compile(
    r"(?<!\d[/.:])(?:((?:19|20)\d\d)([-/.])(\d\d?)\2(\d\d?)"
    r"|(\d\d?)(?:([/.]|(?<!\d-\d)(?<!\d-\d\d)-)(\d\d?)\6((?:19|20)?\d\d)(?!\6\d)|/(\d\d?)))(?![/.:]?\d)",
    re.ASCII,
)
_CLOCK = re.compile(r"(?<!\d:)([01]?\d|2[0-3])([:.])([0-5]\d)(?::([0-5]\d))?(?![:.,]?\d)", re.ASCII)
_LONGEST_COUNT = 9999
_DEEPEST = 4  # Phrases inside phrases: "a day after a day after…" must not exhaust the stack.
_LAST_PLACE = 10  # Up to here, an ordinal is as often a choice from a list.
_WHOLE_PERIODS = ("month", "year", "quarter", "whole")
# The kinds of field that are not terms, by what they start with.
_NESTED = frozenset({"when", "period"})
_IN_WORDS = _NESTED | {"day", "nth", "monthday", "count", "minute", "hour"}
_IN_DIGITS = _IN_WORDS | {"year", "numeric", "clock"}

Field = tuple[Any, int] | None  # Its meaning, and the index after it.


class CalendarRules:
    def __init__(self, words: CalendarWords, cardinals: Cardinals) -> None:
        self.words, self.cardinals = words, cardinals
        self.terms = {name: Terms(meanings) for name, meanings in words.terms.items()}
        self.all_phrases = Phrases(words.dates), Phrases(words.ranges), Phrases(words.times)
        self.dates, _, self.times = self.all_phrases
        self.field_words = cardinals.first_words.union(*(terms.by_first for terms in self.terms.values()))
        self.first_words = self.field_words.union(*(phrases.first_words for phrases in self.all_phrases))
        # By word, the kinds of field that can start with it.
        self.kinds = {word: self._kinds_from(word) for word in self.first_words}
        alone = (
            self.terms[kind]
            for phrases in self.all_phrases
            for kind in phrases.lone_kinds & self.terms.keys()
        )
        # The words that are a date or a time by themselves.
        self.lone_words = set[str]().union(
            *(phrases.lone_words for phrases in self.all_phrases), *(terms.lone_words for terms in alone)
        )

    def _kinds_from(self, word: str) -> frozenset[str]:
        named = {kind for kind, terms in self.terms.items() if word in terms.by_first}
        if word.isdecimal():
            return _IN_DIGITS | named
        return (_IN_WORDS if word in self.cardinals.first_words else _NESTED) | named


class Fields:
    def __init__(self, rules: CalendarRules, calendar: Calendar, units: Units, message: Message) -> None:
        self.rules, self.calendar = rules, calendar
        self._units, self._message, self._lexemes = units, message, message.lexemes
        self._known: dict[tuple[str, int], Field] = {}
        self._kinds = [
            rules.kinds.get(lexeme.key, _IN_DIGITS if lexeme.kind == "numeral" else ())
            for lexeme in self._lexemes
        ]
        self._depth = 0

    def may_start(self, at: int) -> bool:
        return bool(self._kinds[at])

    def match(self, phrases: Phrases, at: int) -> list[Phrase]:
        lexeme = self._lexemes[at]
        with_fields = lexeme.kind == "numeral" or lexeme.key in self.rules.field_words
        with_fields = with_fields and not self._message.is_inside(at)
        if not with_fields and lexeme.key not in phrases.first_words:
            return []
        found = phrases.match(self._lexemes, self._kinds, at, self._field, with_fields=with_fields)
        return [phrase for phrase in found if not self._message.touches(phrase.first, phrase.end)]

    def _field(self, name: str, at: int) -> Field:
        if terms := self.rules.terms.get(name):
            return terms.match(self._lexemes, at)
        known, key = self._known, (name, at)
        if key not in known and self._kinds[at]:
            known[key] = None  # A phrase that starts with a period meets this, and does not loop.
            qualifier, _, kind = name.rpartition("_")
            known[key] = self._qualified(qualifier, kind, at) if qualifier else getattr(self, f"_{name}")(at)
        return known.get(key)

    def _qualified(self, qualifier: str, kind: str, at: int) -> Field:
        if (found := self._field(kind, at)) is None:
            return None
        message, last, end = self._message, self._lexemes[found[1] - 1], found[1]
        located = last.suffix in self.rules.words.locatives
        if qualifier == "bare":  # Not the "second" of "on the second card".
            if last.suffix:
                fits = self._lexemes[end].key not in self.rules.words.ranked
            else:
                fits = not (message.is_noun(end) or self._field("integer", end))
        elif qualifier == "sure":  # Not the "may" of "may I".
            fits = located or last.key not in self.rules.words.homonyms or message.is_one_word
        else:
            fits = located and last.kind == "numeral" and not self._field("integer", end)
        return found if fits else None

    def _integer(self, at: int) -> Field:
        number = self.rules.cardinals.read_padded(self._lexemes, at)
        if number is None or number.whole is None or self._units.follow(number.end):
            return None
        return number, number.end

    def _within(self, at: int, least: int, most: int) -> Cardinal | None:
        found = self._field("integer", at)
        return found[0] if found and least <= found[0].whole <= most else None

    def _cardinal(self, at: int, least: int, most: int) -> Field:
        number = self._within(at, least, most)
        return (number.whole, number.end) if number and not number.is_ordinal else None

    def _day(self, at: int) -> Field:
        number = self._within(at, 1, 31)
        if number is None or (self._lexemes[number.end - 1].suffix and not number.is_ordinal):
            return None
        is_hour = "meridiem" in self.rules.terms and self._field("meridiem", number.end)
        return None if is_hour or self._field("clock", at) else (number.whole, number.end)

    def _nth(self, at: int) -> Field:
        if (number := self._within(at, 1, 31)) is None:
            return None
        end, rules = number.end, self.rules
        if rules.cardinals.words.dotted_ordinals and self._lexemes[end].key == ".":
            return (number.whole, end + 1) if self._message.is_noun(end + 1) else None
        is_nth = number.is_ordinal or self._lexemes[end - 1].suffix.startswith(rules.words.day_suffixes)
        return (number.whole, end) if is_nth else None

    def _monthday(self, at: int) -> Field:
        """Read what is hardly anything but a day of the month: "15th", "15'inde"."""
        found = self._field("bare_nth", at)
        if found is None or found[0] <= _LAST_PLACE:
            return None
        last, locatives = self._lexemes[found[1] - 1], self.rules.words.locatives
        is_day = not locatives or (
            last.suffix.endswith(locatives) and last.key not in self.rules.cardinals.words.ordinals
        )
        return found if is_day else None

    def _year(self, at: int) -> Field:
        if self._lexemes[at].kind != "numeral" or len(self._lexemes[at].key) != 4:
            return None
        is_apart = self._lexemes[at - 1].suffix in self.rules.words.locatives  # "Mart'ta 2000 gönder"
        return None if is_apart else self._cardinal(at, 1900, 2099)

    def _count(self, at: int) -> Field:
        is_article = self._lexemes[at].key in self.rules.cardinals.words.articles
        return self._cardinal(at, 1, _LONGEST_COUNT) or ((1, at + 1) if is_article else None)

    def _minute(self, at: int) -> Field:
        return self._cardinal(at, 0, 59)

    def _in_digits(self, shape: re.Pattern[str], at: int) -> tuple[re.Match[str], int] | None:
        found = self._lexemes[at].key and shape.match(self._message.plain, self._lexemes[at].start)
        if not found or not (end := self._message.by_end.get(found.end())):
            return None
        is_amount = self._units.follow(end) or self._lexemes[end].key in self.rules.cardinals.scales
        return None if is_amount else (found, end)

    def _numeric(self, at: int) -> Field:
        if (found := self._in_digits(_NUMERIC, at)) is None:
            return None
        one, other, *year = (int(part) for part in found[0].groups() if part and part.isdigit())
        return (one, other, year[0] if year else None), found[1]

    def _clock(self, at: int, marks: str = ":") -> Field:
        if (found := self._in_digits(_CLOCK, at)) is None or found[0][2] not in marks:
            return None
        hour, _, minute, second = found[0].groups()
        padded = hour[0] == "0" or (len(hour) == 2 and "meridiem" not in self.rules.terms)
        return Clock(int(hour), int(minute), int(second or 0), padded), found[1]

    def _hour(self, at: int) -> Field:
        """Read what is a time only beside a word that says so: "5", "5.30", "beş buçuk"."""
        if written := self._clock(at, ":."):
            return written
        if hour := self._cardinal(at, 0, 23):
            return Clock(hour[0], padded=self._lexemes[at].key[0] == "0"), hour[1]
        number = self.rules.cardinals.read(self._lexemes, at)
        if (
            number
            and number.end > at + 1
            and len(number.readings) == 1
            and not self._units.follow(number.end)
        ):
            hours, minutes = divmod(number.readings[0] * 60, 60)
            return (Clock(int(hours), 30), number.end) if hours < 24 and minutes == 30 else None
        return None

    def _when(self, at: int) -> Field:
        return self._inner(at, None, ("month", "weekday"))

    def _period(self, at: int) -> Field:
        return self._inner(at, _WHOLE_PERIODS, ("month", "year"))

    def _inner(self, at: int, rules: tuple[str, ...] | None, uncued: tuple[str, ...]) -> Field:
        """Read a date phrase inside a longer one, where "May", "Sun" and "2026" need no cue."""
        if self._depth == _DEEPEST:
            return None
        self._depth += 1
        phrases = self.match(self.rules.dates, at)
        self._depth -= 1
        for phrase in phrases:
            if phrase.first == at and (rules is None or phrase.rule in rules):
                return self.calendar.resolve(phrase.rule, phrase.fields), phrase.end
        for name in uncued if self.rules.terms else ():
            if term := self._field(name, at):
                return self.calendar.resolve(name, {name: term[0]}), term[1]
        return None
