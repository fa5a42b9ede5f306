"""Reads an editor's words for a slot as the dialogue would read a customer's, with no trained model."""

from datetime import UTC, datetime

from sqlalchemy import Connection

from parlance.corpus.definition import Corpus, EntityType, Intent, Slot, Task
from parlance.corpus.rules import BUILT_IN_TYPES
from parlance.dialogue.message import Message
from parlance.dialogue.script import Script
from parlance.dialogue.slots import next_missing
from parlance.dialogue.state import OpenTask, State
from parlance.dialogue.turn import Turn
from parlance.errors import ParlanceError
from parlance.store.draft import drafts, entity_values
from parlance.text.normalizer import Normalizer
from parlance.text.parse import Parse

_CANDIDATES = 200  # Of a list's values, for each word.


def require_defaults(c: Connection, bot: int, task: Task) -> None:
    for name, slot in task.slots.items():
        # Only the bank knows a customer's choices.
        if slot.default is not None and not slot.choices and not _takes(c, bot, slot, slot.default):
            raise ParlanceError(
                f"Slot {name!r}: the default {slot.default[:80]!r} is not one value that it takes. "
                "Write it as a customer would, within the slot's limits."
            )


def likely_type(c: Connection, bot: int, label: str, words: str) -> str:
    """For the slot that a label suggests. As plain text, an amount would reach the bank unread."""
    entities = drafts.ids(c, drafts.entity_types, bot)
    if label in (*BUILT_IN_TYPES, *entities):
        return label
    found = Normalizer(drafts.settings(c, bot).conventions).normalize(words, datetime.now(UTC)).values
    types = [*(value.type for value in found if (value.start, value.end) == (0, len(words))), *entities]
    return next((type for type in types if _takes(c, bot, Slot(type=type), words)), "text")


def _takes(c: Connection, bot: int, slot: Slot, words: str) -> bool:
    settings, entities = drafts.settings(c, bot), {}
    for name, row in drafts.definitions(c, drafts.entity_types, bot, slot.type).items():
        id = drafts.ids(c, drafts.entity_types, bot)[name]
        rows = entity_values.with_values(c, id, [words]) or [
            row
            for part in (words, *words.split()[:10])
            for row in entity_values.find(c, id, part, limit=_CANDIDATES)
        ]
        entities[name] = EntityType.model_validate({**row, "values": {r.value: r.synonyms for r in rows}})
    alone = slot.model_copy(update={"default": words, "when": {}, "carry": False})
    intents = {"task": Intent(task=Task(slots={"slot": alone}, reply=""))}
    script, state = Script(Corpus(settings=settings, entities=entities, intents=intents)), State()
    state.tasks.append(OpenTask("task", ""))
    now = datetime.now(UTC)
    utterance = Normalizer(settings.conventions).normalize(words, now)
    parse = Parse(utterance, None, 0, 0, (), (), lambda intent: ())
    message = Message(
        words, now, None, lambda _: utterance, lambda _: parse, lambda: None, bool, lambda _: False
    )
    return next_missing(Turn(script, state, message, lambda call: None)) is None
