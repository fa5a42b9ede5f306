"""The interpreter's one way to find a task's values in a message."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Self

from parlance.bot.definition import BotDefinition
from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.days import with_days
from parlance.interpreter.slots.extraction import SlotExtraction, extract_slots
from parlance.interpreter.slots.free_text import is_note, with_free_text
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.nlu.pipeline import Preprocessor
from parlance.text.parse import Parse


@dataclass(frozen=True, eq=False)
class SlotExtractor:
    vocabulary: BotVocabulary

    @classmethod
    def fit(cls, definition: BotDefinition, preprocessor: Preprocessor, cache: Path) -> Self:
        return cls(BotVocabulary(definition))

    @classmethod
    def from_parts(cls, parts: Mapping[str, bytes], definition: BotDefinition) -> Self:
        """With no parts, the extractor uses the language's general model."""
        return cls(BotVocabulary(definition))

    def to_parts(self) -> dict[str, bytes]:
        return {}

    def with_definition(self, definition: BotDefinition) -> Self:
        """The same models, for a definition whose tasks or settings differ."""
        return replace(self, vocabulary=BotVocabulary(definition))

    def takes_free_text(self, task: OpenTask, slot: str) -> bool:
        """Whether the slot's value is a whole message, such as a complaint, and not a name within one."""
        return is_note(self.vocabulary, task, slot)

    def extract(
        self,
        task: OpenTask,
        parse: Parse,
        now: datetime,
        recent: Mapping[str, Choice],
        awaited: str | None = None,
        *,
        is_answer: bool = False,
    ) -> SlotExtraction:
        """`awaited` is the slot just asked for. `is_answer` says that the message was taken as its answer.

        A text slot then gets a value even from words that no model or list knows.
        """
        bot = self.vocabulary
        parse = with_days(bot, task, parse, now, awaited)
        extraction = extract_slots(bot, task, parse, recent, awaited)
        if awaited and is_answer and bot.tasks[task.name].slots[awaited].type == "text":
            return with_free_text(bot, task, parse, extraction, awaited)
        return extraction
