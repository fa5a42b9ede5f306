"""What the rules named by a language's date and range phrases mean."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from parlance.text.values.days import Length, When, around, between, during, moved, on, real_days

Fields = Mapping[str, Any]
_DAY = timedelta(1)
_MONDAY, _SATURDAY = 0, 5


@dataclass(frozen=True, slots=True)
class Calendar:
    today: date
    first_weekday: int
    month_first: bool

    def resolve(self, rule: str, fields: Fields) -> When:
        method: Callable[[Fields], When] = getattr(self, f"_{rule}")
        try:
            return method(fields)
        except (OverflowError, ValueError):  # "9999 years ago" is off the calendar.
            return When(())

    def _years(self, fields: Fields) -> range:
        if "year" in fields:
            return range(fields["year"], fields["year"] + 1)
        return range(self.today.year - 4, self.today.year + 5)  # Wide enough for 29 February.

    def _unclear(self, fields: Fields) -> When:
        return When(())

    def _numeric(self, fields: Fields) -> When:
        one, other, year = fields["numeric"]
        if one > 31 and year is not None:
            return on(*real_days([(one, other)], year))
        if year is not None and year < 100:
            year += 2000 if year <= self.today.year % 100 + 20 else 1900
        years = self._years({} if year is None else {"year": year})
        month, day = (one, other) if self.month_first else (other, one)
        if month > 12:
            month, day = day, month
        return on(*real_days(((year, month) for year in years), day))

    def _day_of_month(self, fields: Fields) -> When:
        if "month" in fields:
            months = [(year, fields["month"]) for year in self._years(fields)]
        else:
            shifts = [fields["shift"]] if "shift" in fields else range(-2, 3)
            months = [(day.year, day.month) for day in (moved(self.today, n, Length.MONTH) for n in shifts)]
        return on(*real_days(months, fields.get("day") or fields.get("monthday") or fields["nth"]))

    def _named_day(self, fields: Fields) -> When:
        return on(self.today + fields.get("named_day", 0) * _DAY)

    def _now(self, fields: Fields) -> When:
        return on(self.today)

    def _weekday(self, fields: Fields) -> When:
        coming = self.today + (fields["weekday"] - self.today.weekday()) % 7 * _DAY
        if not (shift := fields.get("shift")):
            return on(*(coming + weeks * 7 * _DAY for weeks in range(-2, 2)))
        # "Next Friday" is the first to come for some people, and the one in next week for others.
        nearest = coming - 7 * _DAY if shift < 0 else coming + (coming == self.today) * 7 * _DAY
        by_week = self._weekday_of_week(fields).spans[0][0]
        first, second = (nearest, by_week) if shift < 0 else (by_week, nearest)
        return replace(on(first), others=() if first == second else ((second, second),))

    def _weekday_of_week(self, fields: Fields) -> When:
        monday, _ = around(moved(self.today, fields.get("shift", 1), Length.WEEK), Length.WEEK, _MONDAY)
        return on(monday + fields["weekday"] * _DAY)

    def _ago(self, fields: Fields) -> When:
        return self._ahead({**fields, "count": -fields["count"]})

    def _ahead(self, fields: Fields) -> When:
        origin = fields.get("when") or self._named_day(fields)
        if origin.is_period or origin.others:
            return When(())
        return on(*(moved(day, fields["count"], Length(fields["unit"])) for day, _ in origin.spans))

    def _edge(self, fields: Fields) -> When:
        period = fields.get("period") or self._whole(fields)
        return on(*(span[fields["edge"]] for span in period.spans))

    def _month(self, fields: Fields) -> When:
        years = [self.today.year + fields["shift2"]] if "shift2" in fields else self._years(fields)
        spans = [around(date(year, fields["month"], 1), Length.MONTH, 0) for year in years]
        match fields.get("shift"):
            case -1:
                spans = [span for span in spans if span[1] < self.today][-1:]
            case 0:
                spans = [span for span in spans if span[0].year == self.today.year]
            case 1:
                spans = [span for span in spans if span[0] > self.today][:1]
        return during(*spans)

    def _year(self, fields: Fields) -> When:
        return during(around(date(fields["year"], 1, 1), Length.YEAR, 0))

    def _quarter(self, fields: Fields) -> When:
        month = 3 * (fields.get("quarter") or fields["nth"])
        return during(*(around(date(year, month, 1), Length.QUARTER, 0) for year in self._years(fields)))

    def _whole(self, fields: Fields) -> When:
        length = Length(fields["unit"])
        span = around(moved(self.today, fields.get("shift", 0), length), length, self.first_weekday)
        return When((span,), is_period=length is not Length.DAY)

    def _beyond(self, fields: Fields) -> When:
        return self._whole({**fields, "shift": 2 * fields["shift"]})

    def _month_end(self, fields: Fields) -> When:
        return self._edge({"unit": Length.MONTH, "edge": 1})

    def _next_week(self, fields: Fields) -> When:
        return self._whole({"shift": 1, "unit": Length.WEEK})

    def _weekend(self, fields: Fields) -> When:
        saturday = around(self.today, Length.WEEK, _MONDAY)[0] + _SATURDAY * _DAY
        shifts = [fields["shift"]] if "shift" in fields else [-1, 0, 1]
        return during(*((day, day + _DAY) for day in (moved(saturday, n, Length.WEEK) for n in shifts)))

    def _recent(self, fields: Fields) -> When:
        return during((moved(self.today, -fields.get("count", 1), Length(fields["unit"])) + _DAY, self.today))

    def _upcoming(self, fields: Fields) -> When:
        return during((self.today, moved(self.today, fields["count"], Length(fields["unit"])) - _DAY))

    def _so_far(self, fields: Fields) -> When:
        return during((self._whole(fields).spans[0][0], self.today))

    def _week_of(self, fields: Fields) -> When:
        """The first week of May is its first seven days, and the last its last seven."""
        spans = []
        for first, last in fields["period"].spans:
            start = first + (fields["nth"] - 1) * 7 * _DAY if "nth" in fields else last - 6 * _DAY
            if start <= last:
                spans.append((start, min(start + 6 * _DAY, last)))
        return during(*spans)

    def _range(self, fields: Fields) -> When:
        start, end = fields["when"], fields["when2"]
        starts, ends = ([when, *(When((span,)) for span in when.others)] for when in (start, end))
        first, *others = [between(one, other) for one in starts for other in ends]
        return replace(first, others=tuple(when.past(self.today) for when in others if when.spans))

    def _days(self, fields: Fields) -> When:
        first, last = fields.get("day") or fields["nth"], fields.get("day2") or fields["nth2"]
        if first >= last and "month" in fields:
            return When(())
        return between(*(self._day_of_month({**fields, "day": day}) for day in (first, last)))

    def _years_apart(self, fields: Fields) -> When:
        return between(self._year(fields), self._year({"year": fields["year2"]}))

    def _week_from(self, fields: Fields) -> When:
        return during(*((day, day + 6 * _DAY) for day, _ in fields["when"].spans))

    def _since(self, fields: Fields) -> When:
        start = fields.get("when") or (self._year(fields) if "year" in fields else self._day_of_month(fields))
        if not start.spans or (first := start.past(self.today)[0]) > self.today:
            return When(())
        return When(((first, self.today),), True, tuple((span[0], self.today) for span in start.others))
