from itertools import pairwise
from math import exp, inf

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from parlance.text.languages import language_for
from parlance.text.languages.chat_conventions import ChatConventions
from parlance.text.spelling.error_model import ErrorModel
from parlance.text.spelling.ngram_model import PAD, KneserNey
from text.spelling_examples import ENGLISH, TURKISH, english, large_english, turkish

seeded = settings(derandomize=True, deadline=None, max_examples=150)
ODD_PIECES = [
    *[
        "'",
        "’",
        "'s",
        "'e",
        ".",
        "-",
        "🙂",
        "İ",
        "ß",
        "é",
        "40",
        "$1,200",
        "two",
        "forty",
        "PLS",
        "u",
        "中文",
        "\x00",
        "<money>",
    ],
    "\n",
    "e\u0301",
]


@st.composite
def mistyped(draw, word):
    at = draw(st.integers(0, len(word)))
    letter = draw(st.sampled_from("abcdefghijklmnopqrstuvwxyzış' "))
    head, tail = word[:at], word[at:]
    return draw(
        st.sampled_from(
            [head + letter + tail, head + tail[1:], head + letter + tail[1:], head + tail[1::-1] + tail[2:]]
        )
    )


def messages(examples):
    words = st.sampled_from(sorted({word for text in examples for word in text.split()}))
    pieces = words | words.flatmap(mistyped) | st.sampled_from(ODD_PIECES) | st.text(max_size=4)
    return st.lists(st.tuples(pieces, st.sampled_from([" ", " ", " ", ""])).map("".join), max_size=9).map(
        "".join
    )


@pytest.mark.parametrize(
    ("bot", "examples"), [(english, ENGLISH), (large_english, ENGLISH), (turkish, TURKISH)]
)
@seeded
@given(data=st.data())
def test_correction_changes_words_and_nothing_else(bot, examples, data):
    typed = bot().read(data.draw(messages(examples)))
    fixed = bot().speller.correct(typed)
    assert (fixed.typed, fixed.values, fixed.sentences) == (typed.typed, typed.values, typed.sentences)
    assert all(token.start < token.end for token in fixed.tokens)
    assert all(left.end <= right.start for left, right in pairwise(fixed.tokens))
    assert all(token.kind == "word" for token in set(fixed.tokens) - set(typed.tokens))
    assert all(
        token.kind in ("word", "suffix") or token.text == "'"
        for token in set(typed.tokens) - set(fixed.tokens)
    )

    rebuilt = typed.typed
    for token in reversed(fixed.tokens):
        if token not in typed.tokens:
            rebuilt = rebuilt[: token.start] + token.text + rebuilt[token.end :]
    plain = bot().language.plain
    assert plain(fixed.corrected).replace(" ", "") == plain(rebuilt).replace(" ", "")


@seeded
@given(st.sampled_from(["one", "two", "ten", "forty", "fifteen", "hundred", "million"]).flatmap(mistyped))
def test_a_mistyped_number_word_never_becomes_an_amount(word):
    bot = large_english()
    fixed = bot.correct(f"I need only {word} of them")
    assert [value.value for value in bot.read(fixed.corrected).values] == [
        value.value for value in fixed.values
    ]


@seeded
@given(
    st.sampled_from(["yes", "no", "okay", "confirm", "cancel"]).flatmap(mistyped),
    st.sampled_from(["", " please"]),
)
def test_a_short_answer_never_becomes_consent(word, rest):
    consent = {"yes", "no", "okay", "ok", "confirm", "cancel"}
    assert consent.intersection(large_english()(word + rest).split()) == consent.intersection(word.split())


@seeded
@given(
    st.sampled_from(["alice", "sam", "maria"]).flatmap(mistyped), st.sampled_from(["", " from my savings"])
)
def test_no_payee_becomes_another(name, rest):
    payees = {"alice", "sam", "maria"}
    for bot in (english(), large_english()):
        assert payees.intersection(bot(f"send 15 to {name}{rest}").split()) <= set(name.split())


@seeded
@given(st.text("abs", min_size=1, max_size=6), st.text("abs", min_size=1, max_size=6), st.integers(1, 2))
def test_a_slip_has_a_price_exactly_when_it_is_within_the_edits(typed, meant, edits):
    cost = ErrorModel(ChatConventions().keyboard, language_for("en")).cost(typed, meant, edits)
    assert (cost < inf) == (OSA.distance(typed, meant) <= edits)


@seeded
@given(
    st.lists(st.text("abc", max_size=6), max_size=8),
    st.text("abc ", min_size=2, max_size=2),
    st.integers(1, 3),
)
def test_the_chances_after_any_window_add_up_to_one(sequences, history, least):
    windows = KneserNey.fit(sequences, 3, lambda _: 1 / 4, least, decimals=12)
    total = sum(
        exp(-windows.cost(history + symbol, 0.0)) / (1 if symbol in windows.seen else 4)
        for symbol in "abc" + PAD
    )
    assert total == pytest.approx(1)
