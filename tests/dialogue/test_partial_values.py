"""The bot reads a value's whole phrase, or asks. Today is Wednesday 10 March 2027."""

from dataclasses import replace

import pytest

from parlance.bot.definition import EntityType, Example
from parlance.dialogue.events import ActionRan

READY = "send $150 to Sam from checking"
DAY = {"type": "date", "default": "today", "tense": "future", "ask": "When?"}


def spending_periods(talk):
    return [event.slots["period"] for event in talk.last.events if isinstance(event, ActionRan)]


def add_list(talk, name, values, default, examples=()):
    """Give the transfer task a slot whose type is a new list."""
    definition = talk.loaded.bundle.definition
    entities = definition.entities | {name: EntityType(values=values)}
    definition = definition.model_copy(
        update={"entities": entities, "examples": (*examples, *definition.examples)}
    )
    talk.loaded = replace(talk.loaded, bundle=replace(talk.loaded.bundle, definition=definition))
    talk.redefine(slots={name: {"type": name, "default": default, "ask": "Which?"}})


@pytest.mark.parametrize(
    ("phrase", "day"),
    [
        ("a week from Friday", "2027-03-19"),
        ("on the last Monday of this month", "2027-03-29"),
        ("tomorow", "2027-03-11"),
        ("tomorrwo", "2027-03-11"),
        ("", "2027-03-10"),
    ],
)
def test_a_whole_date_phrase_fills_its_slot(talk, phrase, day):
    talk.redefine(slots={"day": DAY})
    talk(f"{READY} {phrase}")
    assert (talk.slots["day"], talk.awaiting) == (day, "confirmation")


@pytest.mark.parametrize(
    "phrase",
    [
        "any day but Friday",
        "the Friday after payday",
        "after Friday",
        "not on Friday",
        "on 31 February",
        "in a few days",
        "after my holiday",
        "every Friday",
        "on 5 or 6 April",
    ],
)
def test_no_part_of_a_date_and_no_default_stands_in_for_the_whole(talk, phrase):
    talk.redefine(slots={"day": DAY})
    assert talk(f"{READY} {phrase}").endswith("When?")
    talk("Monday")
    assert talk.slots["day"] == "2027-03-15"


def test_a_correction_that_is_not_understood_withdraws_the_old_value(talk):
    talk.redefine(slots={"day": DAY})
    reply = talk(f"{READY} on Monday", "make it any day but Friday")
    assert reply == "I'm not sure what you mean by “any day but Friday”. When?"


@pytest.mark.parametrize(
    ("phrase", "start"),
    [
        ("after December 20", "2026-12-21"),
        ("after January", "2027-02-01"),
        ("after Friday", "2027-03-06"),
        ("from March 2 onwards", "2027-03-02"),
    ],
)
def test_a_past_slot_closes_an_open_period_with_today(talk, phrase, start):
    talk(f"what did I spend {phrase}")
    assert spending_periods(talk) == [{"start": start, "end": "2027-03-10"}]


@pytest.mark.parametrize(
    "phrase", ["before December", "until March 3", "since my holiday", "last month except Friday"]
)
def test_a_period_that_cannot_be_closed_is_asked_for(talk, phrase):
    assert talk(f"what did I spend {phrase}").endswith("For which period?")
    talk("March 1 to March 3")
    assert spending_periods(talk) == [{"start": "2027-03-01", "end": "2027-03-03"}]


def test_a_follow_up_is_not_answered_for_the_period_before(talk):
    reply = talk("what did I spend last month", "and before December?")
    assert reply == "I need both a first and a last day for that. For which period?"


def test_a_slot_refuses_the_wrong_side_of_today(talk):
    assert "is in the future" in talk("what did I spend next month")
    assert talk.awaiting == "period"
    talk.redefine(slots={"day": DAY})
    reply = talk("cancel", f"{READY} on 3 February 2027")
    assert reply == "February 3, 2027 is in the past. I need today or later. When?"


def test_a_time_from_now_fills_a_date_and_a_time(talk):
    talk.redefine(slots={"day": DAY, "hour": {"type": "time"}})
    talk(f"{READY} in 2 hours")
    assert talk.slots["day"] == "2027-03-10" and "hour" in talk.slots


@pytest.mark.parametrize("amount", ["300 aussie dollars", "300 in euros", "$300 Canadian", "300 eruos"])
def test_an_amount_whose_currency_was_not_read_is_asked_for(talk, amount):
    assert talk(f"from checking send Sam {amount}") == f"I'm not sure what you mean by “{amount}”. How much?"


def test_a_count_is_not_the_amount(talk):
    talk("send three $ 200 checks to Sam from checking")
    assert (talk.slots.get("amount"), talk.awaiting) in ((None, "amount"), ("200", "confirmation"))


@pytest.mark.parametrize(
    ("phrase", "frequency"),
    [
        ("", "once"),
        ("every week", "weekly"),
        ("every other week", None),
        ("twice weekly", None),
        ("fortnightly", None),
        ("on Fridays", None),
    ],
)
def test_a_frequency_that_the_list_lacks_is_asked_for(talk, phrase, frequency):
    add_list(talk, "frequency", {"once": (), "weekly": ("every week",), "monthly": ()}, "once")
    talk(f"{READY} {phrase}")
    assert talk.slots.get("frequency") == frequency


@pytest.mark.parametrize(
    ("phrase", "speed"),
    [("", "standard"), ("by pigeon", None), ("at top speed", None), ("for lunch", "standard")],
)
def test_an_unknown_word_where_examples_have_the_slot_is_asked_about(talk, phrase, speed):
    labelled = {"entity": "speed", "start": 14, "end": 21}
    example = Example(text="send money by express", intent="transfer_money", entities=[labelled])
    add_list(talk, "speed", {"standard": (), "express": ()}, "standard", [example])
    talk(f"{READY} {phrase}")
    assert talk.slots.get("speed") == speed


def test_turkish_phrases_are_read_whole_or_asked_about(talk_turkish):
    talk = talk_turkish
    talk("20 Aralık'tan sonra ne kadar harcadım")
    assert spending_periods(talk) == [{"start": "2026-12-21", "end": "2027-03-10"}]
    assert "hem başlangıç hem de bitiş" in talk("Aralık'tan önce ne kadar harcadım")
    assert "₺300" not in talk("iptal", "birikime vadesizden 300 abd dolar gönder")
    talk.redefine(slots={"day": DAY})
    assert talk("iptal", "vadesizden birikime cuma hariç bir gün 50 TL gönder").endswith("When?")
    talk("gelecek ayın ilk pazartesi")
    assert talk.slots["day"] == "2027-04-05"
