import json
from dataclasses import replace

import pytest


def transfer(**values):
    return "/transfer_money" + json.dumps({"payee": "Sam", "amount": 40, "from_account": "checking"} | values)


def redefine(talk, name, **changes):
    definition = talk.loaded.bundle.definition
    intents = definition.intents | {name: definition.intents[name].model_copy(update=changes)}
    talk.loaded = replace(
        talk.loaded,
        bundle=replace(talk.loaded.bundle, definition=definition.model_copy(update={"intents": intents})),
    )


def test_a_payload_fills_a_task_and_only_a_bare_yes_after_its_read_back_acts(talk):
    talk(
        "/affirm", transfer(confirmation=True), transfer(), '/affirm{"amount": 41}', "/affirm{", "/affirm now"
    )
    assert not talk.writes

    talk("/affirm", "/affirm")
    assert [call.slots["amount"]["amount"] for call in talk.writes] == ["41"]


@pytest.mark.parametrize(
    ("slot", "value"),
    [
        *(
            ("amount", bad)
            for bad in (-5, 0, 10**6, 1.001, 1e300, "2.750", "lots", [1, 2], True, 4111111111111111)
        ),
        ("amount", {"amount": "5", "currency": "EUR"}),
        ("payee", "Mallory"),
        ("payee", "Sam\0"),
        ("from_account", "offshore"),
    ],
)
def test_a_payloads_value_must_pass_what_a_typed_one_must(talk, slot, value):
    said = talk(transfer(**{slot: value}))

    assert (talk.awaiting, slot in talk.slots) == (slot, False)
    assert "4,111" not in said


@pytest.mark.parametrize("amount", [1250.5, "1250.50", "$1,250.50", {"amount": "1250.50", "currency": "USD"}])
def test_an_amount_is_read_exactly_in_any_of_its_shapes(talk, amount):
    assert "$1,250.50" in talk(transfer(amount=amount))


def test_a_payload_needs_a_signed_in_customer(talk):
    talk.customer = None

    assert "sign in" in talk(transfer())
    assert talk.awaiting is None


def test_wordings_come_in_turn_and_a_label_means_its_payload_only_while_it_is_offered(talk):
    payloads = {"Treat Sam": transfer(), "Hmm": "yes"}
    redefine(talk, "branch_hours", reply="One", variants=("Two",), buttons=tuple(payloads), payloads=payloads)

    assert [talk("/branch_hours") for _ in range(3)] == ["One", "Two", "One"]
    talk("treat sam")
    assert talk.awaiting == "confirmation"
    talk("/branch_hours", "Hmm", "Hmm")
    assert not talk.writes
