"""Interprets a message while a task is open: as an answer, a correction, an act or another request."""

from dataclasses import dataclass, replace
from functools import cached_property

from parlance.dialogue.commands import (
    Affirm,
    Cancel,
    CannotProvide,
    Command,
    Continue,
    Defer,
    Deny,
    Explain,
    HandOff,
    Hedge,
    NotUnderstood,
    OfferPerson,
    OutOfScope,
    Repeat,
    Restart,
    SetEach,
    Skip,
    Wait,
)
from parlance.dialogue.state import OpenTask, State
from parlance.interpreter.acts.labels import Act, Scene
from parlance.interpreter.confidence import CERTAIN, LIKELY, POSSIBLE, SURE
from parlance.interpreter.message import CustomerMessage
from parlance.interpreter.openings import request_commands
from parlance.interpreter.options import place_named
from parlance.interpreter.scenes import OPEN, scene_beneath
from parlance.interpreter.slot_commands import asks_for_later, can_repeat, slot_commands
from parlance.interpreter.slots.extraction import SlotExtraction
from parlance.interpreter.splitting import find_requests
from parlance.text.parse import Parse, without_models
from parlance.text.redaction import redact

FEW_WORDS = 2
LONGEST_ORDER = 4  # Words. A longer message that is no question is most likely a statement.

_PLAIN: dict[Act, Command] = {
    "affirm": Affirm(),
    "deny": Deny(),
    "change": Deny(),
    "hedge": Hedge(),
    "cancel": Cancel(),
    "cancel_all": Cancel(everything=True),
    "restart": Restart(),
    "wait": Wait(),
    "repeat": Repeat(),
    "why": Explain(),
    "cannot_provide": CannotProvide(),
    "skip": Skip(),
    "person": HandOff(),
    "identity": OfferPerson("identity"),
}
# Acting on one of these by mistake would lose the task, so in doubt the customer is asked.
_IN_DOUBT: dict[Act, Command] = {
    "cancel": Cancel(unsure=True),
    "cancel_all": Cancel(unsure=True),
    "restart": NotUnderstood(),
    "person": OfferPerson("unsure"),
}


def task_commands(message: CustomerMessage, state: State, text: str, scene: Scene) -> list[Command]:
    if beneath := scene_beneath(message, state):
        predicted = message.act_of(text, scene)
        if predicted.act not in ("affirm", "deny") or predicted.confidence < CERTAIN:
            scene = beneath
    return _InTask(message, state, text, scene).commands()


@dataclass(frozen=True)
class _InTask:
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
        return self._extract(self.parse)

    def commands(self) -> list[Command]:
        if self._is_bare_value():
            parse = without_models(self.message.utterance_of(self.text))
            return self._fill(parse, self._extract(parse, is_answer=True))
        predicted, question = self.message.act_of(self.text, self.scene), self.state.question
        act, is_read_back = predicted.act, self.scene.context == "read_back"
        # Consent is the classifier's decision alone, and a stock phrase holds no value to look for.
        if act in _PLAIN and act != "change" and (predicted.is_exact or (act == "affirm" and is_read_back)):
            return [_PLAIN[act]]
        if (
            question
            and (question.kind, question.about) == ("resume", "sign-in")
            and not (act in _IN_DOUBT or self._leaves_task())
        ):
            # "Done", "I've logged in".
            return [*slot_commands(self.message, self.task, self.parse.utterance, self.found), Continue()]
        if commands := self._cancel_and_request():
            return commands
        if self.scene.context == "free_text":
            return self._at_free_text()
        if act == "every" and not self.found.candidates:
            return [self._every()]
        if (act == "add" or self._begins_with_yes()) and (commands := self._additions()):
            return commands
        if act in _PLAIN and not self._is_overruled(act):
            return [self._plain(act)]
        if self._leaves_task():
            return request_commands(self.message, self.parse)
        return self._values()

    def _extract(self, parse: Parse, *, is_answer: bool = False) -> SlotExtraction:
        message, recent = self.message, self.state.recent
        return message.models.slots.extract(
            self.task, parse, message.now, recent, self.awaited, is_answer=is_answer
        )

    def _score(self, *acts: Act) -> float:
        scores = self.message.act_of(self.text, self.scene).scores
        return sum(scores.get(act, 0) for act in acts)

    def _is_bare_value(self) -> bool:
        """A figure after "How much?", or the name of a choice, is the answer whatever the models say."""
        question, plain, text = self.state.question, self.message.phrases.plain, self.text.strip()
        if question is None or question.kind != "slot":
            return False
        if question.about in self.task.choices:
            return plain(text) in (plain(choice.label) for choice in self.task.choices[question.about])
        type = self.message.bot.tasks[self.task.name].slots[question.about].type
        values = self.message.utterance_of(self.text).values if type in ("money", "number") else ()
        return any(value.type in (type, "number") and value.text == text for value in values)

    def _has_news(self, found: SlotExtraction) -> bool:
        held = self.task.slots
        return (
            bool(found.withdrawn)
            or any((held.get(name),) != candidate.readings for name, candidate in found.candidates.items())
            or any(name != self.awaited for name in found.overlooked)
        )

    def _replaces_values(self) -> bool:
        held = self.task.slots
        return any(n in held and (held[n],) != c.readings for n, c in self.found.candidates.items())

    def _is_overruled(self, act: Act) -> bool:
        """A value in the message counts for more than a yes or no around it, and than any doubtful act."""
        is_doubtful = self._score(act) < SURE
        has_values = any(candidate.readings for candidate in self.found.candidates.values())
        if self._has_news(self.found) and (
            has_values or self.found.withdrawn or self._score("inform") >= POSSIBLE
        ):
            return act in ("affirm", "deny", "change", "hedge") or self._score(act) < CERTAIN
        if asks_for_later(self.message, self.task, self.parse.utterance) and act == "hedge":
            return True
        if act == "change":
            return self.scene.context != "read_back"
        return is_doubtful and act != "hedge" and (self._leaves_task() or self._takes_any_name())

    def _takes_any_name(self) -> bool:
        slot = self.message.bot.tasks[self.task.name].slots.get(self.awaited or "")
        return slot is not None and slot.type == "text" and self._score("inform") >= POSSIBLE

    def _leaves_task(self) -> bool:
        """Tell "what's in savings?" from "take it out of savings", which the intent classifier may not."""
        message, parse, name = self.message, self.parse, self.task.name
        intent, vocabulary = parse.intent, message.models.slots.vocabulary
        if intent is None or intent == name or not message.bot.answers(intent):
            return False
        found, asks = self.found, self._score("request", "add")
        unknown = " ".join(c.text for c in found.candidates.values() if not c.readings)
        words = [*found.other_words, *message.phrases.words(unknown)]
        has_own_words = parse.confidence >= SURE and vocabulary.points_to(words, intent, name)
        is_question = message.models.acts.is_question(self.text)
        is_clear = has_own_words or (asks >= LIKELY and parse.confidence >= CERTAIN)
        if is_clear and is_question and not message.phrases.has("correction", self.text):
            return self._score("hedge", "why") < LIKELY
        if found.withdrawn and not found.candidates and self.awaited in found.withdrawn:
            return False  # "Savings is empty" only rules an answer out.
        if found.candidates or found.withdrawn:
            if self._fills_another_task():
                return True
            # A message that gives what was asked for is most likely the answer.
            needed = CERTAIN if self.awaited in found.candidates and not unknown else LIKELY
            return bool(words) and asks >= (needed if has_own_words else CERTAIN)
        if self._takes_any_name():
            return asks >= (POSSIBLE if has_own_words else LIKELY)
        return asks >= LIKELY or (has_own_words and asks >= POSSIBLE / 5)

    def _fills_another_task(self) -> bool:
        """A balance takes the account from "send 500 to Sam from checking", and has no use for the rest."""
        parse, unused, words = self.parse, set(self.found.other_words), self.message.phrases.words
        spare = [entity for entity in parse.entities if unused & set(words(entity.text))]
        return parse.intent in self.message.bot.tasks and parse.confidence >= SURE and len(spare) > 1

    def _at_free_text(self) -> list[Command]:
        """Any statement answers "What went wrong?", whatever its topic."""
        message, parse = self.message, self.parse
        predicted = message.act_of(self.text, self.scene)
        is_statement = len(self.text.split()) > LONGEST_ORDER and not message.models.acts.is_question(
            self.text
        )
        # Taking an answer for anything else would lose it, so the evidence has to be strong.
        if self._score("inform") < (POSSIBLE / 5 if is_statement else 1 - SURE):
            needed = LIKELY if not is_statement else SURE if predicted.act == "wait" else CERTAIN
            act, is_sure = predicted.act, predicted.confidence >= needed
            if act in _PLAIN and is_sure:
                return [self._plain(act)]
            if (
                act == "request"
                and is_sure
                and parse.intent != self.task.name
                and message.bot.answers(parse.intent)
            ):
                return request_commands(message, parse)
        return self._fill(parse, self._extract(parse, is_answer=True))

    def _plain(self, act: Act) -> Command:
        return _IN_DOUBT[act] if act in _IN_DOUBT and self._score(act) < SURE else _PLAIN[act]

    def _cancel_and_request(self) -> list[Command]:
        """As in "never mind, what's my balance?"."""
        message, text = self.message, self.text
        clauses = message.phrases.clauses(text)
        if len(clauses) < 2 or self._score("cancel", "request", "add") < LIKELY:
            return []
        first = message.act_of(text[slice(*clauses[0])], self.scene)
        rest = text[clauses[0][1] :].strip(" ,.;!?")
        if not (first.act == "cancel" and first.confidence >= CERTAIN and rest):
            return []
        request = message.parse_of(rest)
        if request.intent is None or request.confidence < SURE or message.act_of(rest, OPEN).act != "request":
            return []
        if self._extract(request).is_bare and message.phrases.has("correction", rest):
            return []  # "Scratch that, make it 50" corrects.
        return [Cancel(), *request_commands(message, request)]

    def _every(self) -> Command:
        question = self.state.question
        if question is None or question.kind not in ("slot", "doubt") or len(question.options) < 2:
            return NotUnderstood()
        if not can_repeat(self.message, self.task, question.about):
            return NotUnderstood()
        # A question's options are only the first few of a long list of choices.
        listed = self.task.choices.get(question.about) if question.kind == "slot" else None
        return SetEach(question.about, listed or question.options)

    def _begins_with_yes(self) -> bool:
        """Going straight to the request in "yes, and then…" would let the customer believe this one done."""
        clauses = self.message.phrases.clauses(self.text)
        if self.scene.context != "read_back" or len(clauses) < 2 or self._score("request", "add") < LIKELY:
            return False
        return self.message.act_of(self.text[slice(*clauses[0])], self.scene).act == "affirm"

    def _additions(self) -> list[Command]:
        """The open task stays as it is after "also send 20 to Alice", "Alice too" or "yes, then block it"."""
        parse, name = self.parse, self.task.name
        other = parse.intent if parse.intent != name and parse.confidence >= SURE else None
        if other and other in self.message.bot.tasks and not self.found.is_bare:
            return [Defer(other, self.text, after_open_task=True), Continue()]
        slots = self.message.bot.tasks[name].slots
        names_another = parse.intent == name or any(slots[n].type != "money" for n in self.found.candidates)
        if self._replaces_values() and names_another and not self.found.arithmetic:
            return [Defer(name, self.text, after_open_task=True), Continue()]
        return []

    def _values(self) -> list[Command]:
        message, parse, name = self.message, self.parse, self.task.name
        first, *later = (found.parse for found in find_requests(message, parse))
        if later and first.intent == name:
            deferred = [Defer(each.intent, each.text, after_open_task=True) for each in later if each.intent]
            return [*deferred, *self._fill(first, self._extract(first))]
        is_about_task = self._score("request") >= LIKELY or message.models.acts.is_question(self.text)
        if is_about_task and message.bot.writes(name):
            stance = message.act_of(self.text, OPEN).scores
            if (
                stance["negated"] >= LIKELY
                and parse.intent == name
                and message.phrases.has("correction", self.text)
            ):
                return [Deny() if self.scene.context == "read_back" else Cancel()]
            if stance["complaint"] >= POSSIBLE and self._replaces_values():
                return [OutOfScope()]  # "Did I already send 50 to Alice?" changes nothing.
        # A message that only asks for the task again is no name.
        is_answer = self._score("inform") >= (LIKELY if parse.intent == name else POSSIBLE)
        found = self._extract(parse, is_answer=True) if is_answer and self._takes_any_name() else self.found
        if self._score("aside") >= LIKELY or self._is_stray_name(found):
            found = self._in_doubt(found)
        return self._fill(parse, found)

    def _is_stray_name(self, found: SlotExtraction) -> bool:
        """Any word can be a name, so one for a slot other than the awaited may be no value at all."""
        slots = self.message.bot.tasks[self.task.name].slots
        is_free_text = all(
            slots[name].type == "text" and not slots[name].choices for name in found.candidates
        )
        is_elsewhere = self.awaited is not None and self.awaited not in found.candidates
        return is_elsewhere and is_free_text and not self.message.phrases.has("correction", self.text)

    def _in_doubt(self, found: SlotExtraction) -> SlotExtraction:
        """A value that is only mentioned, as in "the bill was $80", replaces none without a question."""
        held = self.task.slots
        candidates = {
            name: replace(c, readings=(held[name], *c.readings))
            if c.readings and held.get(name, c.readings[0]) not in c.readings
            else c
            for name, c in found.candidates.items()
        }
        return replace(found, candidates=candidates)

    def _fill(self, parse: Parse, found: SlotExtraction) -> list[Command]:
        message, question, awaited = self.message, self.state.question, self.awaited
        if question and question.kind == "doubt" and self._is_unclear_pick(parse, found):
            return [NotUnderstood()]
        is_about_task = parse.intent == self.task.name or bool(found.candidates)
        if self._has_news(found) or (
            is_about_task and not (question and question.kind in ("slot", "doubt", "confirmation"))
        ):
            return [*slot_commands(message, self.task, parse.utterance, found)] or [Continue()]
        has_code = any(token.kind in ("code", "number") for token in parse.utterance.tokens)
        if (
            awaited
            and has_code
            and message.bot.tasks[self.task.name].slots[awaited].type in ("card", "iban", "tckn")
        ):
            return [NotUnderstood("mistyped")]
        if redact(parse.text) != parse.text:
            return [NotUnderstood("secret")]
        if asks_for_later(message, self.task, parse.utterance):
            return [NotUnderstood("later")]
        if (
            parse.ranking
            and not is_about_task
            and len(found.other_words) > FEW_WORDS
            and self._score("request") >= LIKELY
        ):
            return [OutOfScope()]
        wants_figure = awaited and message.bot.tasks[self.task.name].slots[awaited].type in (
            "money",
            "number",
        )
        return [
            NotUnderstood(
                "no_figure" if wants_figure and parse.ranking and self._score("inform") >= SURE else "unclear"
            )
        ]

    def _is_unclear_pick(self, parse: Parse, found: SlotExtraction) -> bool:
        """Asked "$2.50 or $250?", the customer says "2"."""
        question = self.state.question
        assert question is not None
        place, candidate = place_named(self.message, parse.utterance), found.candidates.get(question.about)
        is_option = candidate is not None and all(each in question.options for each in candidate.readings)
        return place is not None and place <= len(question.options) and not is_option
