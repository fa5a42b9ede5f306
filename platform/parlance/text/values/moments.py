"""Finds the date, period or time that starts at a lexeme."""

from parlance.text.utterance import Json
from parlance.text.values.dates import Calendar
from parlance.text.values.days import Span
from parlance.text.values.fields import Fields
from parlance.text.values.message import Found
from parlance.text.values.phrases import Phrase
from parlance.text.values.times import times_of_day


def read_moment(fields: Fields, at: int) -> Found | None:
    if not fields.may_start(at):
        return None
    matches = [
        (phrase, phrases) for phrases in fields.rules.all_phrases for phrase in fields.match(phrases, at)
    ]
    if not matches:
        return None
    phrase, phrases = max(matches, key=lambda match: match[0].end)
    # After a cue a longer phrase may start: "in May" is only the beginning of "in May 2026".
    if phrase.first > at and (longer := read_moment(fields, phrase.first)) and longer.end > phrase.end:
        return longer
    if phrases is fields.rules.times:
        return Found("time", phrase.first, phrase.end, times_of_day(phrase.rule, phrase.fields))
    return _days(phrase, fields.calendar)


def day_of_month(day: int, calendar: Calendar) -> Found:
    return _days(Phrase("day_of_month", {"day": day}, 0, 0), calendar)


def _days(phrase: Phrase, calendar: Calendar) -> Found:
    when, today = calendar.resolve(phrase.rule, phrase.fields), calendar.today
    if not when.spans:
        return Found("date", phrase.first, phrase.end)

    def shown(span: Span) -> Json:
        start, end = (day.isoformat() for day in span)
        return {"start": start, "end": end} if when.is_period else start

    readings = tuple(map(shown, (when.likeliest(today), *when.others)))
    past, future = when.past(today), when.future(today)
    choice = (shown(past), shown(future)) if past != future else (None, None)
    return Found("period" if when.is_period else "date", phrase.first, phrase.end, readings, *choice)
