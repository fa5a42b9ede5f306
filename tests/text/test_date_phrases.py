"""Longer date phrases are read whole, or not at all."""

from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlance.text.locale import Locale
from parlance.text.normalizer import Normalizer

WEDNESDAY = datetime(2027, 3, 10, 15, tzinfo=UTC)
US, GB, TR = Locale(), Locale("en-GB", "GBP"), Locale("tr-TR", "TRY")
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def read(text, locale=US, now=WEDNESDAY):
    return Normalizer(locale).normalize(text, now)


@pytest.mark.parametrize(
    ("text", "locale", "day"),
    [
        ("a week from Friday", US, "2027-03-19"),
        ("a week on Friday", GB, "2027-03-19"),
        ("a month from the 15th", US, "2027-04-15"),
        ("two Fridays ago", US, "2027-02-26"),
        ("2 weeks and 2 days ago", US, "2027-02-22"),
        ("the last Monday of this month", US, "2027-03-29"),
        ("the last day of the month", US, "2027-03-31"),
        ("first working day of May", US, "2027-05-03"),
        ("in 3 business days", US, "2027-03-15"),
        ("the Monday after Easter", US, "2027-03-29"),
        ("Mother's Day", US, "2027-05-09"),
        ("Mother's Day", GB, "2027-03-07"),
        ("this time last year", US, "2026-03-10"),
        ("tomorrwo", US, "2027-03-11"),
        ("febuary 3", US, "2027-02-03"),
        ("start tomorrow", US, "2027-03-11"),
        ("gelecek ayın ilk pazartesi", TR, "2027-04-05"),
        ("bu ayın son cuması", TR, "2027-03-26"),
        ("cumadan bir hafta sonra", TR, "2027-03-19"),
        ("haftaya bugün", TR, "2027-03-17"),
        ("perşenbe", TR, "2027-03-11"),
        ("pazar günü", TR, "2027-03-14"),
    ],
)
def test_a_longer_phrase_is_one_day(text, locale, day):
    assert [(v.type, v.value, v.alternatives) for v in read(text, locale).values] == [("date", day, ())]


@pytest.mark.parametrize(
    ("text", "locale", "start", "end"),
    [
        ("after December 20", US, "2026-12-21", "2027-03-10"),
        ("20 Aralık'tan sonra", TR, "2026-12-21", "2027-03-10"),
        ("before Friday", US, "2027-03-10", "2027-03-11"),
        ("earlier this month", US, "2027-03-01", "2027-03-10"),
        ("the week before Easter 2027", US, "2027-03-21", "2027-03-27"),
        ("January to February", US, "2027-01-01", "2027-02-28"),
        ("between Jan 2019 and March", US, "2019-01-01", "2019-03-31"),
        ("the last two quarters", US, "2026-07-01", "2026-12-31"),
        ("2024'ten Mayıs 2026'ya kadar", TR, "2024-01-01", "2026-05-31"),
    ],
)
def test_a_longer_phrase_is_one_period(text, locale, start, end):
    assert [value.value for value in read(text, locale).values] == [{"start": start, "end": end}]


@pytest.mark.parametrize(
    ("text", "locale"),
    [
        *((text, US) for text in ("any day but Friday", "the Friday after payday", "Friday in April")),
        *((text, US) for text in ("before December", "5 or 6 April", "in March and April", "after 5pm")),
        *((text, US) for text in ("more than 2 weeks ago", "Chinese New Year", "300 aussie dollars")),
        *((text, TR) for text in ("cuma hariç", "her cuma", "bayramdan sonraki cuma", "300 dolr")),
        ("Thanksgiving", GB),
    ],
)
def test_a_phrase_that_goes_on_in_unread_words_gives_no_value(text, locale):
    utterance = read(text, locale)
    assert utterance.unread and not utterance.values


@pytest.mark.parametrize(
    ("text", "locale"),
    [
        ("pazar yerinde", TR),
        ("pazardan aldım", TR),
        ("my christmas bonus", US),
        ("a sundae", US),
        ("good morning", US),
    ],
)
def test_words_that_only_look_like_dates_are_nothing(text, locale):
    utterance = read(text, locale)
    assert not utterance.unread and not utterance.values


@pytest.mark.parametrize(
    ("text", "locale", "amount", "currency"),
    [
        ("300 abd dolar", TR, "300", "USD"),
        ("300 canadian bucks", US, "300", "CAD"),
        ("three $ 200 checks", US, "200", "USD"),
    ],
)
def test_an_amount_has_the_currency_and_the_number_that_belong_together(text, locale, amount, currency):
    found = [value.value for value in read(text, locale).values if value.type == "money"]
    assert found == [{"amount": amount, "currency": currency}]


def test_a_weekday_that_disagrees_with_its_date_is_a_second_reading():
    (value,) = read("Friday 15 March").values
    assert (value.value, value.alternatives) == ("2027-03-15", ("2027-03-12",))


def test_hours_from_now_give_a_day_with_its_time():
    (value,) = read("in 10 hours and 30 minutes").values
    assert (value.to_json()["value"], value.to_json()["time"]) == ("2027-03-11", "01:30")


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.dates(date(2020, 1, 1), date(2035, 1, 1)), st.integers(0, 6), st.integers(1, 9))
def test_offsets_and_places_agree_with_the_calendar(today, weekday, weeks):
    now, name = datetime(today.year, today.month, today.day, tzinfo=UTC), WEEKDAYS[weekday]

    def day(text):
        (value,) = read(text, now=now).values
        return date.fromisoformat(value.value)

    assert day(f"{weeks} weeks from {name}") == day(name) + timedelta(weeks=weeks)
    last = day(f"the last {name} of this month")
    assert (last.weekday(), last.month) == (weekday, today.month) and (
        last + timedelta(7)
    ).month != today.month
    workday = day(f"in {weeks} business days")
    passed = [today + timedelta(n + 1) for n in range((workday - today).days)]
    assert workday.weekday() < 5 and sum(each.weekday() < 5 for each in passed) == weeks
