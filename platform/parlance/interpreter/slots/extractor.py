"""The interpreter's one way to find a task's values in a message."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.answers import as_code, as_name, as_note
from parlance.interpreter.slots.assignment import assign
from parlance.interpreter.slots.candidates import to_extraction
from parlance.interpreter.slots.extraction import SlotCandidate, SlotExtraction
from parlance.interpreter.slots.mentions import other_words
from parlance.interpreter.slots.message import MessageTokens
from parlance.interpreter.slots.model import SlotModel, load_model
from parlance.interpreter.slots.profiles import SlotProfile
from parlance.interpreter.slots.proposals import REFERRING, SlotContext, propose, without_secrets
from parlance.interpreter.slots.rereadings import with_task_days
from parlance.interpreter.slots.reversal import swapped
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.text.parse import Parse


@dataclass(frozen=True, eq=False)
class SlotExtractor:
    """The models are general. A bot's own slots, questions and examples reach them as features."""

    vocabulary: BotVocabulary
    parts: Mapping[str, bytes]
    _profiles: dict[str, dict[str, SlotProfile]] = field(default_factory=dict)  # By task, on first use.

    @cached_property
    def model(self) -> SlotModel:
        return load_model(self.parts)

    def warm_up(self) -> None:
        _ = self.vocabulary.word_shares, [self.profiles(task) for task in self.vocabulary.tasks]

    def profiles(self, task: str) -> Mapping[str, SlotProfile]:
        if not self.vocabulary.tasks[task].slots:
            return {}
        if task not in self._profiles:
            self._profiles[task] = self.model.profiler.profiles(self.vocabulary, task)
        return self._profiles[task]

    def takes_free_text(self, task: OpenTask, slot: str) -> bool:
        """Whether the slot's value is a whole message, such as a complaint, and not a name within one."""
        profile = self.profiles(task.name).get(slot)
        return profile is not None and profile.kind == "note"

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
        bot, profiles = self.vocabulary, self.profiles(task.name)
        if not profiles:
            return SlotExtraction({}, other_words=tuple(other_words(bot, parse.utterance, ())))
        model = self.model
        utterance = with_task_days(bot, task, parse.utterance)
        message = MessageTokens(utterance, model.ranks, bot.language)
        awaited = awaited if awaited in profiles else None
        context = SlotContext(
            bot, task, profiles, awaited, message, parse.entities_for(task.name), recent, now
        )
        if awaited and (code := as_code(context, awaited)):
            return code
        proposals = without_secrets(context, propose(context, model.names))
        scores = model.score(context, proposals)
        assigned = assign(context, proposals, scores)
        if all(found.mention.source in REFERRING for found in assigned) and (
            ends := swapped(bot, task, parse.text)
        ):
            return SlotExtraction({name: SlotCandidate(end.label, (end,)) for name, end in ends.items()})
        extraction = to_extraction(context, proposals, assigned)
        if not (awaited and is_answer and profiles[awaited].form in ("text", "choices")):
            return extraction
        if profiles[awaited].kind == "note":
            return as_note(context, awaited, extraction)
        return as_name(context, awaited, extraction, scores)
