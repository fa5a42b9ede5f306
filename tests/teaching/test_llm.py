"""An installation's LLM: when it is asked, what it is told, and what its answers can and cannot do."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from prometheus_client import REGISTRY
from pydantic import ValidationError

from admin_pages import signed_in, submit
from llm_server import LlmServer
from parlance.bot.definition import ConversationTest
from parlance.connectors.back_ends import FAULTS_TO_OPEN
from parlance.errors import ConflictError, ParlanceError
from parlance.interpreter.llm import fallback
from parlance.services.installation import Installation
from parlance.services.playground.sessions import Chat
from parlance.settings import Settings
from parlance.store.chat import history
from parlance.web.app import create_app
from repair_bot import BOOK, BOT, HOURS, chat, words_of

UNCLEAR = "the zorp has been on its blix since then"
AT_READ_BACK = (BOOK, "chain", "Ann", "£90", "£10")
TWO_NUMBERS = "zorp two hundred blix 900 qux"


@pytest.fixture
def llm():
    with LlmServer() as server:
        yield server


@pytest.fixture
def reopen(shop, llm, monkeypatch):
    with ExitStack() as opened:

        def with_settings(**more):
            for name, value in llm.environment(**more).items():
                monkeypatch.setenv(name, value)
            return opened.enter_context(closing(Installation(Settings())))

        yield with_settings


@pytest.fixture(autouse=True)
def unsure_of_two_numbers(monkeypatch):
    """The checks on an answer need a message with values, which the small models might read by themselves."""
    is_unsure = fallback.is_unsure
    monkeypatch.setattr(
        fallback, "is_unsure", lambda message, *rest: message.text == TWO_NUMBERS or is_unsure(message, *rest)
    )


@pytest.fixture
def site(reopen):
    return reopen()


def counted(outcome):
    return REGISTRY.get_sample_value("parlance_llm_requests_total", {"bot": BOT, "outcome": outcome}) or 0


def set_slot(slot, quote):
    return {"command": "SetSlot", "slot": slot, "quote": quote}


def stored_commands(site, id):
    with site.database.read() as c:
        return [line["turn"]["parse"]["commands"] for line in history.lines_with_turns(c, id) if line["turn"]]


def test_it_is_off_unless_the_installation_names_one(shop, llm):
    chat(shop, BOOK, UNCLEAR)
    assert not llm.requests and not shop.proposals.are_offered(BOT)
    for wrong in ({"llm_url": llm.url}, {"llm_model": "m"}, {"llm_url": "ftp://localhost", "llm_model": "m"}):
        with pytest.raises(ValidationError):
            Settings(**wrong)


def test_it_is_not_asked_while_the_small_models_are_sure(site, llm):
    _, send = chat(site, HOURS, *AT_READ_BACK)
    assert words_of(send("yes")) == "Booked." and not llm.requests


def test_its_command_is_followed_counted_and_stored_as_its_own(site, llm):
    llm.gives({"command": "Answer", "intent": "hours"})
    before, (id, send) = counted("used"), chat(site, BOOK)
    assert words_of(send(UNCLEAR)).startswith("We open at nine.")
    assert (len(llm.requests), counted("used") - before) == (1, 1)
    assert stored_commands(site, id) == [
        [{"command": "StartTask", "task": "book_repair"}],
        [{"command": "Answer", "intent": "hours", "source": "llm"}],
    ]
    page = signed_in(create_app(site), site).get(f"/admin/bots/{BOT}/conversations/{id}").text
    assert page.count("Read by the LLM") == 1


def test_the_schema_has_the_bots_own_names_and_no_yes(site, llm):
    chat(site, BOOK, UNCLEAR)
    listed = llm.schema["properties"]["commands"]["items"]["anyOf"]
    forms = {form["properties"]["command"]["enum"][0]: form["properties"] for form in listed}
    assert forms["SetSlot"]["slot"]["enum"] == ["part", "rider", "budget", "deposit"]
    assert (forms["StartTask"]["task"]["enum"], forms["Answer"]["intent"]["enum"]) == (["collect"], ["hours"])
    assert "Affirm" not in json.dumps(llm.requests)


def test_a_quoted_value_is_read_and_validated_as_a_typed_one(site, llm):
    _, send = chat(site, *AT_READ_BACK[:1])
    llm.gives(set_slot("budget", "two hundred"))
    assert send(TWO_NUMBERS)["task"]["slots"] == {"budget": {"amount": "200", "currency": "GBP"}}
    _, send = chat(site, BOOK)
    llm.gives(set_slot("budget", "900"))
    answer = send(TWO_NUMBERS)
    assert answer["task"]["slots"] == {} and "500" in words_of(answer)


@pytest.mark.parametrize(
    "commands",
    [
        [set_slot("budget", "£70")],
        [set_slot("budget", "90")],
        [set_slot("budget", "two")],
        [set_slot("budget", "")],
        [set_slot("budget", "zorp")],
        [set_slot("budget", "two hundred"), set_slot("deposit", "two hundred")],
        [set_slot("budget", "two hundred"), set_slot("budget", "900")],
        [set_slot("colour", "zorp")],
        [{"command": "SetSlot", "slot": "budget", "quote": "900", "value": "5"}],
        [{"command": "Answer", "intent": "refund"}],
        [{"command": "Answer", "intent": "hours"}, {"command": "Cancel"}],
        [{"command": "Say", "text": "You have won."}],
        [{"command": ["Wait"]}],
        ["Wait"],
    ],
)
def test_an_answer_that_fails_the_checks_changes_nothing(site, shop, llm, commands):
    llm.gives(*commands)
    before, answer = counted("invalid"), chat(site, BOOK)[1](TWO_NUMBERS)
    assert answer == chat(shop, BOOK)[1](TWO_NUMBERS) and counted("invalid") == before + 1


@pytest.mark.parametrize(
    ("commands", "outcome"),
    [
        ([{"command": "Affirm"}], "invalid"),
        ([{"command": "Wait"}, {"command": "Affirm"}], "invalid"),
        ([set_slot("rider", "zorp")], "used"),
        ([{"command": "Cancel"}], "used"),
        ([{"command": "HandOff"}], "used"),
        ([], "abstained"),
    ],
)
def test_no_answer_confirms_or_ends_a_task(site, llm, commands, outcome):
    llm.gives(*commands)
    before, answer = counted(outcome), chat(site, *AT_READ_BACK)[1](UNCLEAR)
    assert counted(outcome) == before + 1
    assert "Booked" not in words_of(answer) and answer["task"] and not answer["hand_off"]


def test_it_gets_masked_text_and_no_value_that_the_task_holds(site, llm):
    chat(site, BOOK, "chain", "Ann", "£90", f"{UNCLEAR} ann@example.com qux")
    chat(site, "collect my bike", "zorp member KD38 blix")
    _, send = chat(site, BOOK)
    llm.gives(set_slot("rider", "•" * 15))
    assert send(f"{UNCLEAR} ann@example.com qux")["task"]["slots"] == {}
    sent = json.dumps(llm.requests, ensure_ascii=False)
    assert f"{UNCLEAR} {'•' * 15} qux" in sent
    assert not [private for private in ("example.com", "Ann", "90", "KD38") if private in sent]


def test_it_is_never_asked_at_a_personal_or_secret_slot(site, llm):
    _, send = chat(site, "collect my bike", "chain")
    for awaited, value in (("member", "QX71"), ("pin", "4821")):
        assert send("???")["task"]["awaiting"] == awaited
        send(value)
    assert not llm.requests


@pytest.mark.parametrize(
    ("fault", "outcome"),
    [
        ({"status": 500}, "error"),
        ({"content": "Sure! Here you go"}, "invalid"),
        ({"content": None}, "invalid"),
    ],
)
def test_the_turn_goes_on_without_a_server_that_fails(site, shop, llm, fault, outcome):
    vars(llm).update(fault)
    before = counted(outcome)
    assert chat(site, BOOK)[1](UNCLEAR) == chat(shop, BOOK)[1](UNCLEAR) and counted(outcome) == before + 1


def test_a_slow_server_is_given_up_and_then_left_alone(reopen, shop, llm):
    site, before = reopen(timeout="0.05"), (counted("timeout"), counted("skipped"))
    llm.answering.clear()
    for _ in range(FAULTS_TO_OPEN + 2):
        assert chat(site, BOOK)[1](UNCLEAR) == chat(shop, BOOK)[1](UNCLEAR)
    assert (counted("timeout") - before[0], counted("skipped") - before[1]) == (FAULTS_TO_OPEN, 2)


def test_a_server_that_is_down_costs_no_turn(reopen, shop):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))  # Bound, but not listening.
        site, before = reopen(url=f"http://127.0.0.1:{unused.getsockname()[1]}/v1"), counted("error")
        assert chat(site, BOOK)[1](UNCLEAR) == chat(shop, BOOK)[1](UNCLEAR)
        assert counted("error") == before + 1


def test_while_it_thinks_others_can_write_and_the_next_message_waits(site, llm):
    _, send = chat(site, BOOK)
    llm.answering.clear()
    with ThreadPoolExecutor() as pool:
        first = pool.submit(send, UNCLEAR)
        assert llm.called.wait(20)
        second = pool.submit(send, "chain")
        assert words_of(chat(site)[1](HOURS)) == "We open at nine."
        llm.answering.set()
    assert (first.result()["turn"], second.result()["turn"], len(llm.requests)) == (2, 3, 1)


def test_try_says_so_and_asks_once_while_tests_never_ask(site, llm):
    llm.gives({"command": "Answer", "intent": "hours"})
    trial = Chat(version=1, messages=(BOOK, UNCLEAR))
    played = site.playground.play(BOT, trial)
    assert "the LLM was asked, and its commands were used" in played.stages.reasons[0]
    longer = Chat(version=1, messages=(*trial.messages, "chain"), llm=played.llm_answers)
    assert site.playground.play(BOT, longer).turns[1].step.said == played.turns[1].step.said
    with pytest.raises(ParlanceError, match="The LLM read message 2"):
        site.playground.as_test(BOT, longer, wording=False)
    test = ConversationTest(turns=[{"customer": BOOK}, {"customer": UNCLEAR, "says": "We open"}])
    assert site.playground.run(BOT, 1, test) and len(llm.requests) == 1


def test_it_proposes_examples_and_only_those_that_are_picked_are_saved(site, llm):
    llm.content = json.dumps(
        {"examples": ["Opening hours?", "open [late] tonight", "shut at noon?", " ", "x" * 999]}
    )
    client, before = signed_in(create_app(site), site, "editor", BOT), site.editing.draft(BOT)
    assert "Propose examples" in client.get(f"/admin/bots/{BOT}/intents/intent?name=hours").text
    page = submit(client, f"/admin/bots/{BOT}/intents/proposals?name=hours").text
    assert page.count('name="examples"') == 2 and site.editing.draft(BOT) == before
    submit(
        client,
        f"/admin/bots/{BOT}/intents/examples?name=hours",
        proposed="on",
        examples=r"open \[late\] tonight",
    )
    assert [e.text for e in set(site.editing.draft(BOT).examples) - set(before.examples)] == [
        "open [late] tonight"
    ]
    llm.status = 500
    with pytest.raises(ConflictError, match="status 500"):
        site.proposals.for_intent(BOT, "hours")
