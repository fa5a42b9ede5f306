"""Secrets are never stored, personal details are encrypted, and the operator's words arrive as said."""

import json

import pytest

from parlance.services.privacy.subject_data import DataSubject
from stored_data import stored

PHONE, STREET, POLICY, WORD = "020 7946 0958", "12 Larch Road", "4471902386", "moonbeam"
CLAIM = "Your claim is 884213907755. Track it at https://claims.example/t/Zx81Kq7Lm2 or ring 0800 279 4411."
_INTENTS = """
hours:
  examples: [when are you open, opening hours, what time do you close, are you open on sunday, open today]
  reply: We open at nine.
claim:
  examples: [make a claim, I want to claim, start a claim, new claim please, I need to make a claim]
  task:
    public: true
    slots:
      policy: {type: number, sensitivity: none, ask: "Which policy?"}
      street: {sensitivity: personal, ask: "Where do you live?"}
      phone: {type: phone, ask: "Where can we ring you?"}
      word: {sensitivity: secret, ask: "What did we agree on?"}
    confirm: "Claim on {{ policy }} at {{ street }}, with {{ word }}?"
    action: claim
    reply: "{{ result.text }}"
"""


class Chat:
    def __init__(self, installation):
        self.conversations, self.desk = installation.conversations, installation.hand_offs
        started = self.conversations.start("insurer")
        self.id, self.token = started.id, started.token

    def send(self, *texts, message_id=None):
        turns = [self.conversations.send("insurer", self.id, self.token, text, message_id) for text in texts]
        return turns[-1]["replies"]

    def reloaded(self):
        return [
            line["text"] for line in self.conversations.transcript("insurer", self.id, self.token)["messages"]
        ]

    def seen_by(self, agent):
        return json.dumps(self.desk.show("insurer", self.id, agent, agent=agent), ensure_ascii=False)


@pytest.fixture
def chat(installation, tmp_path, mock):
    (folder := tmp_path / "insurer/intents").mkdir(parents=True)
    (folder / "all.yml").write_text(_INTENTS)
    (folder.parent / "bot.yml").write_text(f"locale: en-GB\nactions: {{claim: {{url: '{mock.url}'}}}}")
    installation.editing.import_paths("insurer", [folder.parent], by="tests")
    installation.connections.allow_host("insurer", mock.url, by="tests")
    version = installation.training.train("insurer", "softtech", by="tests")
    installation.releases.publish("insurer", version, by="tests")
    mock.body = json.dumps({"status": "done", "result": {"text": CLAIM}})
    return Chat(installation)


def test_a_slot_says_how_its_value_is_stored_and_the_bots_reply_arrives_whole(installation, chat):
    chat.send("make a claim", POLICY, STREET, PHONE, WORD)
    assert chat.reloaded()[-1].endswith(f"at {STREET}, with {WORD}?")
    receipt = chat.send("yes", message_id="m")
    assert receipt[0]["text"] == chat.reloaded()[-1] == chat.send("say that again")[-1]["text"] == CLAIM
    assert chat.send("yes", message_id="m") == receipt
    assert chat.reloaded()[3] == POLICY
    assert chat.reloaded()[10].endswith(f"at {STREET}, with ••••••••?")
    assert not [value for value in (STREET, "7946 0958", "79460958", WORD) if value in stored(installation)]


def test_only_the_agent_who_holds_a_conversation_sees_its_details_and_that_is_audited(installation, chat):
    chat.send("make a claim", POLICY, STREET, PHONE, "talk to a person")
    chat.send("my card is 4111 1111 1111 1111 and my pin is 4821", "write to kim.roe@example.com")
    details = (STREET, PHONE, "+442079460958", "kim.roe@example.com")
    assert not [detail for detail in details if detail in chat.seen_by("Ada")]
    chat.desk.take("insurer", chat.id, "Ada", "Ada")
    assert not [detail for detail in details if detail in chat.seen_by("Bo") + stored(installation)]
    assert all(detail in chat.seen_by("Ada") for detail in details)
    assert not [secret for secret in ("4111", "4821", "encrypted") if secret in chat.seen_by("Ada")]
    reads = [e for e in installation.audit.entries("insurer") if e.action == "saw personal details"]
    assert [(entry.actor, entry.subject) for entry in reads] == [("Ada", chat.id)]
    exported = json.dumps(installation.privacy.export("insurer", DataSubject(chat.id), by="Ada"))
    assert all(detail in exported for detail in details)


def test_an_answer_to_a_secret_slot_is_masked_even_if_it_is_taken_for_a_request(installation, chat):
    chat.send("make a claim", POLICY, STREET, PHONE, "open sesame on sunday")
    assert "sesame" not in stored(installation)


def test_what_an_agent_writes_arrives_unchanged_but_for_a_card_number(installation, chat):
    chat.send("talk to a person")
    chat.desk.take("insurer", chat.id, "Ada", "Ada")
    lines = [CLAIM, f"I will ring {PHONE}. Your temporary password is Maple!2291.", "Is it 4111111111111111?"]
    for line in lines:
        chat.desk.say("insurer", chat.id, "Ada", line)
    assert chat.reloaded()[-3:] == [*lines[:2], f"Is it {'•' * 16}?"]
    assert not [value for value in (PHONE, "Maple!2291", "41111111") if value in stored(installation)]
