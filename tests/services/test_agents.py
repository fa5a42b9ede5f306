from datetime import timedelta

import pytest

from desk_bots import DONATE, PERSON, add_charity, converse, lose_outcome
from parlance.errors import ConflictError, NotFoundError
from parlance.services.desk import long_waits, queue_entries
from parlance.store.chat import agents, conversations


@pytest.fixture
def bot(installation, tmp_path, mock):
    return add_charity(installation, tmp_path, mock)


def audited(installation, bot, actor):
    return [(entry.action, entry.subject) for entry in installation.audit.entries(bot, actor=actor)][::-1]


@pytest.mark.parametrize("lapse", [(agents, "PRESENCE"), (queue_entries, "SILENCE")])
def test_only_an_abandoned_conversation_can_be_taken_from_a_colleague(installation, bot, monkeypatch, lapse):
    desk, id = installation.hand_offs, converse(installation, bot, PERSON)[0].id
    desk.take(bot, id, "ada", by="ada")
    for attempt in (desk.take, desk.release):
        with pytest.raises(ConflictError, match="ada has already taken"):
            attempt(bot, id, "bob", "bob")
    with monkeypatch.context() as later:
        later.setattr(*lapse, timedelta(0))
        assert desk.show(bot, id, "bob")["abandoned"]
        desk.take(bot, id, "bob", by="bob")
    with pytest.raises(ConflictError, match="bob has this conversation now"):
        desk.say(bot, id, "ada", "Still there?")
    assert audited(installation, bot, "bob")[-1] == ("took a conversation", f"{id} from ada")


def test_a_run_of_reads_is_audited_once_an_hour(installation, bot, monkeypatch):
    desk, id = installation.hand_offs, converse(installation, bot, PERSON)[0].id
    for _ in range(3):
        desk.queue(bot, "ada")
        desk.show(bot, id, "ada")
    assert audited(installation, bot, "ada") == [("read the queue", ""), ("read a conversation", id)]
    desk.show(bot, id, "bob")
    monkeypatch.setattr(agents, "ONE_READ", timedelta(0))
    desk.show(bot, id, "bob")
    assert audited(installation, bot, "bob") == [("read a conversation", id)] * 2


def test_the_desk_lists_an_agents_own_first_and_the_waiting_by_age(installation, bot, mock):
    desk = installation.hand_offs
    first, colleagues, second, own = (
        converse(installation, bot, DONATE, PERSON, "hi?")[0].id for _ in range(4)
    )
    flagged = lose_outcome(installation, bot, mock).id
    desk.take(bot, colleagues, "bob", by="bob")
    desk.take(bot, own, "ada", by="ada")
    desk.say(bot, colleagues, "bob", "Hello.")
    pages = [desk.desk(bot, "ada", offset, 3) for offset in (0, 3)]
    assert [[entry["conversation"] for entry in page.entries] for page in pages] == [
        [own, flagged, colleagues],
        [first, second],
    ]
    assert (pages[0].more, pages[1].more, pages[0].waiting, pages[0].present) == (
        True,
        False,
        2,
        ["ada", "bob"],
    )
    assert pages[0].unanswered & {own, colleagues} == {own}


def test_a_settlement_follows_what_a_dead_worker_left_unsaid_and_is_made_once(installation, bot, mock):
    desk, started = installation.hand_offs, lose_outcome(installation, bot, mock)
    with installation.database.write() as c:  # As a worker that died in mid-action leaves it.
        conversations.change(c, conversations.find(c, bot, started.id), untold_turn=3)
        c.execute(conversations.messages.delete().where(conversations.messages.c.number > 6))
    [action] = desk.show(bot, started.id, "ada")["unknown_actions"]
    assert desk.settle(bot, action["key"], "done", "ada") is None
    transcript = installation.conversations.transcript(bot, started.id, started.token, after=6)
    unknown, settled = (line["text"] for line in transcript["messages"])
    assert ("couldn't confirm" in unknown, "went through" in settled, transcript["unsettled"]) == (
        True,
        True,
        False,
    )
    with pytest.raises(NotFoundError):
        desk.settle(bot, action["key"], "failed", "ada")
    assert audited(installation, bot, "ada")[-1] == ("settled an action", f"donate {action['key']}: done")


def test_a_long_wait_ends_with_the_truth_unless_it_holds_something_to_read(bank, monkeypatch):
    desk, bot = bank.hand_offs, "bank-en"
    gone = [converse(bank, bot, text) for text in (PERSON, "connect me with customer service")]
    kept = [
        converse(bank, bot, *texts)[0].id
        for texts in (
            ["report fraud"],
            [PERSON, "my card was stolen"],
            ["a stranger rang and talked my mother out of her pension", PERSON],
            ["connect me with customer service urgently"],
        )
    ]
    desk.end_forgotten_waits()
    assert len(desk.queue(bot, "ada")) == 6
    monkeypatch.setattr(long_waits, "LONGEST_WAIT", timedelta(0))
    desk.end_forgotten_waits()
    assert [entry["conversation"] for entry in desk.queue(bot, "ada")] == kept
    assert len(audited(bank, bot, "upkeep")) == 2
    started, send = gone[0]
    lines = bank.conversations.transcript(bot, started.id, started.token)["messages"]
    assert "no longer in the queue" in lines[-1]["text"]
    assert "9 a.m." in send("when are your branches open?")["replies"][0]["text"]
