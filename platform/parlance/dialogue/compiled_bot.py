"""A bot's definition, arranged for the dialogue. Built once for each version."""

import hashlib
from collections.abc import Mapping

from parlance.bot.definition import BotDefinition, Slot, Task
from parlance.bot.model import DefinitionModel
from parlance.bot.synonyms import Synonyms
from parlance.dialogue.state import Choice, OpenTask
from parlance.text.formatting import format_value
from parlance.text.normalizer import Normalizer
from parlance.text.utterance import Json


class CompiledBot:
    def __init__(self, definition: BotDefinition) -> None:
        self.definition = definition
        self.locale = definition.settings.conventions
        self.normalizer = Normalizer(self.locale)
        self.language = self.normalizer.language
        self.responses = self.language.wording.responses
        self.tasks = {name: intent.task for name, intent in definition.intents.items() if intent.task}
        used = {slot.type for task in self.tasks.values() for slot in task.slots.values()}
        self.entities = {name: entity for name, entity in definition.entities.items() if name in used}
        self.synonyms = Synonyms(definition)
        digests = {name: _digest(entity) for name, entity in self.entities.items()}
        self.fingerprints = {name: self._fingerprint(task, digests) for name, task in self.tasks.items()}

    def title(self, intent: str) -> str:
        defined = self.definition.intents.get(intent)
        return defined.title if defined and defined.title else intent.replace("_", " ")

    def answers(self, intent: str | None) -> bool:
        """An intent with nothing to say, such as Rasa's `inform`, is no request of its own."""
        defined = self.definition.intents.get(intent or "")
        return defined is not None and bool(defined.reply or defined.task or defined.hand_off)

    def writes(self, intent: str | None) -> bool:
        """Whether the intent has a task that may change something."""
        task = self.tasks.get(intent or "")
        return task is not None and not task.read_only

    def choice(self, type: str, value: Json) -> Choice:
        if type == "number" and str(value).isdigit():
            return Choice(value, str(value))  # It may be an order's number, which has no thousands marks.
        return Choice(value, format_value(type, value, self.locale))

    def listed(self, task: OpenTask, slot: str, value: Json) -> tuple[Choice, ...]:
        """Return the choice that stands for a value: none if the back end's choices lack it."""
        if slot in task.choices:
            return tuple(choice for choice in task.choices[slot] if choice.value == value)
        return (self.choice(self.tasks[task.name].slots[slot].type, value),)

    def _fingerprint(self, task: Task, entity_digests: Mapping[str, str]) -> str:
        settings = self.definition.settings
        actions = [task.action, task.check, *(slot.choices for slot in task.slots.values())]
        return _digest(
            settings.locale,
            settings.currency,
            task,
            *(entity_digests.get(slot.type, "") for slot in task.slots.values()),
            *(settings.actions.get(action, "") for action in actions if action),
        )


def memory_key(name: str, slot: Slot) -> str:
    """Slots with the same key can carry a value over from one task to another."""
    return name if slot.type == "text" else slot.type


def _digest(*parts: DefinitionModel | str) -> str:
    # Defaults are left out, so that a field added by a later release restarts nothing.
    texts = [part if isinstance(part, str) else part.model_dump_json(exclude_defaults=True) for part in parts]
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:16]
