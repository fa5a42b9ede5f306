"""Trial chats, and the tests that are saved from them."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import func, select

from parlance.errors import ParlanceError, TooLargeError
from parlance.services.playground import conversation_tests
from parlance.services.playground.sessions import MOST_MESSAGES, Chat, read_chat
from parlance.store.schema import metadata

TRANSFER = ("trasnfer $40 to Sam", "checking", "yes", "what's my checking balance?")


def chat(*messages, **rest):
    return Chat(version=1, messages=messages, **rest)


def said(trial):
    return [" ".join(reply.text for reply in played.step.said) for played in trial.turns]


def row_counts(installation):
    with installation.database.read() as c:
        return {name: c.scalar(select(func.count()).select_from(t)) for name, t in metadata.tables.items()}


@pytest.mark.only_on("sqlite")
def test_a_trial_shows_its_stages_and_leaves_no_trace(bank):
    bank.models.get("bank-en")
    before = row_counts(bank)
    for _ in range(2):
        trial = bank.playground.play("bank-en", chat(*TRANSFER), explained=1)
        assert "$4,210.00" in said(trial)[-1]
    assert row_counts(bank) == before
    assert not (bank.home / "sample-bank").exists()

    stages = trial.stages
    assert stages.corrections == [("trasnfer", "transfer")]
    assert stages.played.slots == {"amount": {"amount": "40", "currency": "USD"}, "payee": "Sam"}
    assert stages.reasons[0] == "It asks for transfer_money, so that task began."
    assert stages.reasons[-1] == "The bot now asks for from_account."

    example = next(e for e in bank.editing.draft("bank-en").examples if e.intent == "branch_hours")
    stages = bank.playground.play("bank-en", chat(example.text)).stages
    assert (stages.nearest[0].text, stages.nearest[0].closeness) == (example.text, pytest.approx(1, abs=1e-3))
    assert stages.reasons == ["This is the reply of the intent branch_hours."]
    signed_out = bank.playground.play("bank-en", chat(TRANSFER[0], signed_in=False))
    assert signed_out.stages.reasons == ["The task needs a signed-in customer."]


@pytest.mark.only_on("sqlite")
def test_a_saved_chat_passes_on_any_day_and_fails_when_the_answers_change(bank, monkeypatch):
    messages = (*TRANSFER, "how much did I spend at Starbucks last month?", "tell me a joke", "block my card")
    test = bank.playground.as_test("bank-en", chat(*messages), wording=True)
    assert (test.turns[1].says, test.turns[2].runs) == ("Send $40.00 to Sam from Checking?", "transfer_money")
    assert test.turns[4].slots == {"merchant": "Starbucks"}
    assert bank.playground.run("bank-en", 1, test) is None
    assert bank.playground.run("bank-en", 1, test.model_copy(update={"signed_in": False})).turn == 1

    class Later(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime(2033, 2, 28, 23, tzinfo=UTC)

    monkeypatch.setattr(conversation_tests, "datetime", Later)
    assert bank.playground.run("bank-en", 1, test) is None


def test_a_chat_past_the_limits_or_garbled_is_refused():
    with pytest.raises(TooLargeError, match="up to 40 messages"):
        read_chat(chat(*["hi"] * (MOST_MESSAGES + 1)).model_dump_json())
    for garbled in ("", "[]", '{"version": 0}', '{"version": 1, "messages": ["\\ud800"]}', "[" * 5000):
        with pytest.raises(ParlanceError, match="cannot be read"):
            read_chat(garbled)
