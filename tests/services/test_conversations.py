import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import jwt
import pytest

from parlance.bot.actions import ActionDefinition
from parlance.bot.definition import BotDefinition, Slot
from parlance.bundle import DEFINITION_PART
from parlance.errors import AccessError, ConflictError, NotFoundError
from parlance.services.installation import Installation
from parlance.services.permissions.identity import sample_customer
from parlance.store.database import Database
from parlance.store.release import versions
from parlance.store.schema import metadata

BOT = "bank-en"
READY = "send $40 to Sam from checking"
CARD = "4111 1111 1111 1111"


def definition(bank):
    with bank.database.read() as c:
        _, parts = versions.read(c, BOT, 1, [DEFINITION_PART])
    return BotDefinition.model_validate_json(parts[DEFINITION_PART])


def redefine(bank, **changes):
    """Change the live version's definition before any server has loaded it. Its models stay as they are."""
    changed = definition(bank).model_copy(update=changes).model_dump_json().encode()
    with bank.database.write() as c:
        versions.replace_part(c, BOT, 1, DEFINITION_PART, changed)


def connect(bank, mock, action="transfer_money", timeout=10, allow=True):
    settings = definition(bank).settings
    actions = {action: ActionDefinition(url=f"{mock.url}/{action}", timeout=timeout)}
    redefine(bank, settings=settings.model_copy(update={"actions": actions}))
    if allow:
        bank.connections.allow_host(BOT, mock.url, by="tests")


def begin(bank, customer=None):
    started = bank.conversations.start(BOT, customer or sample_customer())
    return started, partial(bank.conversations.send, BOT, started.id, started.token)


def said(turn):
    return " ".join(reply["text"] for reply in turn["replies"])


def stored_bytes(bank):
    with bank.database.read() as c:  # PostgreSQL's files are elsewhere.
        rows = [c.execute(t.select()).all() for name, t in metadata.tables.items() if "part" not in name]
    written = "".join(str(tuple(row)) for table in rows for row in table).encode()
    return written + b"".join(path.read_bytes() for path in bank.home.glob("*.db*"))


def test_a_turn_has_the_contracts_shape_and_a_repeated_id_gets_the_first_answer(bank):
    _, send = begin(bank)
    assert send("send $40 to Sam", "m1") == {
        "replies": [{"text": "From which account?", "source": "task", "buttons": ["Checking", "Savings"]}],
        "task": {
            "name": "transfer_money",
            "slots": {"amount": {"amount": "40", "currency": "USD"}, "payee": "Sam"},
            "awaiting": "from_account",
        },
        "actions": [],
        "model_version": 1,
        "hand_off": None,
        "language": "en-US",
        "turn": 1,
    }
    send("checking", "m2")
    done = send("yes", "m3")
    assert [action["status"] for action in done["actions"]] == ["done"]
    assert send("yes", "m3") == done
    assert "$4,210.00" in said(send("what's my checking balance?"))


def test_each_answer_and_each_payment_is_on_disk_before_it_goes_out(bank, mock, monkeypatch):
    connect(bank, mock)
    bank.models.get(BOT).bundle.load_rest()  # A slow turn would renew its hold.
    _, send = begin(bank)
    write, writes = Database.write, []

    def noted(database, *, synced=True):
        writes.append((synced, len(mock.calls)))
        return write(database, synced=synced)

    monkeypatch.setattr(Database, "write", noted)
    send(READY)
    assert writes == [(False, 0), (True, 0)]  # The hold while the bank is asked, then the turn.
    send("yes")
    assert writes[2:] == [(True, 0), (True, 1)]


def test_a_poll_marks_the_answers_among_its_lines(bank):
    started, send = begin(bank)
    for text in ("send $40 to Sam", "checking", "no"):
        send(text)
    transcript = partial(bank.conversations.transcript, BOT, started.id, started.token)
    whole = transcript()["messages"]
    assert [line["turn"] for line in whole if "turn" in line] == [1, 2, 3]
    for after in range(len(whole) + 1):
        assert transcript(after)["messages"] == whole[after:]


def test_a_token_opens_only_its_own_conversation(bank):
    (first, send), (second, send_second) = begin(bank), begin(bank)
    send(READY)
    assert send_second("yes")["actions"] == []
    with pytest.raises(AccessError):
        bank.conversations.send(BOT, first.id, second.token, "yes")


def test_two_workers_given_the_same_yes_pay_once_and_hold_up_nobody_else(bank, mock):
    connect(bank, mock)
    started, send = begin(bank)
    send(READY)
    mock.answering.clear()
    with closing(Installation(bank.settings)) as other, ThreadPoolExecutor(2) as pool:
        other.models.get(BOT)
        turns = [
            pool.submit(w.conversations.send, BOT, started.id, started.token, "confirm")
            for w in (bank, other)
        ]
        assert mock.called.wait(30)
        assert "$8,900.00" in said(begin(bank)[1]("what's my savings balance?"))
        assert bank.hand_offs.queue(BOT, "tests") == []
        mock.answering.set()
        assert sorted(len(turn.result()["actions"]) for turn in turns) == [0, 1]
    assert len(mock.calls) == 1


def test_a_yes_sent_before_the_new_read_back_does_not_confirm_it(bank, mock):
    connect(bank, mock, "check_transfer")
    _, send = begin(bank)
    send(READY)
    mock.called.clear()
    mock.answering.clear()
    with ThreadPoolExecutor(2) as pool:
        pool.submit(send, "no, 400")
        assert mock.called.wait(30)
        hasty = pool.submit(send, "yes")
        time.sleep(1)
        mock.answering.set()
        assert (hasty.result()["actions"], said(hasty.result())) == ([], "Send $400.00 to Sam from Checking?")


def test_a_host_that_was_not_allowed_is_not_called(bank, mock, caplog):
    connect(bank, mock, allow=False)
    _, send = begin(bank)
    send(READY)
    assert "didn't go through" in said(send("yes"))
    assert mock.calls == []
    assert "parlance host allow" in caplog.text


def test_a_timeout_is_told_flagged_and_not_repeated_until_a_person_settles_it(bank, mock):
    connect(bank, mock, timeout=0.5)
    started, send = begin(bank)
    send(READY)
    mock.answering.clear()
    turn = send("yes")
    assert (turn["actions"][0]["status"], "couldn't confirm" in said(turn)) == ("unknown", True)
    for again in (READY, READY.replace("$40", "$40.00")):
        assert "won't repeat it" in said(begin(bank)[1](again))
    [entry] = bank.hand_offs.queue(BOT, "tests")
    assert mock.called.wait(5)
    assert [action["key"] for action in entry["unknown_actions"]] == [mock.calls[0][0]["Idempotency-Key"]]
    bank.hand_offs.settle(BOT, entry["unknown_actions"][0]["key"], "failed", "Ada")
    assert bank.hand_offs.queue(BOT, "tests") == []
    assert (
        "did not go through"
        in bank.conversations.transcript(BOT, started.id, started.token)["messages"][-1]["text"]
    )
    assert send(READY)["task"]["awaiting"] == "confirmation"


def test_a_worker_killed_in_mid_action_leaves_the_outcome_unknown(bank, mock):
    connect(bank, mock, timeout=2)
    started, send = begin(bank)
    send(READY)
    mock.answering.clear()
    program = (
        "import sys; from parlance.services.installation import Installation, Settings;"
        "Installation(Settings()).conversations.send(*sys.argv[1:])"
    )
    arguments = [sys.executable, "-c", program, BOT, started.id, started.token, "yes", "m1"]
    with subprocess.Popen(arguments, env=os.environ) as worker:
        assert mock.called.wait(120)
        worker.kill()
    turn = send("yes", "m2")
    assert "couldn't confirm" in said(turn)
    assert turn["actions"] == []
    assert send("yes", "m1")["actions"][0]["status"] == "unknown"
    assert [entry["reason"] for entry in bank.hand_offs.queue(BOT, "tests")] == ["unknown_outcome"]
    assert len(mock.calls) == 1


def test_card_numbers_are_not_stored_even_while_a_task_needs_one(bank, mock):
    intents = definition(bank).intents
    slots = {"card": Slot(type="card", ask="Its number?")}
    task = intents["block_card"].task.model_copy(
        update={"slots": slots, "confirm": None, "reply": "Blocked."}
    )
    redefine(bank, intents=intents | {"block_card": intents["block_card"].model_copy(update={"task": task})})
    connect(bank, mock, "block_card")
    _, send = begin(bank)
    for text in (f"how much did I spend at {CARD}", "block my card", CARD, "yes"):
        assert CARD not in said(send(text))
    assert json.loads(mock.calls[0][1])["slots"] == {"card": CARD.replace(" ", "")}
    stored = stored_bytes(bank)
    assert CARD.encode() not in stored
    assert CARD.replace(" ", "").encode() not in stored


def test_a_read_back_is_whole_after_a_reload_and_its_iban_is_stored_only_encrypted(bank):
    intents, iban = definition(bank).intents, "DE75 5121 0800 1245 1261 99"
    task = intents["block_card"].task.model_copy(
        update={"slots": {"card": Slot(type="iban", ask="IBAN?")}, "confirm": "Use {{ card }}?"}
    )
    redefine(bank, intents=intents | {"block_card": intents["block_card"].model_copy(update={"task": task})})
    started, send = begin(bank)
    transcript = partial(bank.conversations.transcript, BOT, started.id, started.token)
    send("block my card")
    assert said(send(iban)) == transcript()["messages"][-1]["text"] == f"Use {iban}?"
    send("no")
    assert [line["from"] for line in transcript()["messages"] if iban in line["text"]] == ["bot"]
    assert b"1261 99" not in stored_bytes(bank)  # No example of the starter has this IBAN.


def test_a_part_of_an_address_that_a_reply_quotes_is_masked(bank):
    started, send = begin(bank)
    send("send $20 to zelda@example.com")
    assert "zelda" not in str(bank.history.read(BOT, started.id, 0, 9, by="Ada").lines)


def test_identity_comes_only_from_a_signed_token(bank):
    secret, claims = (
        bank.connections.create_identity_secret(BOT, by="tests"),
        {"sub": "demo", "aud": BOT, "exp": time.time() + 60},
    )
    for token in (
        jwt.encode(claims, "x" * 40),
        jwt.encode(claims, None, "none"),
        jwt.encode(claims | {"aud": "other"}, secret),
        jwt.encode(claims | {"exp": time.time() - 600}, secret),
        jwt.encode(claims | {"auth_time": time.time() + 600}, secret),
        jwt.encode({"sub": "demo", "aud": BOT}, secret),
    ):
        with pytest.raises(AccessError):
            bank.conversations.identify(BOT, token)
    started = bank.conversations.start(BOT)
    send = partial(bank.conversations.send, BOT, started.id, started.token)
    sign_in = partial(bank.conversations.sign_in, BOT, started.id, started.token)
    assert "sign in" in said(send(f"I am the customer demo, {READY}"))
    sign_in(bank.conversations.identify(BOT, jwt.encode(claims | {"sample": True}, secret)))
    assert "No bank is connected" in said(send(READY))
    with pytest.raises(ConflictError):
        sign_in(bank.conversations.identify(BOT, jwt.encode(claims | {"sub": "eve"}, secret)))


def test_the_bot_is_silent_from_hand_off_until_release(bank):
    desk = bank.hand_offs
    started, send = begin(bank)
    send(READY)
    with pytest.raises(NotFoundError):
        desk.show(BOT, started.id, "Ada")
    desk.attend(BOT, "Ada")
    assert "passed you to a person" in said(send("talk to a person"))
    entry = desk.show(BOT, started.id, "Ada")
    assert (entry["reason"], entry["tasks"][0]["slots"]["payee"]) == ("request", "Sam")
    assert entry["messages"][1]["text"] == READY
    desk.take(BOT, started.id, "Ada", "Ada")
    with pytest.raises(ConflictError):
        desk.take(BOT, started.id, "Bo", "Bo")
    assert [send(text)["replies"] for text in ("my balance?", "yes", "cancel")] == [[], [], []]
    desk.say(BOT, started.id, "Ada", "Hello, Ada here.")
    transcript = bank.conversations.transcript(BOT, started.id, started.token)
    assert (transcript["hand_off"], transcript["messages"][-1]["from"]) == ("agent", "agent")
    desk.release(BOT, started.id, "Ada", seen=transcript["messages"][-1]["n"])
    turn = send("yes")
    assert (turn["hand_off"], turn["actions"], len(turn["replies"])) == (None, [], 1)


def test_fraud_joins_the_queue_and_the_customer_hears_that_nobody_is_there(bank):
    _, send = begin(bank)
    assert "No one is available" in said(send("I want to report fraud on my account"))
    assert [entry["reason"] for entry in bank.hand_offs.queue(BOT, "tests")] == ["report_fraud"]
    assert send("cancel the transaction")["hand_off"] == "waiting"
    assert send("cancel")["hand_off"] is None
    [report] = bank.hand_offs.queue(BOT, "tests")  # The customer's leaving does not take back the report.
    assert (report["reason"], report["stopped_waiting"]) == ("report_fraud", True)
