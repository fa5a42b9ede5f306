import pytest

import command_line
from parlance.bundle.bundle import Bundle
from parlance.generation.guard import FreeReplyGuard
from parlance.services.chat.transcripts import last_message
from parlance.text.locale import Locale
from parlance.text.normalizer import Normalizer
from web_callers import bearer

API = "/api/v1/bots/bank-en"
RAIN = "is it going to rain this weekend"
APPROVED = ["Call us on 0800 123 4567.", "The fee is $5.", "See example.com/help for more.", "I've sent it."]


@pytest.mark.parametrize(
    ("reply", "passes"),
    [
        ("Sorry to hear that. The fee is $5.", True),
        ("It costs $5.", True),
        ("Try example.com/help instead.", True),
        ("I've sent it.", True),
        ("It costs $50.", False),
        ("Try example.com/he instead.", False),
        ("It takes three days.", False),
        ("See example.com/win for more.", False),
        ("Call us on 0800 123 9999.", False),
        ("Write to ada@example.com about it.", False),
        ("Thanks, Maria.", False),
        ("I've sent it to you.", False),
    ],
)
def test_the_guard_drops_specifics_that_no_approved_sentence_has(reply, passes):
    assert FreeReplyGuard(APPROVED, Normalizer(Locale("en-US", "USD", "UTC"))).passes(reply) == passes


def test_a_transcript_becomes_alternating_turns_without_the_greeting():
    speakers = ["bot", "customer", "bot", "agent", "customer", "customer", "agent"]
    lines = [{"from": speaker, "text": str(n)} for n, speaker in enumerate(speakers)]
    assert last_message(lines) == ("4\n5", ["1", "2\n3"])


def test_an_agent_gets_a_draft_that_the_customer_does_not_see(client, key):
    started = client.post(f"{API}/conversations", headers=bearer(key)).json
    messages, token = f"{API}/conversations/{started['id']}/messages", bearer(started["token"])
    for text in ("talk to a person", RAIN):
        client.post(messages, json={"text": text}, headers=token)
    before, path = client.get(messages, headers=token).json, f"{API}/queue/{started['id']}/draft"
    answer = client.get(path, headers=bearer(key)).json
    assert (answer["text"], "banking" in answer["draft"]) == (RAIN, True)
    assert client.get(messages, headers=token).json == before
    assert client.get(path, headers=token).status_code == 401
    assert "banking" in client.post(f"{API}/draft", json={"text": RAIN}, headers=bearer(key)).json["draft"]


def test_customers_get_free_replies_only_while_an_admin_allows_it(client, key, site, monkeypatch):
    def reply(written):
        monkeypatch.setattr(Bundle, "draft", lambda *_: written)
        started = client.post(f"{API}/conversations", headers=bearer(key)).json
        messages, token = f"{API}/conversations/{started['id']}/messages", bearer(started["token"])
        return client.post(messages, json={"text": RAIN}, headers=token).json["replies"][0]["text"]

    def switch(*position):
        return command_line.run("free-generation", "bank-en", *position).stdout

    monkeypatch.setenv("PARLANCE_HOME", str(site.settings.home))
    held = reply("I like rain.")
    assert (switch(), "forecasts" in held) == ("off\n", True)
    assert switch("on") == "on\n"
    assert (reply("I like rain."), reply("It will be 20 degrees.")) == ("I like rain.", held)
    assert switch("off") == "off\n"
    assert reply("I like rain.") == held
    logged = site.audit.entries("bank-en", limit=2)
    assert [entry.action for entry in logged] == [
        "switched free generation off",
        "switched free generation on",
    ]
    assert all("command line" in entry.actor for entry in logged)
