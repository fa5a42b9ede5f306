import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlance.text.redaction import MASK, redact

SEEDED = settings(derandomize=True, deadline=None, max_examples=200)


@pytest.mark.parametrize(
    "marked",
    [
        "my card is [4111 1111 1111 1111] exp 12/27",
        "card[4111111111111112]pls",
        "[4111 1111 111l 111]",
        "[41.11 11.11 11.11 11.11]",
        "[٤١١١ ١١١١ ١١١١ ١١١١]",
        "[4111 1111 1111 1111] 1500 TL",
        "$40 [3782 822463 10005] on 2027-03-09",
        "[four one one one one one one one one one one one one one one one]",
        "[TR33 0006 1005 1978 6457 8413 26]'ya 50 TL",
        "[GB82 WEST 1234 5698 7654 33] please",
        "kimlik [10000000146], eski [100 000 001 46]",
        "change my PIN from [1234] to [5678]",
        "[0412] is my pin",
        "cvv [123] and send $500",
        "the code you sent me is [482913]",
        "my otp is [four eight two nine]",
        "my password is [sunshine]",
        "password: [Tr0ub4dor&3]",
        "ŞİFREM [kelebek]",
        "doğrulama kodum [482 913]",
    ],
)
def test_secrets_are_masked_and_nothing_else(marked):
    expected = re.sub(r"\[(.*?)\]", lambda secret: re.sub(r"\S", MASK, secret[1]), marked)
    assert redact(re.sub(r"[\[\]]", "", marked)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "01.02.2027 - 15.02.2027",
        "2027-03-09 14:30 1500.00 USD",
        "1,250.00 12.50 13.75 14.20",
        "$1,000,000,000,000.00",
        "+90 532 123 45 67",
        "branch code 00418",
        "where is order 732-4164795-7545261",
        "order 305-1182291-7741023 is late",
        "I forgot my PIN, send 500 dollars",
        "a new PIN for the card ending in 4321",
        "my password is not working",
        "I don't know what my password is.",
        "şifremi unuttum",
    ],
)
def test_amounts_dates_and_talk_about_secrets_are_kept(text):
    assert redact(text) == text


@SEEDED
@given(
    st.lists(
        st.tuples(
            st.sampled_from("0123456789"), st.sampled_from(["", "", "", " ", "-", "   ", " - ", "\n", "_"])
        ),
        min_size=15,
        max_size=19,
    )
)
def test_a_card_number_is_masked_however_it_is_spaced(pieces):
    masked = redact("card " + "".join(digit + gap for digit, gap in pieces))
    assert not re.search(r"\d", masked)


@SEEDED
@given(
    st.lists(
        st.sampled_from(["pin", "password", "is", " ", " ", "4111", "12", "$", ".", "tr33", ":"])
        | st.text(max_size=2)
    ).map("".join)
)
def test_redacting_keeps_offsets_and_is_idempotent(text):
    masked = redact(text)
    assert all(after in (before, MASK) for before, after in zip(text, masked, strict=True))
    assert redact(masked) == masked


@SEEDED
@given(
    st.sampled_from(
        ["{}", "make it {}", "ok {}", "I typed {}, use that", "{} olsun", "amount: {}", "Cafe{}"]
    ),
    st.integers(1, 999_999_999),
)
def test_no_amount_or_name_is_taken_for_a_secret(sentence, number):
    assert redact(sentence.format(number)) == sentence.format(number)
