"""Customers who name a value without choosing it: as one of two, to deny it, or in passing."""

import pytest

READY = {"en": "send 40 to sam from checking", "tr": "vadesizden sam'e 40 tl gönder"}
HELD = {"payee": "Sam", "amount": "40", "from_account": "checking"}


@pytest.fixture
def chats(talk, talk_turkish):
    return {"en": talk, "tr": talk_turkish}


@pytest.mark.parametrize(
    ("language", "texts", "options"),
    [
        ("en", ["send sam 40 from checking or savings"], ["Checking", "Savings"]),
        ("en", [READY["en"], "no, savings or checking"], ["Savings", "Checking"]),
        ("tr", ["vadesiz veya birikim hesabından sam'e 40 tl gönder"], ["Vadesiz", "Birikim"]),
        ("tr", ["banka ya da kredi kartımı kapat"], ["Banka kartı", "Kredi kartı"]),
        ("en", [READY["en"], "account no 345"], ["$40.00", "$345.00"]),
        ("en", [READY["en"], "he already has $20"], ["$40.00", "$20.00"]),
        ("en", ["send money to sam", "account no 345"], ["$345.00", "No"]),
    ],
)
def test_an_alternative_or_a_value_in_passing_is_asked_about(chats, language, texts, options):
    chats[language](*texts)
    assert chats[language].buttons == options


@pytest.mark.parametrize(
    ("language", "texts", "slot"),
    [
        ("en", [READY["en"], "no, $50 is too much"], "amount"),
        ("en", [READY["en"], "I can't afford 50"], "amount"),
        ("en", [READY["en"], "it isn't sam"], "payee"),
        ("en", ["send sam 40, don't take it out of savings"], "from_account"),
        ("en", ["send 40 to sam", "savings is empty"], "from_account"),
        ("en", ["send 40 to sam", "neither savings nor checking"], "from_account"),
        ("en", ["block all my cards but the debit"], "card"),
        ("tr", ["sam'e 40 tl gönder birikimden çekme"], "from_account"),
        ("tr", ["sam'e 40 tl gönder", "birikimden olmaz"], "from_account"),
        ("tr", ["banka kartım bende, diğerini kapat"], "card"),
        ("en", [READY["en"], "10 more", "10 more"], "amount"),
        ("en", [READY["en"], "no", "send sam 10 more"], "amount"),
        ("tr", ["vadesizden sam'e iki kere 20 tl gönder"], "amount"),
    ],
)
def test_a_value_that_is_denied_or_only_a_part_is_not_taken(chats, language, texts, slot):
    talk = chats[language]
    talk(*texts)
    assert (talk.awaiting, slot in talk.slots) == (slot, False)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "send sam another $40 from checking"),
        ("en", "send sam 40 from checking after the dinner we had"),
        ("en", "send sam 40 from checking don't wait"),
        ("en", "I can't find my debit card, block it"),
        ("tr", "vadesizden sam'e 40 tl daha gönder"),
        ("tr", "vadesizden sam'e 40 tl gönder sakın unutma"),
        ("tr", "kredi kartımı kapat artık istemiyorum"),
    ],
)
def test_an_ordinary_request_goes_straight_to_its_read_back(chats, language, text):
    talk = chats[language]
    talk(text)
    assert (talk.awaiting, len(talk.last.said)) == ("confirmation", 1)


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("en", ["move 40 from checking to savings", "other way round"]),
        ("tr", ["vadesizden birikime 40 tl aktar", "tam tersi"]),
    ],
)
def test_the_other_way_round_swaps_the_accounts(chats, language, texts):
    chats[language](*texts)
    assert (chats[language].awaiting, chats[language].slots["from_account"]) == ("confirmation", "savings")


def test_a_payee_is_never_swapped_into_the_source(talk):
    talk(READY["en"], "other way round")
    assert talk.slots == HELD


def test_the_other_way_round_after_the_receipt_is_too_late(talk):
    assert "already gone through" in talk("move 40 from checking to savings", "yes", "oops other way round")


def test_and_another_payment_waits_for_the_first(talk):
    talk(READY["en"], "and 20 to alice")
    assert (talk.slots, len(talk.state.waiting)) == (HELD, 1)
