import json
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select

import command_line
from parlance.errors import AccessError, ConflictError, NotFoundError, ParlanceError
from parlance.services.chat.state_storage import StateCipher
from parlance.services.privacy import vacuum
from parlance.services.privacy.subject_data import DataSubject
from parlance.store import vacuum as scrubbing
from parlance.store.chat.conversations import conversations, messages
from parlance.store.database import Database, StoreError
from stored_data import stored
from vault_bot import HELPLINE, HOURS, IBAN, PAY, PERSON, Vault

ZEBRA = "zebra-4471 qzvrk plmmx"
UP_TO_THE_READ_BACK = (PAY, "40", IBAN, "739184")


@pytest.fixture
def vault(installation, tmp_path, mock):
    made = Vault(installation, tmp_path, mock.url)
    installation.connections.allow_host(made.bot, mock.url, by="tests")
    return made


def row_of(installation, id):
    with installation.database.read() as c:
        return c.execute(select(conversations).filter_by(id=id)).first()


def backdate(installation, id, days, tables=(conversations, messages)):
    with installation.database.write() as c:
        for table in tables:
            own = table.c.get("conversation_id", table.c.get("id")) == id
            c.execute(table.update().where(own).values(created_at=datetime.now(UTC) - timedelta(days=days)))


def answer_as_agent(vault, id, text):
    vault.installation.hand_offs.take(vault.bot, id, "Ada", "Ada")
    vault.installation.hand_offs.say(vault.bot, id, "Ada", text)


def test_a_tasks_secrets_reach_the_bank_are_never_stored_and_go_when_it_ends(
    installation, vault, mock, caplog
):
    id, send = vault.chat(*UP_TO_THE_READ_BACK[:-1])
    assert send("739184")["replies"][0]["text"] == f"Pay $40.00 to {IBAN} with 739184?"
    assert row_of(installation, id).sealed_until is not None
    send("yes")
    slots = json.loads(mock.calls[0][1])["slots"]
    assert (slots["to"], slots["proof"]) == (IBAN.replace(" ", ""), "739184")
    after = row_of(installation, id)
    state = StateCipher(installation.cipher).open(
        after.state
    )  # Its receipt, which names the IBAN, can be repeated.
    assert state.tasks == []
    assert "739184" not in repr(state)
    exported = json.dumps(
        installation.privacy.export(vault.bot, DataSubject(id), by="Ada"), ensure_ascii=False
    )
    for secret in ("739184", "5698 7654", "56987654"):
        assert secret not in stored(installation) + caplog.text
    assert "739184" not in exported
    assert IBAN in exported
    assert '"text": "40"' in exported
    assert f"Questions? Ring {HELPLINE}." in exported


def test_secrets_typed_unasked_or_to_an_agent_are_not_stored(installation, vault):
    typed = ("4111 2222", "3333 4447", "my pin is four eight two one", "mail sam.zed@example.com", "907153")
    id, send = vault.chat(*typed, *UP_TO_THE_READ_BACK, PERSON)
    answer_as_agent(vault, id, f"Is your phone 415 555 0134? Ours is {HELPLINE}. What is your password?")
    send("moonbeam")
    everything = stored(installation)
    for secret in (
        "4111 2222",
        "3333 4447",
        "two one",
        "sam.zed",
        "907153",
        "739184",
        "WEST1234",
        "555 0134",
        "moonbeam",
    ):
        assert everything.count(secret) == 0, secret
    assert f"Ours is {HELPLINE}" in everything


def test_a_number_that_is_not_taken_as_the_amount_is_not_stored(installation, vault):
    id, _ = vault.chat(PAY, "739184", "7 3 9 1", "250")
    lines = installation.history.read(vault.bot, id, 0, 99, by="Ada").lines
    assert [line["text"] for line in lines if line["turn"]] == [PAY, "••••••", "• • • •", "250"]
    assert "739184" not in stored(installation)


@pytest.mark.parametrize("commits", [False, True])
def test_a_known_outcome_outlasts_a_database_that_fails_once(installation, vault, mock, monkeypatch, commits):
    id, send = vault.chat(*UP_TO_THE_READ_BACK)
    write, failures = Database.write, [StoreError("The connection was lost.")]

    @contextmanager
    def flaky(database, **options):
        failure = failures.pop() if mock.calls and failures else None
        with write(database, **options) as c:
            yield c
            if failure and not commits:
                raise failure
        if failure:
            raise failure

    monkeypatch.setattr(Database, "write", flaky)
    assert (send("yes")["actions"][0]["status"], failures) == ("done", [])
    reading = installation.history.read(vault.bot, id, 0, 99, by="Ada")
    assert [line["text"][:4] for line in reading.lines[-2:]] == ["yes", "Paid"]
    assert [action["status"] for action in reading.actions] == ["done"]


def test_an_abandoned_tasks_sealed_values_are_dropped(installation, vault, mock):
    (id, send), (fresh, _) = vault.chat(*UP_TO_THE_READ_BACK), vault.chat(*UP_TO_THE_READ_BACK)
    token, outline = row_of(installation, id).state.split(" ", 1)
    an_hour_ago = datetime.now(UTC) - timedelta(hours=1)
    outline = json.dumps({**json.loads(outline), "heard_at": an_hour_ago.isoformat()})
    with installation.database.write() as c:
        c.execute(
            conversations.update()
            .filter_by(id=id)
            .values(sealed_until=an_hour_ago, state=f"{token} {outline}")
        )
    installation.privacy.apply_retention()
    assert token not in stored(installation)
    assert row_of(installation, fresh).sealed_until is not None
    turn = send("yes")
    assert (turn["task"], mock.calls, "pay" in turn["replies"][0]["text"]) == (None, [], True)


def test_erasing_leaves_none_of_the_words_but_an_entry_in_the_log(installation, vault):
    (id, send), (other, _) = vault.chat(HOURS, ZEBRA, PERSON), vault.chat(HOURS)
    installation.review.label(vault.bot, vault.keys(ZEBRA), "hours", by="Bo")
    send("my name is zebra-4471")
    answer_as_agent(vault, id, "Hello zebra-4471. How can I help?")
    installation.editing.import_hand_offs(vault.bot, by="tests")
    erased = installation.privacy.erase(vault.bot, DataSubject(id), by="Ada")
    assert erased.what == "1 conversation, 1 example and 1 reply pair"
    assert stored(installation).count("zebra") == 0
    entry = installation.audit.entries(vault.bot)[0]
    assert (entry.actor, entry.action, id in entry.subject) == ("Ada", "erased a conversation", True)
    assert row_of(installation, other) is not None
    with pytest.raises(AccessError):
        send("hello?")


def test_a_database_too_large_to_rewrite_at_once_is_rewritten_in_a_lull(installation, vault, monkeypatch):
    privacy, (id, _), _ = installation.privacy, vault.chat(ZEBRA), vault.chat(HOURS)
    monkeypatch.setattr(vacuum, "AT_ONCE_BYTES", 0)
    assert "A worker rewrites" in privacy.erase(vault.bot, DataSubject(id), by="Ada").notes[-1]
    privacy.vacuum_scheduler.run_when_idle()
    assert "A worker rewrites" in privacy.policy(vault.bot).vacuum_notice
    monkeypatch.setattr(vacuum, "IDLE_PERIOD", timedelta(0))
    with monkeypatch.context() as larger:
        larger.setattr(vacuum, "UNATTENDED_BYTES", 0)
        privacy.vacuum_scheduler.run_when_idle()
        assert "parlance privacy scrub" in privacy.policy(vault.bot).vacuum_notice
    privacy.vacuum_scheduler.run_when_idle()
    assert privacy.policy(vault.bot).vacuum_notice is None
    assert "zebra" not in stored(installation)


def test_a_customer_is_erased_from_the_draft_even_after_their_conversation_expired(
    installation, vault, monkeypatch
):
    privacy, (old, _), (new, _) = (
        installation.privacy,
        vault.chat(ZEBRA, customer="c1"),
        vault.chat(HOURS, customer="c1"),
    )
    theirs, _ = vault.chat(HOURS, customer="c2")
    installation.review.label(vault.bot, vault.keys(ZEBRA), None, by="Bo")
    holder = vault.train()
    backdate(installation, old, 91)
    privacy.apply_retention()

    def run(*arguments):
        return command_line.run("privacy", *arguments, "--customer", "c1")

    exported = json.loads(run("export", vault.bot).stdout)
    assert [each["id"] for each in exported["conversations"]] == [new]
    assert exported["examples"] == [{"text": ZEBRA, "intent": None}]
    assert run("erase", vault.bot).stdout == f"{holder}\n"
    assert (ZEBRA in vault.examples(), HOURS in vault.examples()) == (False, True)
    assert (row_of(installation, new), row_of(installation, theirs).id) == (None, theirs)
    assert privacy.policy(vault.bot).to_prune == [holder]
    installation.pruning.prune(vault.bot, [holder], by="Ada")
    monkeypatch.setattr(vacuum, "IDLE_PERIOD", timedelta(0))
    privacy.vacuum_scheduler.run_when_idle()
    assert (privacy.policy(vault.bot).to_prune, stored(installation).count("zebra")) == ([], 0)
    assert "Nothing is stored" in run("erase", vault.bot).stderr
    assert not [entry for entry in installation.audit.entries(vault.bot) if "c1" in entry.subject.split()]


def test_retention_counts_from_the_last_message_and_spares_an_unknown_outcome(installation, vault, mock):
    privacy, mock.status = installation.privacy, 500
    lost, _ = vault.chat(*UP_TO_THE_READ_BACK, "yes")
    idle, resumed, recent = (vault.chat(text)[0] for text in (ZEBRA, HOURS, HOURS))
    privacy.keep_for(vault.bot, 30, by="Ada", seen=90)
    for id, days in ((lost, 31), (idle, 31), (recent, 29)):
        backdate(installation, id, days)
    backdate(installation, resumed, 31, [conversations])
    privacy.apply_retention()
    assert [row_of(installation, id) is not None for id in (lost, idle, resumed, recent)] == [
        True,
        False,
        True,
        True,
    ]
    assert "zebra" not in stored(installation)
    assert privacy.policy(vault.bot).held_back == 1
    with installation.database.read() as c:
        assert (scrubbing.next_due(c) - datetime.now(UTC)).days == 6
    with pytest.raises(ConflictError, match="outcome is not known"):
        privacy.erase(vault.bot, DataSubject(lost), by="Ada")
    installation.hand_offs.settle(vault.bot, mock.calls[0][0]["Idempotency-Key"], "failed", "Ada")
    assert privacy.erase(vault.bot, DataSubject(lost), by="Ada").versions == []
    backdate(installation, recent, 31)
    privacy.scrub()
    assert row_of(installation, recent) is None


def test_bad_requests_are_refused(tiny):
    with pytest.raises(ParlanceError, match="1 to 3,650"):
        tiny.privacy.keep_for("tiny", 0, by="Ada")
    with pytest.raises(ConflictError, match="90 days"):
        tiny.privacy.keep_for("tiny", 10, by="Ada", seen=30)
    for subject in (DataSubject(), DataSubject("a", "b"), DataSubject(customer="a\0")):
        with pytest.raises(ParlanceError, match=r"either|printable"):
            tiny.privacy.erase("tiny", subject, by="Ada")
    with pytest.raises(NotFoundError):
        tiny.privacy.export("tiny", DataSubject("a"), by="Ada")


def test_the_model_hubs_client_sends_no_telemetry():
    program = (
        "import parlance.encoder.sources; from huggingface_hub import constants;"
        "print(constants.HF_HUB_DISABLE_TELEMETRY)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], env={}, text=True) == "True\n"
