import random
import string
import unicodedata
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlance.text.languages import language_for
from parlance.text.lists import WordList, word_list_of
from parlance.text.locale import Locale
from parlance.text.normalizer import Normalizer

NOW = datetime(2027, 1, 1, tzinfo=UTC)
ACCOUNTS = {"checking": ["current account"], "savings": ["savings account", "rainy day fund"]}


def matches(values, text, tag="en-US", fuzzy=True):
    normalizer = Normalizer(Locale(tag))
    named = values if isinstance(values, dict) else dict.fromkeys(values, ())
    return WordList(named, normalizer.language, fuzzy).find(normalizer.normalize(text, NOW))


def found(values, text, tag="en-US", fuzzy=True):
    return [(text[match.start : match.end], *match.values) for match in matches(values, text, tag, fuzzy)]


def test_the_longest_synonym_gives_the_value_at_the_offsets_typed():
    assert found(ACCOUNTS, "🙂 from my Savings  Account to the rainy-day fund") == [
        ("Savings  Account", "savings"),
        ("rainy-day fund", "savings"),
    ]


def test_a_longer_match_wins_even_when_it_starts_later():
    assert found(["New York", "York Minster Shop"], "new york minster shop") == [
        ("york minster shop", "York Minster Shop")
    ]


def test_a_phrase_does_not_run_across_a_comma_or_a_full_stop():
    assert found(ACCOUNTS, "is it current, account or not? It is current. Account 5") == []


def test_a_synonym_of_two_values_names_both():
    assert found({"Sam Lee": ["Sam"], "Sam Ray": ["Sam"]}, "pay sam") == [("sam", "Sam Lee", "Sam Ray")]


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("mcdonalds", "McDonald's"),
        ("McDonald’s", "McDonald's"),
        ("at&t", "AT&T"),
        ("wifi", "wi-fi"),
        ("7 eleven", "7-Eleven"),
        ("washington dc", "Washington, D.C."),
        ("c++", "C++"),
        (unicodedata.normalize("NFD", "Café"), "Café"),
    ],
)
def test_marks_inside_a_value_are_optional(typed, value):
    assert found([value, "C"], f"pay {typed} now") == [(typed, value)]


@pytest.mark.parametrize(
    "text", ["samsung", "balsam", "I don't", "O'Brien", "sam@example.com", "1,200", "12.50", "12/06/2027"]
)
def test_a_value_is_not_found_inside_something_else(text):
    assert found(["Sam", "Don", "Brien", "O", "1", "200", "12"], text) == []


def test_english_possessives_and_plurals_are_left_out():
    assert found(["Sam", "card"], "Sam's cards") == [("Sam", "Sam"), ("card", "card")]


@pytest.mark.parametrize(
    ("typed", "stem", "value"),
    [
        ("ığdır", "ığdır", "Iğdır"),
        ("IĞDIR", "IĞDIR", "Iğdır"),
        ("igdir", "igdir", "Iğdır"),
        ("izmir", "izmir", "İzmir"),
        ("İZMİR'e", "İZMİR", "İzmir"),
        ("izmirdeki", "izmir", "İzmir"),
        ("vadesiz hesabımdan", "vadesiz hesab", "vadesiz hesap"),
        ("kredi kartımdan", "kredi kartı", "kredi kartı"),
        ("elektriği", "elektriğ", "elektrik"),
        ("senedini", "sened", "senet"),
        ("suya", "su", "su"),
        ("aliye", "aliye", "Aliye"),
        ("aliden", "ali", "Ali"),
    ],
)
def test_turkish_case_diacritics_and_suffixes_are_ignored(typed, stem, value):
    values = ["Iğdır", "İzmir", "vadesiz hesap", "kredi kartı", "elektrik", "senet", "su", "Ali", "Aliye"]
    assert found(values, f"İşte {typed} lütfen", "tr-TR", fuzzy=False) == [(stem, value)]


def test_letters_that_are_no_suffix_make_another_word():
    assert found(["Ali", "su", "Sam"], "alican suna sular Sami'ye", "tr-TR") == []


def test_typed_diacritics_tell_short_and_rival_words_apart():
    assert found(["su", "Sam", "BİM"], "şu an Şam BIM", "tr-TR") == [("BIM", "BİM")]
    assert found(["Şile", "Sile"], "şile", "tr-TR") == [("şile", "Şile")]
    assert found(["Şile", "Sile"], "sile", "tr-TR") == [("sile", "Şile", "Sile")]


@pytest.mark.parametrize("typed", ["chekcing", "cheking", "checkking", "curent account", "checkin"])
def test_one_typing_mistake_matches_inexactly_unless_the_list_forbids_it(typed):
    assert [(m.values, m.exact) for m in matches(ACCOUNTS, typed)] == [(("checking",), False)]
    assert matches(ACCOUNTS, typed, fuzzy=False) == []


@pytest.mark.parametrize("typed", ["Pam", "Marta", "Brain", "Andrew", "Daniela", "Benson", "AB12346"])
def test_names_and_codes_that_merely_look_alike_do_not_match(typed):
    assert found(["Sam", "Maria", "Brian", "Andrea", "Daniel", "Jenson", "AB12345"], typed) == []


def test_a_listed_word_is_never_taken_for_a_mistake():
    assert [(m.values, m.exact) for m in matches(["Johnson", "Johnston"], "johnson")] == [
        (("Johnson",), True)
    ]


def test_holders_of_the_same_values_share_one_index():
    english = language_for("en")
    index = word_list_of(ACCOUNTS, english, True)
    assert word_list_of(ACCOUNTS, english, True) is index
    assert word_list_of(ACCOUNTS, english, False) is not index


def test_a_hundred_thousand_values_are_searched():
    letters = random.Random(0)
    names = ["".join(letters.choices(string.ascii_lowercase, k=10)) for _ in range(100_000)]
    mistyped = names[9][:4] + names[9][5:]
    assert found(names, f"{names[7]} or {mistyped}") == [(names[7], names[7]), (mistyped, names[9])]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.text("aİıy'. -1\u0301", max_size=6), max_size=4), st.text("aİıy'. -1\u0301🙂", max_size=20)
)
def test_matches_are_ordered_and_apart_whatever_the_text(values, text):
    edge = 0
    for match in matches(values, text, "tr-TR"):
        assert edge <= match.start < match.end <= len(text)
        assert set(match.values) <= set(values)
        edge = match.end
