"""What holds on every channel, shown on Telegram's stand-in: https://core.telegram.org/bots/api."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random
from zipfile import ZipFile

import pytest
import time_machine
from sqlalchemy import select

from channel_users import BOT, DAMAGE, GIFT, PNG, REFUND
from parlance.channels import rendering
from parlance.channels.messages import Limits
from parlance.channels.telegram import Telegram
from parlance.errors import NotFoundError
from parlance.services.backups.archive import back_up
from parlance.services.backups.zip_file import MEMBER
from parlance.services.channels.session import ChatSession
from parlance.services.leases import Leases
from parlance.services.traffic.figures import Figure
from parlance.store.chat.history import Filters
from parlance.store.outbox import outbox
from stored_data import stored


def later(**span):
    return time_machine.travel(datetime.now(UTC) + timedelta(**span))


def test_splitting_keeps_every_character_and_the_limit():
    random, pieces = Random(0), ["word", " ", " ", "\n", "\n\n", ". ", "£1,200.50", "🎁", "ş" * 30]
    for _ in range(300):
        text, limit = "".join(random.choices(pieces, k=random.randint(0, 40))), random.randint(10, 60)
        parts = rendering.split(text, limit)
        assert all(0 < rendering.length(part) <= limit for part in parts)
        assert "".join("".join(parts).split()) == "".join(text.split())
    assert rendering.split("Pay Sam the sum of 1 200 euros", 21) == ["Pay Sam the sum", "of 1 200 euros"]


def test_a_list_has_letters_where_a_number_could_be_a_value(telegram, monkeypatch):
    monkeypatch.setattr(Telegram, "limits", Limits(text=300))
    user = telegram.user()
    assert user.say(GIFT).endswith("Reply with a number:\n1. Red\n2. Green\n3. Blue")
    assert "Send a green card for £1.00?" in user.say("2", "1")
    assert user.say("1") == "Sent."
    assert [rendering.choice_key("letters", n) for n in (0, 25, 26)] == ["A", "Z", "AA"]
    assert "Reply with a letter:\nA. 2 days\nB. 1 day" in user.say("delivery times")


def test_a_yes_that_waited_at_the_provider_confirms_nothing(telegram):
    user = telegram.user()
    user.say(GIFT, "red", "£5")
    assert "£5.00?" in user.say("yes", age=5)
    assert not telegram.payments


def test_a_button_works_only_for_its_own_person_and_conversation(telegram):
    user, other = telegram.user(), telegram.user()
    user.say(GIFT, "red", "£5", group=True)
    yes = user.shown[-1].buttons["Yes"]
    telegram.post(telegram.provider.press(other.number, yes))
    assert "another conversation" in user.deliver()
    assert user.say("/start@shop_bot", group=True) == "Hello! How can I help?"
    user.say(GIFT, "red", "£900", group=True)
    assert "another conversation" in user.deliver(telegram.provider.press(user.number, yes))
    assert not telegram.payments and len(telegram.provider.answered_presses) == 2


def test_in_a_group_it_ignores_other_bots_messages_and_quotes_whom_it_answers(telegram):
    user, provider = telegram.user(), telegram.provider
    for text in ("/start@other_bot", "/help@other_bot me", f"@other_bot {GIFT}"):
        assert user.say(text, group=True) == ""
    calls = [provider.text(user.number, text, group=True) for text in (f"@Shop_Bot {GIFT}", "£5")]
    assert user.deliver(calls[0]) == "Which colour?"
    user.choose("Red")
    user.deliver(calls[1])
    user.say(GIFT)
    first, second = (call.json["message"]["message_id"] for call in calls)
    assert provider.quoted == [first, first, second, None]


def test_a_caption_starts_the_task_that_takes_its_photo_even_across_a_crash(telegram, monkeypatch):
    user, crashed, photo = telegram.user(), telegram.user(), telegram.provider.photo
    read_back = "Photos: attachment-1.png\nReport it?"
    assert user.deliver(photo(user.number, PNG, caption=DAMAGE)) == read_back
    assert user.deliver(photo(user.number, PNG, caption="yes")).count("Report it?") == 1
    assert not telegram.payments
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(ChatSession, "store", lambda *_: 1 / 0)
        crashed.deliver(photo(crashed.number, PNG, caption=DAMAGE))
    assert crashed.deliver().endswith(read_back)
    assert (user.say("yes"), crashed.say("yes")) == ("Reported.", "Reported.")
    assert [len(payment["files"]) for payment in telegram.payments] == [2, 1]


def test_a_photo_and_its_caption_wait_for_the_agent_in_the_queue(telegram):
    user = telegram.user()
    user.say("talk to a person")
    assert "haven't kept" not in user.deliver(
        telegram.provider.photo(user.number, PNG, caption="the blue one")
    )
    lines = telegram.installation.hand_offs.show(BOT, user.conversation.id, "ann")["messages"]
    caption, photo = [line for line in lines if line["from"] == "customer"][-2:]
    assert (caption["text"], photo["files"][0]["size"]) == ("the blue one", len(PNG))


def test_a_crash_after_the_payment_repeats_only_the_receipt(telegram, monkeypatch):
    user = telegram.user()
    user.say(GIFT, "red", "£5")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(ChatSession, "store", lambda *_: 1 / 0)
        user.say("yes")
    assert user.deliver() == "Sent."
    assert len(telegram.payments) == 1


def test_a_message_that_keeps_failing_does_not_block_its_chat(telegram, monkeypatch):
    user = telegram.user()
    monkeypatch.setattr(Telegram, "download", lambda *_: 1 / 0)
    user.say(DAMAGE)
    for call in (telegram.provider.photo(user.number, PNG), telegram.provider.text(user.number, "cancel")):
        telegram.post(call)
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            telegram.work()
    assert user.deliver().startswith("Sorry, something went wrong with that message.\nOK, I've dropped")


def test_retry_after_is_obeyed_and_a_long_outage_is_given_up(telegram):
    user = telegram.user()
    telegram.provider.failures = ["busy", "down"]
    user.say(GIFT)
    with telegram.installation.database.read() as c:
        row = c.execute(select(outbox)).one()
    assert row.due_at - row.created_at >= timedelta(seconds=30)
    with later(minutes=61):
        assert user.deliver() == ""
    assert (telegram.status.unsent, telegram.status.undelivered) == (0, 1)
    report = telegram.installation.analytics.report(BOT, 2)
    counts, figure = report.total.channels[telegram.name], Figure("channel_messages", telegram.name)
    assert (counts["conversations"], counts["messages"]) == (1, 1)
    listed = telegram.installation.history.counted_in(BOT, figure, report.scope, 0, 9, by="tests")
    assert [(hit.channel, amount) for hit, amount in listed.hits] == [(telegram.name, 1)]


def test_the_outcome_that_an_agent_settles_reaches_the_customer(telegram, monkeypatch):
    user, desk = telegram.user(), telegram.installation.hand_offs
    monkeypatch.setattr(telegram.bank, "status", 500)
    assert "couldn't confirm" in user.say(GIFT, "red", "£5", "yes")
    with later(minutes=1):
        [action] = desk.show(BOT, user.conversation.id, "ann")["unknown_actions"]
        desk.settle(BOT, action["key"], "done", "ann")
        assert user.deliver().endswith("it went through.")


def test_a_link_that_is_passed_on_signs_nobody_in(telegram):
    asker, other = telegram.user(), telegram.user()
    link = asker.say(REFUND)
    code = telegram.use_link(link, "victim").json["code"]
    assert telegram.use_link(link).status_code == 401
    assert "type the code" in asker.say(REFUND)
    assert "signed in" not in other.say(REFUND, code)
    wrong = f"{(int(code) + 1) % 10**6:06}"
    assert "Tries left: 1" in asker.say(wrong, wrong)
    assert "no longer works" in asker.say(wrong)
    assert "signed in" not in asker.say(code)
    assert (asker.conversation.customer, other.conversation.customer) == (None, None)


def test_a_link_and_a_sign_in_both_expire_and_a_paused_task_is_read_back_again(telegram):
    user = telegram.user()
    link = user.say(REFUND)
    with later(minutes=11):
        assert telegram.use_link(link).status_code == 401
    user.say(telegram.use_link(user.say(REFUND)).json["code"])
    not_fresh = telegram.use_link(user.say("make it £200")).json["code"]
    fresh = telegram.use_link(user.say(not_fresh), auth_time=datetime.now(UTC).timestamp())
    assert "Refund £200.00?" in user.say(fresh.json["code"])
    with later(minutes=40):
        user.say("cancel")
    with later(minutes=70):
        code = telegram.use_link(user.say(REFUND), "c-2").json["code"]
        assert user.say(code) == "Thank you, you're signed in."
    held = telegram.installation.privacy.subject_data(BOT, user.subject)
    assert [each.customer_id for each in held.conversations] == ["c-1", "c-2"]
    assert not telegram.payments


def test_a_flood_gets_one_notice_and_holds_up_nobody_else(telegram, monkeypatch):
    monkeypatch.setattr(telegram.installation.channel_intake, "_limit", 2)
    user = telegram.user()
    user.deliver(*(telegram.provider.voice(user.number) for _ in range(6)))
    assert ["wait a minute" in message.text for message in user.shown] == [False, False, True]
    assert "Which colour?" in telegram.user().say(GIFT)
    with later(seconds=61):
        assert "too long" in user.say("a" * 4000)


def test_a_malformed_request_is_refused(telegram):
    call = telegram.provider.text(1, "hello")
    for body in (b"", b"[]", b'{"message": {"from": {"id": 1}}}', b"[" * 10**5):
        assert telegram.post(replace(call, body=body)).status_code == 400
    assert telegram.post(replace(call, body=bytes(4 * 2**20))).status_code == 413
    assert telegram.user().say("\ud800 \0")


def test_nothing_raw_is_stored_and_a_sender_can_be_exported_and_erased(telegram, tmp_path):
    user, installation, card = telegram.user(), telegram.installation, "4111 1111 1111 1111"
    telegram.provider.failures = ["down"]
    user.say(GIFT)
    telegram.post(telegram.provider.text(user.number, f"my card is {card}"))
    assert not any(each in stored(installation) for each in (card, str(user.number), "stand-in-token"))
    back_up(installation.database, tmp_path / "backup.zip", "tests", cipher=installation.cipher)
    with installation.database.read() as c, ZipFile(tmp_path / "backup.zip") as backup:
        assert c.scalar(select(outbox.c.payload)).encode() not in backup.read(MEMBER)
    telegram.work()
    [exported] = installation.privacy.export(BOT, user.subject, by="tests")["conversations"]
    assert exported["channel"]["sender"] == str(user.number) and card not in json.dumps(exported)
    for named in (telegram.name, user.subject.sender):
        [hit] = installation.history.find(BOT, Filters(channel=named), None, 10, by="tests").hits
        assert (hit.id, hit.channel) == (exported["id"], telegram.name)
    installation.privacy.erase(BOT, user.subject, by="tests")
    assert (telegram.status.unanswered, telegram.status.unsent) == (0, 0)
    with pytest.raises(NotFoundError):
        installation.privacy.subject_data(BOT, user.subject)


def test_a_lease_has_one_holder_until_it_expires(shop):
    first, second = Leases(shop[0].database), Leases(shop[0].database)
    with first.holding("work") as is_held:
        with first.holding("work") as again, second.holding("work") as by_another:
            assert (is_held, again, by_another) == (True, False, False)
        with later(minutes=1), second.holding("work") as by_another:
            assert by_another
