"""A message inside a task, with what the models find in it."""

from dataclasses import dataclass
from functools import cached_property

from parlance.dialogue.state import OpenTask, State
from parlance.interpreter.acts.labels import Act, Scene
from parlance.interpreter.confidence import CERTAIN, LIKELY, POSSIBLE, SURE
from parlance.interpreter.message import CustomerMessage
from parlance.interpreter.slots.extraction import SlotExtraction
from parlance.text.parse import Parse


@dataclass(frozen=True)
class TaskReply:
    message: CustomerMessage
    state: State
    text: str
    scene: Scene

    @property
    def task(self) -> OpenTask:
        return self.state.tasks[-1]

    @property
    def awaited(self) -> str | None:
        return (
            self.task.awaiting if self.task.awaiting in self.message.bot.tasks[self.task.name].slots else None
        )

    @cached_property
    def parse(self) -> Parse:
        return self.message.parse_of(self.text)

    @cached_property
    def found(self) -> SlotExtraction:
        return self.extract(self.parse)

    def extract(self, parse: Parse, *, is_answer: bool = False) -> SlotExtraction:
        message, recent = self.message, self.state.recent
        return message.models.slots.extract(
            self.task, parse, message.now, recent, self.awaited, is_answer=is_answer
        )

    def score(self, *acts: Act) -> float:
        scores = self.message.act_of(self.text, self.scene).scores
        return sum(scores.get(act, 0) for act in acts)

    def has_news(self, found: SlotExtraction) -> bool:
        held = self.task.slots
        return (
            bool(found.withdrawn)
            or any((held.get(name),) != candidate.readings for name, candidate in found.candidates.items())
            or any(name != self.awaited for name in found.overlooked)
        )

    def replaces_values(self) -> bool:
        held = self.task.slots
        return any(n in held and (held[n],) != c.readings for n, c in self.found.candidates.items())

    def takes_any_name(self) -> bool:
        slot = self.message.bot.tasks[self.task.name].slots.get(self.awaited or "")
        return slot is not None and slot.type == "text" and self.score("inform") >= POSSIBLE

    def is_bare_value(self) -> bool:
        """A figure after "How much?", or the name of a choice, is the answer whatever the models say."""
        question, plain, text = self.state.question, self.message.phrases.plain, self.text.strip()
        if question is None or question.kind != "slot":
            return False
        if question.about in self.task.choices:
            return plain(text) in (plain(choice.label) for choice in self.task.choices[question.about])
        type = self.message.bot.tasks[self.task.name].slots[question.about].type
        values = self.message.utterance_of(self.text).values if type in ("money", "number") else ()
        return any(value.type in (type, "number") and value.text == text for value in values)

    def leaves_task(self) -> bool:
        """Tell "what's in savings?" from "take it out of savings", which the intent classifier may not."""
        message, parse, name = self.message, self.parse, self.task.name
        intent, vocabulary = parse.intent, message.models.slots.vocabulary
        if intent is None or intent == name or not message.bot.answers(intent):
            return False
        found, asks = self.found, self.score("request", "add")
        unknown = " ".join(c.text for c in found.candidates.values() if not c.readings)
        words = [*found.other_words, *message.phrases.words(unknown)]
        has_own_words = parse.confidence >= SURE and vocabulary.points_to(words, intent, name)
        is_question = message.models.acts.is_question(self.text)
        is_clear = has_own_words or (asks >= LIKELY and parse.confidence >= CERTAIN)
        if is_clear and is_question and not message.phrases.has("correction", self.text):
            return self.score("hedge", "why") < LIKELY
        if found.withdrawn and not found.candidates and self.awaited in found.withdrawn:
            return False  # "Savings is empty" only rules an answer out.
        if found.candidates or found.withdrawn:
            if self._fills_another_task():
                return True
            # A message that gives what was asked for is most likely the answer.
            needed = CERTAIN if self.awaited in found.candidates and not unknown else LIKELY
            return bool(words) and asks >= (needed if has_own_words else CERTAIN)
        if self.takes_any_name():
            return asks >= (POSSIBLE if has_own_words else LIKELY)
        return asks >= LIKELY or (has_own_words and asks >= POSSIBLE / 5)

    def _fills_another_task(self) -> bool:
        """A balance takes the account from "send 500 to Sam from checking", and has no use for the rest."""
        parse, unused, words = self.parse, set(self.found.other_words), self.message.phrases.words
        spare = [entity for entity in parse.entities if unused & set(words(entity.text))]
        return parse.intent in self.message.bot.tasks and parse.confidence >= SURE and len(spare) > 1
