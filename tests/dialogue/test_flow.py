from copy import deepcopy
from dataclasses import replace
from datetime import timedelta

import pytest

from parlance.dialogue.context import Outcome
from parlance.dialogue.events import HandedOff
from parlance.dialogue.state import State
from parlance.services.chat.turns import read_message
from parlance.services.playground.conversation_tests import run_test
from parlance.text.parse import Ranked

READY = "send $150 to Sam from checking"


@pytest.mark.parametrize("language", ["english", "turkish"])
def test_the_starters_pass_their_own_conversation_tests(request, language):
    loaded = request.getfixturevalue(language)
    results = {name: run_test(loaded, test) for name, test in loaded.bundle.definition.tests.items()}
    assert len(results) >= 10
    assert {name: difference for name, difference in results.items() if difference} == {}


@pytest.mark.parametrize(
    "text", ["forget it", "Cancel the transfer!", "actually, never mind", "I changed my mind, sorry"]
)
@pytest.mark.parametrize("answered", range(4))
def test_a_task_can_be_left_at_any_question(talk, answered, text):
    talk.redefine(slots={"note": {"ask": "Any note?"}})
    talk("I want to send money", *["Sam", "40", "savings"][:answered], text)
    assert (talk.awaiting, talk.writes) == (None, [])


@pytest.mark.parametrize("text", ["vazgeçtim", "İPTAL", "boş ver", "işlemi iptal et lütfen"])
def test_a_task_can_be_left_in_turkish(talk_turkish, text):
    talk_turkish("para göndermek istiyorum", text)
    assert talk_turkish.awaiting is None


def test_cancelling_after_the_money_has_gone_does_not_claim_to_undo_it(talk):
    assert "nothing was cancelled" in talk(READY, "yes", "cancel")


def test_why_repeat_and_start_again(talk):
    assert talk("send $5 to Sam", "why?").startswith("The money has to come out of one of your accounts")
    assert talk("say that again") == "From which account?"
    assert talk("start over").endswith("Who is it for?")
    assert talk.slots == {}


def test_three_misses_bring_an_offer_to_cancel_or_fetch_a_person(talk):
    assert talk("send money to Sam", "purple", "purple").endswith("How much?")
    talk("purple")
    assert talk.buttons == ["Talk to a person", "Cancel"]
    assert "No one is available" in talk("yes")
    assert HandedOff("failure") in talk.last.events


def test_the_offer_of_a_person_still_takes_an_answer(talk):
    assert talk("send money to Sam", "purple", "purple", "purple", "12") == "From which account?"


def test_a_side_question_about_an_account_is_not_an_answer(talk):
    reply = talk("send $5 to Sam", "how much is in savings?")
    assert "$8,900.00" in reply
    assert reply.endswith("From which account?")
    assert talk("I want to use my savings account") == "Send $5.00 to Sam from Savings?"


def test_a_paused_task_comes_back_with_its_values(talk):
    assert "Shall we go on" in talk("send $5 to Sam", "block my credit card", "yes")
    assert talk("yes", "savings") == "Send $5.00 to Sam from Savings?"
    assert [call.action for call in talk.writes] == ["block_card"]


def test_a_second_card_is_blocked_before_a_replacement_is_offered(talk):
    assert "replacement" not in talk("block a card", "both of them", "yes")
    assert talk("yes", "yes").endswith("Would you like a replacement?")
    assert [call.action for call in talk.writes] == ["block_card", "block_card"]


def test_two_requests_are_taken_in_order(talk):
    assert talk(f"{READY} and tell me my checking balance") == "Send $150.00 to Sam from Checking?"
    assert "You have $4,100.00" in talk("yes")


def test_a_request_whose_examples_are_terse_is_not_dropped_as_small_talk(turkish, talk_turkish):
    intents = turkish.bundle.definition.intents
    assert {*filter(turkish.bundle.interpreter.is_small_talk, intents)} == {"greet", "goodbye", "thanks"}
    said = talk_turkish("şifremi unuttum, ayrıca hesabımı kapatmak istiyorum")
    assert intents["reset_password"].reply in said and intents["close_account"].reply in said


def test_two_transfers_in_one_message_each_need_their_own_yes(talk):
    talk(
        "send $40 to Sam and send $50 to Alice from savings", "checking", "what are your branch hours?", "yes"
    )
    assert talk.slots == {"payee": "Sam", "amount": "40", "from_account": "checking"}
    assert talk("yes", "yes") == "Send $50.00 to Alice from Savings?"
    assert len(talk.writes) == 1


def test_close_intents_are_asked_about(talk):
    message = read_message(talk.loaded, "I want to pay $20", talk.now, talk.customer)
    ranking = (Ranked("pay_bill", 0.5), Ranked("transfer_money", 0.45))
    text, analyses = message.message.text, message.message.analyses
    parse = replace(message.message.parse, intent="pay_bill", ranking=ranking)
    analyses[text] = replace(analyses[text], parse=parse)
    asked = message.step(State())
    assert asked.said[0].buttons == ("Pay a bill", "Send money", "Neither")
    talk.state = asked.state
    assert talk("the second one") == "Who is it for?"
    assert talk.slots == {"amount": "20"}


def test_an_idle_task_expires(talk):
    talk(READY)
    talk.now += timedelta(minutes=16)
    assert "timed out" in talk("yes")
    assert (talk.awaiting, talk.writes) == (None, [])


def test_a_release_that_leaves_the_task_alone_lets_it_finish(talk):
    talk(READY)
    talk.redefine("pay_bill", reply="Paid.")
    assert talk("yes").startswith("Sent $150.00")


def test_a_release_that_changes_the_task_restarts_it(talk):
    talk(READY)
    talk.redefine(slots={"amount": {"max": 100}})
    reply = talk("yes")
    assert "start your request (send money) again" in reply
    assert (talk.awaiting, talk.writes) == ("payee", [])


@pytest.mark.parametrize(
    "answer", [Outcome("unknown"), Outcome("failed"), Outcome("done", {"choices": "none"})]
)
def test_a_failed_look_up_is_not_silence(talk, answer):
    talk.answers["list_payees"] = answer
    assert "can't get the details" in talk("I want to send money")
    assert talk.awaiting is None


def test_a_result_that_the_template_cannot_use_still_says_done(talk):
    talk.answers["transfer_money"] = Outcome("done")
    assert talk(READY, "yes") == "That's done."


def test_a_missing_balance_is_never_worded_as_one(talk):
    talk.answers["get_balance"] = Outcome("done")
    assert "can't get the details" in talk("what's my savings balance?")


def test_a_bare_answer_in_a_task_runs_no_model_and_changes_nothing_in_the_state_before(talk):
    talk("I want to send money")
    for text, is_parsed in (("Sam", False), ("$20", False), ("from savings, please", True), ("no", False)):
        before, kept = talk.state, deepcopy(talk.state)
        message = read_message(talk.loaded, text, talk.now, talk.customer)
        message.step(before, lambda call: Outcome("done"))
        assert (bool(message.message.analyses), before) == (is_parsed, kept)
        talk(text)
    assert talk.state.previous.values.keys() == {"payee", "amount", "from_account"}


def test_a_payee_past_the_buttons_and_a_bare_number_run_no_model(talk):
    names = [f"Tenant {letter}" for letter in "BCDEFGHJKLMN"]
    talk.answers["list_payees"] = Outcome("done", {"choices": [{"value": n, "label": n} for n in names]})
    talk("I want to send money")
    for text in ("tenant n", "20"):
        message = read_message(talk.loaded, text, talk.now, talk.customer)
        talk.state = message.step(talk.state).state
        assert not message.message.analyses
    assert talk.slots == {"payee": "Tenant N", "amount": "20"}


def test_a_button_is_capitalized_by_the_language_s_own_rules(talk_turkish):
    talk_turkish("bir harcamaya itiraz etmek istiyorum", "birincisi")
    assert "İki kez çekildi" in talk_turkish.buttons
    assert "“iki kez çekildi”" in talk_turkish("İki kez çekildi")
