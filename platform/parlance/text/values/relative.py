"""The rules for phrases that count from another date, or pick a part of a period.

Each takes a phrase's fields and today's date. A result with no spans leaves the phrase unread.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from parlance.text.values.days import (
    DAY,
    MONDAY,
    SATURDAY,
    Length,
    Span,
    When,
    around,
    days_in,
    during,
    moved,
    on,
)
from parlance.text.values.phrases import Meanings

Duration = Sequence[tuple[int, Length]]  # "2 weeks and 3 days".
_UNREAD = When(())
_FAR = 270 * DAY  # A weekday that fits a date only this far off is more likely a mistake.
_EARLY, _MIDDLE = 0, 1  # The meanings of "part" terms. The third is late.


def shifted(when: When, shift: int | None, today: date) -> When:
    """Choose the last, this year's or the next of something that comes every year."""
    if shift is None or len(when.spans) < 2:
        return when
    if shift < 0:
        spans = [span for span in when.spans if span[1] < today][-1:]
    elif shift > 0:
        spans = [span for span in when.spans if span[0] > today][:1]
    else:
        spans = [span for span in when.spans if span[0].year == today.year]
    return replace(when, spans=tuple(spans))


def with_weekday(when: When, fields: Meanings, today: date) -> When:
    """Check a date against the weekday named beside it. If they disagree, the customer has to choose."""
    weekday = fields.get("weekday", fields.get("weekday2"))
    if weekday is None or not when.spans:
        return when
    for span in (when.likeliest(today), when.past(today), when.future(today)):
        if span[0].weekday() == weekday and (len(when.spans) == 1 or abs(span[0] - today) <= _FAR):
            return replace(when, spans=(span,))
    day = when.likeliest(today)[0]
    nearest = day + ((weekday - day.weekday() + 3) % 7 - 3) * DAY
    return replace(when, others=((nearest, nearest),))


def _after(day: date, duration: Duration, direction: int) -> date:
    for count, length in duration:
        day = moved(day, direction * count, length)
    return day


def _offset(fields: Meanings, today: date, direction: int, origin: When) -> When:
    if not origin.spans:
        return _UNREAD

    def move(span: Span) -> Span:
        day = _after(span[direction > 0], fields["duration"], direction)
        return day, day

    spans = origin.spans
    if len(spans) > 1:
        # Every Friday is a week from some Friday, so the origin is chosen before it is moved.
        interval, distance = spans[1][0] - spans[0][0], abs(move(spans[0])[0] - spans[0][0])
        if interval == 7 * DAY or 2 * distance > interval:
            spans = (origin.likeliest(today),)
    return When(tuple(map(move, spans)), others=tuple(map(move, origin.others)))


def _ahead(fields: Meanings, today: date) -> When:
    return _in_that_week(_offset(fields, today, 1, fields["when"]), fields, today)


def _before(fields: Meanings, today: date) -> When:
    return _offset(fields, today, -1, fields["when"])


def _ago(fields: Meanings, today: date) -> When:
    origin = fields["when"]
    if origin.spans:  # "A week ago Friday" counts from the Friday that has been.
        origin = replace(origin, spans=(origin.past(today),))
    return _in_that_week(_offset(fields, today, -1, origin), fields, today)


def _in_that_week(when: When, fields: Meanings, today: date) -> When:
    """Read the weekday of "Friday in two weeks". Beside a count of days, it has to agree with the count."""
    if "weekday" not in fields or not when.spans:
        return when
    if fields["duration"][-1][1] in (Length.DAY, Length.WORKDAY):
        return with_weekday(when, fields, today)
    return on(*(around(day, Length.WEEK, MONDAY)[0] + fields["weekday"] * DAY for day, _ in when.spans))


def _weeks_on(fields: Meanings, today: date) -> When:
    """Read "a week on Friday". Other lengths, as in "two days on Friday", say how long and not when."""
    is_weeks = all(length in (Length.WEEK, Length.FORTNIGHT) for _, length in fields["duration"])
    return _ahead(fields, today) if is_weeks else _UNREAD


def _adjoining(fields: Meanings, today: date, direction: int) -> When:
    """Read "the day after Christmas", and "the week before Christmas" as the seven days up to it."""
    length, origin = Length(fields["unit"]), fields["when"]
    far = _offset({"duration": [(1, length)]}, today, direction, origin)
    if length in (Length.DAY, Length.WORKDAY):
        return far
    ends = [(day, moved(day, -direction, length) + direction * DAY) for day, _ in far.spans]
    return _UNREAD if far.others else during(*((min(pair), max(pair)) for pair in ends))


def _weekdays_away(fields: Meanings, today: date, direction: int) -> When:
    """Read "two Fridays ago" and "three Sundays from now". Today does not count."""
    days = (today + direction * (7 * (fields["count"] - 1) + n) * DAY for n in range(1, 8))
    return on(*(day for day in days if day.weekday() == fields["weekdays"]))


def _weekday_after(fields: Meanings, today: date) -> When:
    days = [last + DAY for _, last in fields["when"].spans if not fields["when"].others]
    return on(*(day + (fields["weekday"] - day.weekday()) % 7 * DAY for day in days))


def _weekday_before(fields: Meanings, today: date) -> When:
    days = [first - DAY for first, _ in fields["when"].spans if not fields["when"].others]
    return on(*(day - (day.weekday() - fields["weekday"]) % 7 * DAY for day in days))


def _weekday_beyond(fields: Meanings, today: date) -> When:
    """Read "the Friday after next" and "the Friday before last": the second one from today."""
    step = fields["shift"]
    days = (today + step * n * DAY for n in range(8, 15))
    return on(*(day for day in days if step and day.weekday() == fields["weekday"]))


def _on_weekday(fields: Meanings, today: date) -> When:
    """Read a weekday beside a day, or in a period that has only one such day."""
    when = fields["dated"]
    if not when.is_period:
        return with_weekday(when, fields, today)
    found = [_weekdays_in(span, fields["weekday"]) for span in when.spans]
    return on(*(date.fromordinal(days[0]) for days in found if len(days) == 1))


def _weekdays_in(span: Span, weekday: int) -> range:
    """Return the ordinals of the span's days that fall on the weekday."""
    return range(span[0].toordinal() + (weekday - span[0].weekday()) % 7, span[1].toordinal() + 1, 7)


def _place(fields: Meanings) -> int:
    """Return the index that "second" or "last" picks."""
    return int(fields["nth"] - 1 if "nth" in fields else fields["final"])


def _nth_weekday(fields: Meanings, today: date) -> When:
    place, days = _place(fields), []
    for span in fields["period"].spans:
        matching = _weekdays_in(span, fields["weekday"])
        if -len(matching) <= place < len(matching):
            days.append(date.fromordinal(matching[place]))
    return on(*days)


def _nth_unit(fields: Meanings, today: date) -> When:
    """The first week of May is its first seven days, and the last its last seven."""
    place, length, size = _place(fields), Length(fields["unit"]), fields.get("count", 1)
    spans = []
    for first, last in fields["period"].spans:
        if length is Length.WORKDAY:
            days = [day for day in days_in((first, last)) if day.weekday() < SATURDAY]
            days = days[place * size :][:size]
            spans += [(days[0], days[-1])] if days else []
            continue
        start = moved(first if place >= 0 else last + DAY, place * size, length)
        if first <= start <= last:
            spans.append((start, min(moved(start, size, length) - DAY, last)))
    return When(tuple(spans), is_period=size > 1 or length not in (Length.DAY, Length.WORKDAY))


def _nth_weekend(fields: Meanings, today: date) -> When:
    saturdays = _nth_weekday({**fields, "weekday": SATURDAY}, today)
    return during(*((day, day + DAY) for day, _ in saturdays.spans))


def _part(fields: Meanings, today: date) -> When:
    """Early and late are the two halves of a period, and its middle is the central third."""
    spans = []
    for first, last in fields["period"].spans:
        size = (last - first).days + 1
        middle = first + size // 2 * DAY
        if size >= 365:  # A year is halved between two months, and a month after its 15th.
            middle = around(middle + 14 * DAY, Length.MONTH, 0)[0]
        elif 28 <= size <= 31:
            middle = first + 15 * DAY
        if fields["part"] == _EARLY:
            spans.append((first, middle - DAY))
        elif fields["part"] == _MIDDLE:
            start, end = first + size // 3 * DAY, last - size // 3 * DAY
            if size >= 365:
                start, end = around(start, Length.MONTH, 0)[0], around(end - 2 * DAY, Length.MONTH, 0)[1]
            spans.append((start, end))
        else:
            spans.append((middle, last))
    return during(*(span for span in spans if span[0] <= span[1]))


def _week_around(fields: Meanings, today: date) -> When:
    when = fields["when"]
    if when.is_period or when.others:
        return _UNREAD
    return during(*(around(day, Length.WEEK, MONDAY) for day, _ in when.spans))


def _weekend_around(fields: Meanings, today: date) -> When:
    """Take the nearest weekend, with the day itself if that is its Friday or Monday."""
    when, spans = fields["when"], []
    for day, _ in () if when.is_period or when.others else when.spans:
        saturday = day + ((SATURDAY - day.weekday() + 3) % 7 - 3) * DAY
        touches = saturday - DAY <= day <= saturday + 2 * DAY
        spans.append(
            (min(saturday, day), max(saturday + DAY, day)) if touches else (saturday, saturday + DAY)
        )
    return during(*spans)


def _lasting(fields: Meanings, today: date) -> When:
    """Read "two weeks starting Monday" and "the week beginning 3 May"."""
    duration, when = fields.get("duration", [(1, Length.WEEK)]), fields["when"]

    def stretch(span: Span) -> Span:
        return span[0], _after(span[0], duration, 1) - DAY

    starts = [when.future(today)] if when.spans else []
    return When(tuple(map(stretch, starts)), True, tuple(map(stretch, when.others)))


RULES: Mapping[str, Callable[[Meanings, date], When]] = {
    "ahead": _ahead,
    "ago": _ago,
    "before": _before,
    "weeks_on": _weeks_on,
    "just_after": partial(_adjoining, direction=1),
    "just_before": partial(_adjoining, direction=-1),
    "weekdays_ahead": partial(_weekdays_away, direction=1),
    "weekdays_ago": partial(_weekdays_away, direction=-1),
    "weekday_after": _weekday_after,
    "weekday_before": _weekday_before,
    "weekday_beyond": _weekday_beyond,
    "on_weekday": _on_weekday,
    "nth_weekday": _nth_weekday,
    "nth_unit": _nth_unit,
    "nth_weekend": _nth_weekend,
    "part": _part,
    "week_around": _week_around,
    "weekend_around": _weekend_around,
    "lasting": _lasting,
}
