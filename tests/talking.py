"""Steps the dialogue with real models and the sample bank, under a clock that the test moves."""

from dataclasses import replace
from datetime import UTC, datetime
from uuid import uuid4

from parlance.bot.definition import Task
from parlance.connectors.action import ActionRequest
from parlance.connectors.sample_bank.actions import ACTIONS
from parlance.dialogue.context import Customer
from parlance.dialogue.state import State
from parlance.services.chat.turns import read_message


class Talk:
    def __init__(self, loaded, home):
        self.loaded, self.home = loaded, home
        self.state, self.now = State(), datetime(2027, 3, 10, 15, tzinfo=UTC)
        self.customer = Customer("demo", self.now, sample=True)
        self.answers = {}  # Outcomes that stand in for the sample bank's.
        self.writes = []

    def __call__(self, *texts, **context):
        """Say each text, and return the last turn's replies as one string."""
        for text in texts:
            message = read_message(self.loaded, text, self.now, self.customer, **context)
            self.last = message.step(self.state, self._run)
            self.state = self.last.state
        return " ".join(said.text for said in self.last.said)

    @property
    def slots(self):
        values = self.state.tasks[-1].values
        return {
            name: v["amount"] if isinstance(v, dict) and "amount" in v else v for name, v in values.items()
        }

    @property
    def awaiting(self):
        return self.state.tasks[-1].awaiting if self.state.tasks else None

    @property
    def buttons(self):
        return list(self.last.said[-1].buttons)

    def redefine(self, intent="transfer_money", slots=None, **changes):
        """Go on under the next version, which has the same models and another definition of one task."""
        definition = self.loaded.bundle.definition
        task = definition.intents[intent].task.model_dump() | changes
        for name, slot in (slots or {}).items():
            task["slots"][name] = task["slots"].get(name, {}) | slot
        defined = definition.intents[intent].model_copy(update={"task": Task(**task)})
        definition = definition.model_copy(update={"intents": definition.intents | {intent: defined}})
        bundle = replace(self.loaded.bundle, definition=definition)
        self.loaded = replace(self.loaded, version=self.loaded.version + 1, bundle=bundle)

    def _run(self, call):
        if call.writes:
            self.writes.append(call)
        if call.action in self.answers:
            return self.answers[call.action]
        locale, key = self.loaded.bundle.definition.settings.conventions, str(uuid4())
        request = ActionRequest(
            "bot", call.action, call.slots, self.customer, "", key, locale, self.now, self.home
        )
        return ACTIONS[call.action](request)
