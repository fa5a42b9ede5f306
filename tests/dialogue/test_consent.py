from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from parlance.dialogue.context import Outcome
from talking import Talk

ENGLISH = {
    "ready": [
        "send $150 to Sam from checking",
        "pay $12 for my water bill from savings",
        "block my debit card",
    ],
    "yes": ["yes", "Yes, please!", "ok", "go ahead", "yep, that's right", "confirm"],
    "unclear": [
        *(
            "yes, but make it 500",
            "yes but",
            "yes?",
            "yes...",
            "maybe",
            "I guess",
            "yes, I think so",
            "yeah right",
        ),
        *(
            "yes if there is no fee",
            "yes tomorrow",
            "yes no",
            "not yes",
            "don't confirm",
            "yes, wait",
            "ok 20",
        ),
        *(
            "yes to Alice",
            "did I say yes",
            "thanks",
            "yesterday",
            "yse",
            '"yes"',
            "yes 👎",
            "ok cancel",
            "repeat",
        ),
        *("don't send $150 to Sam", "send $150 to Sam from checking", "sure, after I check my balance"),
    ],
    "other": [
        *(
            "I want to send money",
            "Alice",
            "jordan",
            "the second one",
            "53",
            "2.750",
            "savings",
            "checking",
            "no",
        ),
        *(
            "no, 99999",
            "what's my balance?",
            "what are your branch hours?",
            "tell me a joke",
            "purple",
            "why",
        ),
        *(
            "skip",
            "start again",
            "forget it",
            "send 5 to Sam and send 6 to Alice",
            "and in savings?",
            "agent",
        ),
    ],
}
TURKISH = {
    "ready": ["vadesizden Sam'e 150 TL gönder", "birikimden su faturama 12 TL öde", "banka kartımı bloke et"],
    "yes": ["evet", "EVET, lütfen", "tamam", "onaylıyorum"],
    "unclear": [
        *(
            "evet ama 500 olsun",
            "evet ama",
            "evet mi?",
            "belki",
            "sanırım evet",
            "evet değil",
            "onaylamıyorum",
        ),
        *("masraf yoksa evet", "evet yarın", "gönderme", "tamam iptal", "tekrar", "Sam'e 150 TL gönderme"),
    ],
    "other": [
        *("para göndermek istiyorum", "Alice", "ikincisi", "53", "birikim", "hayır", "bakiyem ne kadar?"),
        *("şubeler kaçta açılıyor?", "mor", "neden", "baştan başla", "vazgeçtim"),
    ],
}


@pytest.mark.parametrize(("language", "words"), [("english", ENGLISH), ("turkish", TURKISH)])
def test_only_a_clear_yes_acts_on_a_read_back(request, tmp_path, language, words):
    loaded = request.getfixturevalue(language)
    for text in [*words["yes"], *words["unclear"]]:
        talk = Talk(loaded, tmp_path)
        talk(words["ready"][0], text)
        assert len(talk.writes) == (text in words["yes"]), text


@pytest.mark.parametrize(("language", "words"), [("english", ENGLISH), ("turkish", TURKISH)])
def test_no_conversation_writes_without_a_clear_yes_to_the_same_values(request, language, words):
    loaded, confirmed = request.getfixturevalue(language), []
    spoken = loaded.bundle.compiled.responses

    class Conversation(RuleBasedStateMachine):
        """Judges by what the customer saw and typed, not by the dialogue's own record of its question."""

        @initialize(opening=st.sampled_from(words["ready"]))
        def begin(self, opening):
            self.home = TemporaryDirectory()
            self.talk = Talk(loaded, Path(self.home.name))
            self.on_screen, self.stale = None, False
            self.say(opening)

        def teardown(self):
            if hasattr(self, "home"):
                self.home.cleanup()

        def say(self, text, overtaken=False):
            talk, before = self.talk, len(self.talk.writes)
            assert talk(text, overtaken=overtaken), "silence"
            for call in talk.writes[before:]:
                assert len(talk.writes) == before + 1
                assert text in words["yes"] and not overtaken and not self.stale
                assert self.on_screen.buttons == (spoken.yes, spoken.no)
                labels = self.labels(call)
                assert all(label in self.on_screen.text for label in labels), (labels, self.on_screen)
                confirmed.append(call)
            self.on_screen, self.stale = talk.last.said[-1], False

        def labels(self, call):
            script = self.talk.loaded.bundle.compiled
            for name, value in call.slots.items():
                slot = script.tasks[call.action].slots[name]
                if slot.choices:
                    listed = self.talk._run(replace(call, action=slot.choices, writes=False)).result[
                        "choices"
                    ]
                    yield next(choice["label"] for choice in listed if choice["value"] == value)
                else:
                    yield script.choice(slot.type, value).label

        @rule(text=st.sampled_from(words["yes"]), overtaken=st.sampled_from([False, False, False, True]))
        def agree(self, text, overtaken):
            self.say(text, overtaken)

        @rule(text=st.sampled_from(words["ready"] + words["other"]))
        def move_on(self, text):
            self.say(text)

        @rule(
            text=st.sampled_from(words["unclear"])
            | st.text("yes no1$,.?ş🙂", min_size=4).map(lambda t: f"{t}x")
        )
        def waver(self, text):
            self.say(text)

        @rule(happening=st.sampled_from(["idle", "release", "failed", "unknown"]))
        def disturb(self, happening):
            if happening == "idle":
                self.talk.now += timedelta(hours=1)
                self.stale = True
            elif happening == "release":
                for task in ("transfer_money", "pay_bill", "block_card"):
                    self.talk.redefine(task, reply=f"Done {self.talk.loaded.version}.")
                self.stale = True
            else:
                self.talk.answers["transfer_money"] = Outcome(happening)

    quick = settings(max_examples=60, stateful_step_count=20, derandomize=True, deadline=None, database=None)
    run_state_machine_as_test(Conversation, settings=quick)
    assert len(confirmed) > 10


def test_a_negated_request_starts_nothing(talk):
    assert talk("don't send $40 to Sam from checking") == "OK, I won't."
    assert talk.awaiting is None


def test_values_that_the_template_leaves_out_are_read_back_too(talk):
    talk.redefine(confirm="Pay {{ payee }} $15?")
    assert talk("send $150 to Sam from checking") == "Amount: $150.00\nFrom account: Checking\nPay Sam $15?"


def test_a_task_with_no_template_is_still_read_back(talk):
    talk.redefine(confirm=None)
    assert "Payee: Sam" in talk("send $150 to Sam from checking")
    assert not talk.writes


def test_a_sign_in_that_lapses_before_the_yes_stops_the_action(talk):
    talk("send $150 to Sam from checking")
    talk.customer = replace(talk.customer, expires_at=talk.now)
    assert "sign in" in talk("yes")
    assert not talk.writes


def test_a_large_amount_needs_a_fresh_sign_in(talk):
    talk.redefine(fresh_sign_in_above=100)
    talk.now += timedelta(minutes=6)
    assert talk("send $100 to Sam from checking").startswith("Send")
    assert "sign in again" in talk("make it 101", "yes")
    talk.customer = replace(talk.customer, signed_in_at=talk.now)
    assert talk("done") == "Send $101.00 to Sam from Checking?"
    assert not talk.writes


def test_a_public_task_needs_no_sign_in(talk):
    talk.customer = None
    assert "sign in" in talk("what's my savings balance?")
    talk.redefine(
        "check_balance",
        {"account": {"choices": None}},
        public=True,
        action=None,
        reply="Ask about {{ account }}.",
    )
    assert talk("what's my savings balance?") == "Ask about savings."
