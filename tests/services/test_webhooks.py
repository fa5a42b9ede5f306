"""Events for the operator's systems: what is announced, and that none is lost, leaked or kept too long."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import Engine, event

from command_line import run
from desk_bots import DONATE, HOURS, PERSON, add_charity, close_for_a_week, converse
from parlance.services.chat.turn_writing import TurnWriter
from parlance.services.privacy.subject_data import DataSubject
from parlance.store import copying
from trained_once import add_version
from webhook_receiver import receiving

CARD = "4111 1111 1111 1111"


@pytest.fixture
def bot(installation, tmp_path, mock):
    return add_charity(installation, tmp_path, mock)


@pytest.fixture
def receiver(bot):
    with receiving() as receiver:
        added = run("webhook", "add", bot, receiver.url)
        [receiver.secret] = added.output.splitlines()
        yield receiver


def deliver(installation, receiver):
    """Send what is due, and return the type and data of what arrived."""
    known = len(receiver.events)
    for lane in installation.outbox.due_lanes():
        installation.outbox.flush(lane)
    return [(each["type"], each["data"]) for each in receiver.events[known:]]


def test_a_conversation_is_announced_in_order_and_masked(installation, bot, receiver):
    desk = installation.hand_offs
    close_for_a_week(installation, bot)
    installation.teams.save(bot, "gifts", by="tests")
    said = (DONATE, "$5", "yes", DONATE, PERSON, "202-555-0143", f"my card is {CARD}, mail sam@example.com")
    started, _ = converse(installation, bot, *said)
    desk.transfer(bot, started.id, "gifts", "ada")
    desk.take(bot, started.id, "bob", by="bob")
    for _ in "ab":
        desk.say(bot, started.id, "bob", "I will write to sam@example.com", "once")
    installation.conversations.leave(bot, started.id, started.token)
    desk.release(bot, started.id, "bob", seen=99)

    events = deliver(installation, receiver)
    assert [type for type, _ in events if type != "turn.completed"] == [
        *("task.ended", "task.ended", "hand_off.requested", "message.created"),
        *("hand_off.call_back_requested", "message.created", "hand_off.transferred", "hand_off.taken"),
        *("message.created", "hand_off.customer_left", "hand_off.released"),
    ]
    assert [data["turn"] for type, data in events if type == "turn.completed"] == [1, 2, 3, 4, 5, 6, 7]
    assert {(data["bot"], data["conversation"]) for _, data in events} == {(bot, started.id)}
    done = next(data for type, data in events if type == "task.ended")
    assert (done["ending"], done["slots"]["amount"]["amount"]) == ("done", "5")
    assert dict(events)["hand_off.requested"]["tasks"][0]["name"] == "donate"
    assert len({each["id"] for each in receiver.events}) == len(events)
    sent = json.dumps(receiver.events)
    assert not [part for part in (CARD, "sam@example", "555-0143", "5550143", "encrypted") if part in sent]


def test_releases_are_announced_to_the_webhooks_that_want_them(installation, bot):
    with receiving() as receiver:
        receiver.secret = installation.webhooks.add(bot, receiver.url, ["release"], by="tests")
        converse(installation, bot, HOURS)
        releases, version = installation.releases, add_version(installation, bot)
        for share in (10, 20, 5, 5):
            releases.start_canary(bot, version, share, by="ada")
        releases.stop_canary(bot, by="ada")
        releases.start_canary(bot, version, 50, by="ada")
        releases.publish(bot, version, by="ada")
        releases.rollback(bot, by="bob")
        canary = {"bot": bot, "version": 2, "live": 1, "by": "ada"}
        changes = (
            ("started", 10),
            ("changed", 20),
            ("changed", 5),
            ("ended", 5),
            ("started", 50),
            ("ended", 50),
        )
        assert deliver(installation, receiver) == [
            *((f"release.canary_{change}", {**canary, "share": share}) for change, share in changes),
            ("release.published", {"bot": bot, "version": 2, "previous": 1, "by": "ada"}),
            ("release.rolled_back", {"bot": bot, "version": 1, "previous": 2, "by": "bob"}),
        ]


def test_a_refused_event_is_sent_again_under_its_id_and_the_error_is_shown(
    installation, bot, receiver, time_machine
):
    converse(installation, bot, HOURS, HOURS)
    receiver.status = 404
    assert len(deliver(installation, receiver)) == 1
    listed = run("webhook", "list", bot).stdout
    assert "failing  2" in listed and "answered HTTP 404" in listed and "t0ken" not in listed

    receiver.status = 204
    time_machine.move_to(datetime.now(UTC) + timedelta(days=2))
    assert [data["turn"] for _, data in deliver(installation, receiver)] == [1, 2]
    assert receiver.events[0] == receiver.events[1]
    [status] = installation.webhooks.listing(bot)
    assert (status.state, status.queued, status.given_up) == ("working", 0, 0)

    converse(installation, bot, HOURS)
    receiver.status = 500
    time_machine.move_to(datetime.now(UTC) + timedelta(days=4))
    deliver(installation, receiver)
    [status] = installation.webhooks.listing(bot)
    assert (status.state, status.queued, status.given_up) == ("failing", 0, 1)


def test_the_turn_of_a_server_that_died_in_an_action_is_announced_when_it_is_settled(
    installation, bot, receiver, monkeypatch, time_machine
):
    _, send = converse(installation, bot, DONATE, "$5")
    deliver(installation, receiver)
    monkeypatch.setattr(TurnWriter, "finish", lambda *given: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        send("yes")
    time_machine.move_to(datetime.now(UTC) + timedelta(minutes=1))
    [entry] = installation.hand_offs.queue(bot, "ada")
    installation.hand_offs.settle(bot, entry["unknown_actions"][0]["key"], "done", "ada")
    events = dict(deliver(installation, receiver))
    assert list(events) == ["turn.completed", "task.ended", "action.settled"]
    assert (events["task.ended"]["ending"], events["action.settled"]["status"]) == ("unknown", "done")


def test_nothing_is_stored_in_clear_and_erasure_retention_and_removal_empty_the_queue(
    installation, bot, receiver, time_machine
):
    def queued():
        return installation.webhooks.listing(bot)[0].queued

    (erased, _), _ = (converse(installation, bot, HOURS) for _ in "ab")
    with installation.database.read() as c:
        tables = [
            table for table in copying.all_tables() if table.name in ("webhooks", "outbox", "audit_log")
        ]
        stored = str([c.execute(table.select()).all() for table in tables])
    assert not [part for part in (receiver.secret[6:], "t0ken", HOURS) if part in stored]
    installation.privacy.erase(bot, DataSubject(erased.id), by="tests")
    assert queued() == 1
    installation.privacy.keep_for(bot, 1, by="tests")
    time_machine.move_to(datetime.now(UTC) + timedelta(days=2))
    installation.privacy.apply_retention()
    assert queued() == 0
    converse(installation, bot, HOURS)
    run("webhook", "remove", bot, installation.webhooks.listing(bot)[0].id)
    assert installation.outbox.due_lanes() == []


def test_a_restore_brings_back_no_webhook_that_was_removed_since(tiny, tmp_path):
    with receiving() as receiver:
        for topic in ("turn", "task"):
            tiny.webhooks.add("tiny", receiver.url, [topic], by="tests")
    removed, kept = tiny.webhooks.listing("tiny")
    assert run("backup", tmp_path / "backup.zip").exit_code == 0
    tiny.webhooks.remove("tiny", removed.id, by="tests")
    assert run("restore", tmp_path / "backup.zip", "--replace").exit_code == 0
    assert tiny.webhooks.listing("tiny") == [kept]


def test_a_bot_with_no_webhook_asks_nothing_more_in_a_turn(installation, bot):
    _, send = converse(installation, bot, HOURS)
    statements = []

    def note(connection, cursor, statement, *rest):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        send(HOURS)
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    [snapshot] = [each for each in statements if "webhooks" in each or "outbox" in each]
    assert "FROM conversations" in snapshot


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["ftp://127.0.0.1/in"], "looks like https://"),
        (["http://user:password@127.0.0.1/in"], "no user name or password"),
        (["http://127.0.0.1/in", "--topic", "turns"], "no topic 'turns'. Choose from: hand_off"),
    ],
)
def test_a_wrong_address_or_topic_is_refused(tiny, given, cause):
    refused = run("webhook", "add", "tiny", *given)
    assert (refused.exit_code, refused.stdout, cause in refused.stderr) == (1, "", True)
