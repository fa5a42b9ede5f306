from datetime import UTC, datetime

import pytest

from parlance.errors import ParlanceError, TooLargeError
from parlance.text.formatting import format_value
from parlance.text.languages import language_for
from parlance.text.locale import Locale
from parlance.text.normalizer import MAX_LENGTH, Normalizer, require_message, with_classes
from parlance.text.sentences import split_sentences

NOW = datetime(2027, 1, 13, 12, tzinfo=UTC)
US, TR = Locale(), Locale("tr-TR", "TRY")


def normalize(text, locale=US):
    return Normalizer(locale).normalize(text, NOW)


@pytest.mark.parametrize(("text", "span"), [("🙂 send 40 TL", (7, 12)), ("İZMİR'e 40 TL", (8, 13))])
def test_offsets_count_code_points_as_typed(text, span):
    assert [(value.start, value.end) for value in normalize(text, TR).values] == [span]


def test_suffixes_are_split_off_and_contractions_and_codes_stay_whole():
    tokens = normalize("I’d pay Sam's bill 00418 4o!").tokens
    assert [(token.text, token.kind) for token in tokens] == [
        *[("i'd", "word"), ("pay", "word"), ("sam", "word"), ("'s", "suffix"), ("bill", "word")],
        *[("00418", "code"), ("4o", "code"), ("!", "punctuation")],
    ]


def test_each_value_is_one_class_label():
    utterance = normalize("Ankara'daki şubeye yarın iki yüz TL'yi", TR)
    assert with_classes(utterance) == ["ankara", "'daki", "şubeye", "<date>", "<money>", "'yi"]


@pytest.mark.parametrize(
    ("text", "locale", "expected"),
    [
        ("4111 1111 1111 1111 50", US, [("card", "4111111111111111"), ("number", "50")]),
        ("4111 1111 1111 1112", US, []),
        ("0000 0000 0000 0000", US, []),
        ("gb82 west 1234 5698 7654 32 please", US, [("iban", "GB82WEST12345698765432")]),
        ("GB82 WEST 1234 5698 7654 33", US, []),
        ("TR33 0006 1005 1978 6457 8413 26'ya", TR, [("iban", "TR330006100519786457841326")]),
        ("10000000146", TR, [("tckn", "10000000146")]),
        ("0532 123 45 67", TR, [("phone", "+905321234567")]),
        ("(415) 555-0132", US, [("phone", "+14155550132")]),
        ("call 4155550132", US, [("phone", "+14155550132")]),
        ("account 4155550132", US, [("number", "4155550132")]),
        ("Sam.1@Example.com.", US, [("email", "Sam.1@example.com")]),
    ],
)
def test_identifiers_count_only_when_they_check_out(text, locale, expected):
    assert [(value.type, value.value) for value in normalize(text, locale).values] == expected


def test_rows_of_digits_that_pass_no_check_hide_no_email():
    assert normalize("0 " * 900 + "sam@example.com").values[-1].type == "email"


def test_sentences_end_at_stops_but_not_in_abbreviations_or_values():
    text = "Dr. Lee paid $4.50 at 5 p.m. today. Why? 3. taksit ödendi.\nThanks"
    assert split_sentences(text) == [
        "Dr. Lee paid $4.50 at 5 p.m. today.",
        "Why?",
        "3. taksit ödendi.",
        "Thanks",
    ]
    assert normalize("Pay Rs. 50. Thanks").sentences == ((0, 11), (12, 18))


def test_turkish_casing_keeps_the_length_and_borrowed_capitals():
    turkish = language_for("tr-TR")
    assert turkish.fold("IĞDIR İzmir PIN IBAN'ım") == "ığdır izmir pin iban'ım"
    assert {turkish.plain(word) for word in ("Iğdır", "ığdır", "IĞDIR", "igdir")} == {"igdir"}
    assert language_for("en").fold("PIN İ") == "pin i"


def test_each_language_knows_its_own_suffixes_stems_and_word_classes():
    english, turkish, other = map(language_for, ("en", "tr", "sw"))
    assert all(map(turkish.is_suffix, ("'e", "dan", "imdan", "'daki", "larimiza")))
    assert not any(map(turkish.is_suffix, ("", "'", "spor", "met")))
    assert (english.is_suffix("'s"), other.is_suffix("s")) == (True, False)
    assert (english.stem("Payments"), turkish.stem("hesabımdan"), other.stem("Pesa")) == (
        "payment",
        "hesap",
        "pesa",
    )
    assert [english.part_of_speech(word) for word in ("from", "paying", "card")] == ["ADP", "VERB", "NOUN"]


@pytest.mark.parametrize(
    ("kind", "value", "locale", "expected"),
    [
        ("money", {"amount": "2750.4", "currency": "USD"}, US, "$2,750.40"),
        ("money", {"amount": "2750.4", "currency": "TRY"}, TR, "₺2.750,40"),
        ("money", {"amount": "0.005", "currency": "USD"}, US, "$0.005"),
        ("money", {"amount": "10.5", "currency": "JPY"}, US, "¥10.5"),
        ("percent", "3.125", TR, "%3,125"),
        ("date", "2027-06-07", TR, "7 Haziran 2027"),
        ("time", "14:30", US, "2:30 PM"),
        ("period", {"start": "2026-12-01", "end": "2026-12-31"}, US, "December 1, 2026 – December 31, 2026"),
        ("card", "4111111111111111", US, "•••• 1111"),
        ("text", "00418", US, "00418"),
    ],
)
def test_a_read_back_is_exact(kind, value, locale, expected):
    assert format_value(kind, value, locale) == expected


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        (" \n", ParlanceError, "empty"),
        ("a" * 2001, TooLargeError, "2,000"),
        ("a\ud800", ParlanceError, "Unicode"),
    ],
    ids=["empty", "long", "surrogate"],
)
def test_a_bad_message_is_refused_with_its_cause(text, error, cause):
    with pytest.raises(error, match=cause):
        require_message(text)


@pytest.mark.parametrize("locale", [Locale("xx-YY"), Locale(time_zone="Mars/Olympus")])
def test_an_unknown_locale_or_time_zone_is_named(locale):
    with pytest.raises(ParlanceError, match=r"xx-YY|Mars/Olympus"):
        Normalizer(locale)


@pytest.mark.parametrize("piece", ["9", "1,", "one ", "a day after ", "end of ", "yüz", "1 or ", "'"])
@pytest.mark.parametrize("locale", [US, TR])
def test_the_longest_message_of_repeated_pieces_is_read(piece, locale):
    text = (piece * MAX_LENGTH)[:MAX_LENGTH]
    assert normalize(text, locale).tokens[-1].end == len(text.rstrip())
