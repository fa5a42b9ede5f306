"""The policy alone: commands go in and events come out, with no model and no words to read."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlance.bot.definition import BotDefinition
from parlance.dialogue import commands as c
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.context import Outcome, TurnContext
from parlance.dialogue.events import HandedOff, LeftQueue, ReadBack
from parlance.dialogue.policy import step
from parlance.dialogue.state import Choice, State

LIBRARY = CompiledBot(
    BotDefinition.model_validate(
        {
            "intents": {
                "hours": {"reply": "We open at nine."},
                "reserve": {
                    "title": "reserve a book",
                    "task": {
                        "slots": {
                            "book": {"ask": "Which book?", "why": "So that we fetch the right one."},
                            "weeks": {"type": "number", "ask": "For how many weeks?", "max": 6},
                            "note": {"optional": True},
                        },
                        "confirm": "Reserve {{ book }} for {{ weeks }} weeks?",
                        "action": "reserve",
                        "reply": "Reserved.",
                        "public": True,
                    },
                },
                "renew": {
                    "title": "renew a loan",
                    "task": {
                        "slots": {"loan": {"ask": "Which loan?", "choices": "loans"}},
                        "confirm": "Renew {{ loan }}?",
                        "action": "renew",
                        "reply": "Renewed.",
                        "public": True,
                    },
                },
            }
        }
    )
)
LOANS = (Choice("1", "Emma"), Choice("2", "Ulysses"))


def set_slot(slot, *values):
    return c.SetSlot(slot, tuple(Choice(value, value) for value in values))


READY = (c.StartTask("reserve"), set_slot("book", "Dune"), set_slot("weeks", "2"))


@dataclass
class Given:
    given: tuple

    def commands(self, state):
        return list(self.given)


@dataclass
class Dialogue:
    state: State = field(default_factory=State)
    context: TurnContext = field(default_factory=lambda: TurnContext(datetime(2027, 3, 10, tzinfo=UTC)))
    writes: list = field(default_factory=list)

    def __call__(self, *commands):
        """Apply each command as a turn of its own, and return the last turn's replies."""
        for command in commands:
            self.last = step(LIBRARY, self.state, Given((command,)), self.context, self.execute)
            self.state = self.last.state
        return [said.text for said in self.last.said]

    def execute(self, call):
        if call.writes:
            self.writes.append((call.action, call.slots))
        return Outcome("done", {"choices": [{"value": each.value, "label": each.label} for each in LOANS]})

    def change(self, **context):
        self.context = replace(self.context, **context)


@pytest.fixture
def dialogue():
    return Dialogue()


def test_a_task_asks_in_order_reads_back_and_acts_on_a_yes(dialogue):
    assert [dialogue(command) for command in (*READY, c.Affirm())] == [
        ["Which book?"],
        ["For how many weeks?"],
        ["Reserve Dune for 2 weeks?"],
        ["Reserved."],
    ]
    assert dialogue.writes == [("reserve", {"book": "Dune", "weeks": "2"})]
    assert dialogue.last.commands == (c.Affirm(),)


def test_a_refused_correction_leaves_the_old_value(dialogue):
    assert dialogue(*READY, set_slot("weeks", "9")) == ["It can be at most 6.", "Reserve Dune for 2 weeks?"]


def test_two_readings_are_asked_about(dialogue):
    assert dialogue(*READY, set_slot("weeks", "3", "4")) == ["Which do you mean: 3 / 4?"]


def test_after_a_side_question_a_yes_only_brings_the_read_back(dialogue):
    assert dialogue(*READY, c.Answer("hours"))[0] == "We open at nine."
    assert dialogue(c.Affirm()) == ["Reserve Dune for 2 weeks?"]
    assert not dialogue.writes


def test_each_of_several_values_gets_its_own_read_back(dialogue):
    assert dialogue(c.StartTask("renew"), c.SetEach("loan", LOANS)) == ["Renew Emma?"]
    assert dialogue(c.Affirm(), c.Affirm()) == ["Renew Ulysses?"]
    dialogue(c.Affirm())
    assert dialogue.writes == [("renew", {"loan": "1"}), ("renew", {"loan": "2"})]


def test_waiting_counts_as_no_miss(dialogue):
    assert dialogue(READY[0], *[c.Wait()] * 5)[-1] == "Which book?"


def test_a_value_that_cannot_be_given_is_explained_and_can_still_be_given(dialogue):
    assert dialogue(READY[0], c.CannotProvide())[0] == "So that we fetch the right one."
    assert dialogue.last.said[-1].buttons == ("Talk to a person", "Cancel")
    assert dialogue(READY[1]) == ["For how many weeks?"]


def test_an_unsure_cancel_asks_first(dialogue):
    assert dialogue(*READY[:2], c.Cancel(unsure=True)) == [
        "Shall we go on with your request (reserve a book)?"
    ]
    assert dialogue(c.Affirm()) == ["For how many weeks?"]


@pytest.mark.parametrize("late", [c.Affirm(), set_slot("weeks", "3")])
def test_an_expired_task_is_offered_again_with_its_values(dialogue, late):
    dialogue(*READY)
    dialogue.change(now=dialogue.context.now + timedelta(hours=1))
    assert dialogue(late)[-1] == "Would you like to take it up again?"
    assert dialogue(c.Affirm()) == ["Reserve Dune for 2 weeks?"]
    assert not dialogue.writes


def test_in_the_queue_a_cancel_ends_the_task_first_and_then_the_wait(dialogue):
    dialogue.change(in_queue=True)
    dialogue(c.HandOff())
    assert not any(isinstance(event, HandedOff) for event in dialogue.last.events)
    dialogue(READY[0], c.Cancel())
    assert LeftQueue() not in dialogue.last.events
    dialogue(c.Cancel())
    assert LeftQueue() in dialogue.last.events


ANY_COMMAND = st.sampled_from(
    [
        *READY * 4,
        *[c.Affirm()] * 8,
        *(c.StartTask("renew"), c.StartTask("reserve", reopen=True), c.Answer("hours"), c.OutOfScope()),
        *(set_slot("weeks", "3"), set_slot("weeks", "9"), set_slot("book", "Emma", "Dune"), set_slot("book")),
        *(c.SetSlot("loan", LOANS[:1]), c.SetEach("loan", LOANS), c.ClearSlot("book"), c.Defer("renew", "")),
        *(c.Deny(), c.Hedge(), c.Skip(), c.CannotProvide(), c.Wait(), c.Repeat(), c.Explain(), c.Restart()),
        *(c.Cancel(), c.Cancel(everything=True), c.Cancel(unsure=True), c.NotUnderstood(), c.Continue()),
        *(c.HandOff(), c.OfferPerson("complaint", "renew"), c.Clarify(("renew", "hours"), ""), c.Decline()),
    ]
)


def test_whatever_the_commands_nothing_writes_without_a_yes_to_exactly_its_values():
    confirmed = []

    @settings(max_examples=300, derandomize=True, deadline=None, database=None)
    @given(st.lists(st.tuples(ANY_COMMAND, st.sampled_from([""] * 8 + ["overtaken", "late"])), max_size=30))
    def play(turns):
        dialogue = Dialogue()
        dialogue(*READY)
        for command, circumstance in turns:
            slots = LIBRARY.tasks[dialogue.state.tasks[-1].name].slots if dialogue.state.tasks else {}
            if (
                isinstance(command, c.TaskCommand)
                and getattr(command, "slot", next(iter(slots), "")) not in slots
            ):
                continue  # The interpreter gives these only for the open task.
            shown, written = dialogue.last.events[-2:], len(dialogue.writes)
            later = dialogue.context.now + timedelta(hours=circumstance == "late")
            dialogue.change(now=later, overtaken=circumstance == "overtaken")
            assert dialogue(command), "silence"
            for action, values in dialogue.writes[written:]:
                assert (command, circumstance, shown[0]) == (c.Affirm(), "", ReadBack(action, values))
                confirmed.append(action)
            assert len(dialogue.writes) <= written + 1

    play()
    assert len(confirmed) > 50
