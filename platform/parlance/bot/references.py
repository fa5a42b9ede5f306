"""Every place where one part of a bot's definition names another: an intent, slot, entity or list value.

There is one traversal. `find` lists what it visits, for checks and deletions, and `rewrite` replaces the
names, for renaming. A new field that holds a name needs a line here and nowhere else.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeVar

from parlance.bot import templates, translations
from parlance.bot.definition import (
    BotDefinition,
    ConditionalReply,
    ConversationTest,
    Example,
    Intent,
    Slot,
    Task,
    TurnLabel,
)
from parlance.bot.model import DefinitionModel
from parlance.bot.payloads import Payload, parse_payload
from parlance.bot.responses import Card, Response
from parlance.bot.steps import Step
from parlance.bot.synonyms import ListValues, list_of

ReferenceKind = Literal["intent", "slot", "entity", "value"]
# A "button" is a payload, and an "answer" is a slot's button that sends plain words.
ReferenceRole = Literal[
    "type", "default", "condition", "template", "button", "answer", "offer", "step", "example", "test"
]

_Part = TypeVar("_Part", bound=DefinitionModel)
_Shown = TypeVar("_Shown", Card, Response)
_Keys = tuple[str, ...]

_IF, _END_IF = "{% if ", " %}{% endif %}"
_QUOTED = r"""(?P<quoted>"[^"]*"|'[^']*')"""
# A slot that a condition compares with a text, on either side.
_COMPARISONS = (
    re.compile(rf"(?<![\w.])(?P<slot>\w+)\s*(?:==|!=|<>|\scontains)\s*{_QUOTED}"),
    re.compile(rf"{_QUOTED}\s*(?:==|!=|<>)\s*(?P<slot>\w+)(?![\w.])"),
)


@dataclass(frozen=True, slots=True)
class Reference:
    kind: ReferenceKind
    written: str  # For a value, this may be a synonym, or words that contain one.
    target: str | None  # The name of what it refers to. None if the definition has no such thing.
    scope: str  # The intent whose slot it is, or the entity whose value it is. Otherwise empty.
    role: ReferenceRole
    address: _Keys  # The keys that lead to it, as in ("intents", "pay", "task", "reply").
    text: str  # All of the template, payload or condition that it stands in.

    @property
    def button(self) -> str:
        """For the roles "button" and "answer", the button's label."""
        start = 5 if self.address[2:4] == ("task", "slots") else 2  # An intent or a slot may have any name.
        return self.address[self.address.index("payloads", start) + 1]


Visit = Callable[[Reference], str]  # Returns what to write there. An empty slot name drops a payload's value.


def find(
    definition: BotDefinition, among: Collection[str] | None = None, *, translated: bool = True
) -> list[Reference]:
    """`among` names the intents to look in. `translated` includes translated templates and defaults."""
    found: list[Reference] = []

    def note(reference: Reference) -> str:
        found.append(reference)
        return reference.written

    _rewritten(definition, _Traversal(definition, note, translated=translated), among)
    return list(dict.fromkeys(found))  # Each language repeats the texts that it does not translate.


def needs(intent: Intent) -> frozenset[str]:
    """Each name of an intent or entity that its references could lead to, whether the bot has one or not.

    A case can also name the slots of any task, which this leaves out.
    """
    found = find(BotDefinition(intents={"": intent}), translated=False)
    slots = intent.task.slots if intent.task else {}
    labels = {label for name, slot in slots.items() for label in (name, slot.type, slot.known_as) if label}
    intents = {reference.written for reference in found if reference.kind == "intent"}
    return frozenset(intents | labels | {label.partition("/")[0] for label in labels})


def rewrite(definition: BotDefinition, visit: Visit, among: Collection[str] | None = None) -> BotDefinition:
    """Change the references only. Renaming the thing that they refer to is up to the caller."""
    return _rewritten(definition, _Traversal(definition, visit), among)


def _rewritten(definition: BotDefinition, walk: "_Traversal", among: Collection[str] | None) -> BotDefinition:
    parts = {
        "intents": {
            name: walk.intent(name, intent) if among is None or name in among else intent
            for name, intent in definition.intents.items()
        },
        "tests": {name: walk.test(name, test) for name, test in definition.tests.items()},
        "examples": tuple(map(walk.example, definition.examples)),
        "test_examples": tuple(map(walk.example, definition.test_examples)),
        "labelled_turns": tuple(map(walk.turn, definition.labelled_turns)),
    }
    return definition.model_copy(update=parts)


def renaming(kind: ReferenceKind, old: str, new: str) -> Visit:
    """For an intent or an entity, whose name is the same throughout a bot."""
    return lambda reference: new if (reference.kind, reference.written) == (kind, old) else reference.written


@dataclass(frozen=True, slots=True)
class _Site:
    """A field that holds references."""

    role: ReferenceRole
    address: _Keys
    text: str = ""


class _Traversal:
    def __init__(self, definition: BotDefinition, visit: Visit, *, translated: bool = True) -> None:
        self._definition, self._visit, self._values = definition, visit, ListValues(definition)
        self._reads_translations = translated

    def intent(self, name: str, intent: Intent) -> Intent:
        if not self._reads_translations:
            return self._intent(name, intent)
        # The other roles are the same in every language.
        of_words = _Traversal(
            self._definition, lambda r: self._visit(r) if r.role in ("template", "default") else r.written
        )
        of_words._values = self._values
        return translations.rewritten(intent, partial(self._intent, name), partial(of_words._intent, name))

    def _intent(self, name: str, intent: Intent) -> Intent:
        at = ("intents", name)
        cases = (self._case((*at, "cases", str(n)), case) for n, case in enumerate(intent.cases))
        return _updated(
            intent,
            response=self._buttons(at, intent.response, ""),
            task=intent.task and self._task((*at, "task"), name, intent.task),
            cases=tuple(cases),
            offer=self._offer(at, intent.offer),
        )

    def test(self, name: str, test: ConversationTest) -> ConversationTest:
        """A turn that names no task is taken to be in the one that was named last."""
        turns, current, awaited = [], "", None
        for number, turn in enumerate(test.turns):
            site = _Site("test", ("tests", name, "turns", str(number)), turn.customer)
            customer, task = self._payload(site, current, awaited), turn.task
            if task and task != "none":
                current, task = task, self._intent_name(site, task)
            slots = {
                self._slot_name(site, current, slot): self._value(site, current, slot, value, exactly=True)
                for slot, value in turn.slots.items()
            }
            awaited = turn.awaiting
            awaiting = awaited and self._slot_name(site, current, awaited)
            turns.append(_updated(turn, customer=customer, task=task, slots=slots, awaiting=awaiting))
        return _updated(test, turns=tuple(turns))

    def example(self, example: Example) -> Example:
        """A label is a slot's name in a task. Elsewhere it may be an entity's, as in `city/from`."""
        site, intent = _Site("example", ("examples", example.text)), example.intent
        has_task = intent in self._definition.intents and self._definition.intents[intent or ""].task
        spans = tuple(
            _updated(
                span,
                entity=self._slot_name(site, intent or "", span.entity)
                if has_task
                else self._entity_with_role(site, span.entity),
            )
            for span in example.entities
        )
        return _updated(example, intent=intent and self._intent_name(site, intent), entities=spans)

    def turn(self, turn: TurnLabel) -> TurnLabel:
        site, task = _Site("example", ("labelled_turns", turn.text)), turn.task
        spans = tuple(_updated(s, entity=self._slot_name(site, task, s.entity)) for s in turn.entities)
        slot = turn.slot and self._slot_name(site, task, turn.slot)
        return _updated(turn, task=self._intent_name(site, task), slot=slot, entities=spans)

    def _case(self, at: _Keys, case: ConditionalReply) -> ConditionalReply:
        condition = self._condition((*at, "if"), None, case.if_)
        reply = self._templates((*at, "reply"), None, self._buttons((*at, "reply"), case.reply, ""))
        return _updated(case, if_=condition, reply=reply, offer=self._offer(at, case.offer))

    def _offer(self, at: _Keys, name: str | None) -> str | None:
        return name and self._intent_name(_Site("offer", (*at, "offer"), name), name)

    def _task(self, at: _Keys, name: str, task: Task) -> Task:
        return _updated(
            task,
            slots={key: self._slot((*at, "slots", key), name, key, slot) for key, slot in task.slots.items()},
            confirm=task.confirm and self._template((*at, "confirm"), name, task.confirm),
            response=self._response((*at, "reply"), name, task.response),
            steps=self._steps((*at, "steps"), name, task.steps),
        )

    def _steps(self, at: _Keys, task: str, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return tuple(self._step((*at, str(number)), task, step) for number, step in enumerate(steps))

    def _step(self, at: _Keys, task: str, step: Step) -> Step:
        def template(source: str | None, *keys: str) -> str | None:
            return source and self._template((*at, *keys), task, source)

        def slot(key: str, name: str) -> str:
            return self._slot_name(_Site("step", (*at, key), name), task, name)

        verify, note, started = step.verify, step.hand_off, step.task
        return _updated(
            step,
            ask=tuple(slot("ask", name) for name in step.ask),
            again=step.again and slot("again", step.again),
            if_=step.if_ and self._condition((*at, "if"), task, step.if_),
            set=self._assignments((*at, "set"), task, step.set, owner=task),
            with_=self._assignments((*at, "with"), task, step.with_, owner=started),
            say=step.say and self._response((*at, "say"), task, step.say),
            confirm=template(step.confirm, "confirm"),
            verify=verify and _updated(verify, ask=template(verify.ask, "verify", "ask")),
            hand_off=note and _updated(note, summary=template(note.summary, "hand_off", "summary")),
            task=started and self._intent_name(_Site("step", (*at, "task"), started), started),
            then=self._steps((*at, "then"), task, step.then),
            else_=self._steps((*at, "else"), task, step.else_),
            on_unknown=self._steps((*at, "on_unknown"), task, step.on_unknown),
            on_failure=self._steps((*at, "on_failure"), task, step.on_failure),
            on_decline=self._steps((*at, "on_decline"), task, step.on_decline),
        )

    def _assignments(
        self, at: _Keys, task: str, values: Mapping[str, str], owner: str | None
    ) -> dict[str, str]:
        """The names may be slots of `owner`. With None they are an action's, which no slot's name changes."""
        rewritten = {}
        for name, source in values.items():
            site, value = _Site("step", (*at, name), name), self._template((*at, name), task, source)
            if owner and source and _is_plain(source):
                value = self._value(site, owner, name, source)
            rewritten[self._slot_name(site, owner, name) if owner else name] = value
        return rewritten

    def _condition(self, at: _Keys, task: str | None, condition: str) -> str:
        site = _Site("condition", at, condition)

        def compared(found: re.Match[str]) -> str:
            name, words = found["slot"], found["quoted"][1:-1]
            if task is None and name in self._definition.entities:
                new = self._list_value(site, name, Slot(type=name), words, exactly=True)
            else:
                owner = task or next(iter(self._tasks_with(name)), "")
                new = self._value(site, owner, name, words, exactly=True)
            if new == words:
                return found[0]
            return found[0].replace(found["quoted"], f"'{new}'" if '"' in new else f'"{new}"')

        for comparison in _COMPARISONS:
            condition = comparison.sub(compared, condition)
        return self._renamed(site, task, f"{_IF}{condition}{_END_IF}")[len(_IF) : -len(_END_IF)]

    def _response(self, at: _Keys, task: str, response: Response) -> Response:
        return self._templates(at, task, self._buttons(at, response, task))

    def _templates(self, at: _Keys, task: str | None, response: Response) -> Response:
        return response.with_templates(lambda keys, source: self._template((*at, *keys), task, source))

    def _buttons(self, at: _Keys, shown: _Shown, task: str) -> _Shown:
        payloads = {
            label: self._payload(_Site("button", (*at, "payloads", label), meaning), task, None)
            for label, meaning in shown.payloads.items()
        }
        if isinstance(shown, Card):
            return _updated(shown, payloads=payloads)
        return _updated(shown, payloads=payloads, cards=self._cards(at, shown, task))

    def _cards(self, at: _Keys, response: Response, task: str) -> tuple[Card, ...]:
        return tuple(self._buttons((*at, "cards", str(n)), c, task) for n, c in enumerate(response.cards))

    def _slot(self, at: _Keys, task: str, name: str, slot: Slot) -> Slot:
        type, known_as = self._entity_with_role(_Site("type", (*at, "type")), slot.type), slot.known_as
        if list_of(name, slot) in self._definition.entities:
            own = self._entity_with_role(_Site("type", at), known_as or name)
            known_as = known_as if own == (known_as or name) else own
        when = {}
        for other, value in slot.when.items():
            site = _Site("condition", (*at, "when", other), f"{other}: {value}")
            when[self._slot_name(site, task, other)] = self._value(site, task, other, value, exactly=True)
        payloads = dict(slot.response.payloads)
        for label in slot.response.buttons:
            meaning, here = payloads.get(label, label), (*at, "payloads", label)
            if meaning.startswith("/") and label in payloads:
                payloads[label] = self._payload(_Site("button", here, meaning), task, name)
            elif (words := self._value(_Site("answer", here, meaning), task, name, meaning)) != meaning:
                payloads[label] = words
        default = slot.default and self._value(_Site("default", (*at, "default")), task, name, slot.default)
        question = _updated(slot.response, payloads=payloads, cards=self._cards(at, slot.response, task))
        question = self._templates((*at, "ask"), task, question)
        return _updated(slot, type=type, known_as=known_as, when=when, response=question, default=default)

    def _template(self, at: _Keys, task: str | None, source: str) -> str:
        return self._renamed(_Site("template", at, source), task, source)

    def _renamed(self, site: _Site, task: str | None, source: str) -> str:
        if _is_plain(source):
            return source
        try:
            names = sorted(templates.variables(source) - {"result"})
        except templates.TemplateError:  # Validation reports a broken template.
            return source
        renamed = {name: new for name in names if (new := self._variable(site, task, name)) != name}
        return templates.rename(source, renamed, unless_using=()) if renamed else source

    def _variable(self, site: _Site, task: str | None, name: str) -> str:
        """A case has no task. Its names are entities, the bot's variables, or the slots of any task."""
        if task is not None:
            return self._slot_name(site, task, name)
        if name in self._definition.entities or name in self._definition.settings.variables:
            return self._entity_with_role(site, name)
        tasks = self._tasks_with(name)
        # With several, renaming one of the slots leaves the name in use.
        return name if tasks[1:] else self._slot_name(site, "".join(tasks), name)

    def _tasks_with(self, slot: str) -> list[str]:
        return [name for name in self._definition.intents if slot in self._slots(name)]

    def _payload(self, site: _Site, open_task: str, awaited: str | None) -> str:
        """Its values are for its intent's task. If that has none, they are for the task that is open."""
        if (payload := parse_payload(site.text)) is None:
            return site.text
        intent = self._definition.intents.get(payload.intent)
        task = payload.intent if (intent and intent.task) or not open_task else open_task
        values = {}
        for key, value in payload.values.items():
            slot = _slot_for(key, self._slots(task), awaited if task == open_task else None)
            here = _Site(site.role, (*site.address, key), site.text)
            new_key = self._visited(here, "slot", key, slot, task)
            if new_key == key and slot not in (None, key):
                new_key = self._entity_with_role(here, key)
            values[new_key] = self._value(here, task, slot, value) if slot and _is_plain(value) else value
            if key and not new_key:
                del values[new_key]
        rewritten = Payload(self._intent_name(site, payload.intent), values)
        return site.text if rewritten == payload else str(rewritten)

    def _intent_name(self, site: _Site, name: str) -> str:
        return self._visited(site, "intent", name, name if name in self._definition.intents else None)

    def _slot_name(self, site: _Site, task: str, name: str) -> str:
        return self._visited(site, "slot", name, name if name in self._slots(task) else None, task)

    def _entity_with_role(self, site: _Site, label: str) -> str:
        """Leave a name that is no entity's, such as a built-in type or a free label."""
        name = label if label in self._definition.entities else label.partition("/")[0]
        if name not in self._definition.entities:
            return label
        return self._visited(site, "entity", name, name) + label[len(name) :]

    def _value(self, site: _Site, task: str, name: str, words: str, *, exactly: bool = False) -> str:
        slot = self._slots(task).get(name)
        return self._list_value(site, name, slot, words, exactly=exactly) if slot else words

    def _list_value(self, site: _Site, name: str, slot: Slot, words: str, *, exactly: bool) -> str:
        """Leave the words if the slot has no list."""
        scope = list_of(name, slot) or slot.type
        if (entity := self._definition.entities.get(scope)) is None or entity.pattern is not None:
            return words
        if exactly or words in entity.values:
            target = words if words in entity.values else None
        else:
            target = self._values.named_by(scope, words, whole=slot.type == "text")
        return self._visited(site, "value", words, target, scope)

    def _slots(self, task: str) -> Mapping[str, Slot]:
        intent = self._definition.intents.get(task)
        return intent.task.slots if intent and intent.task else {}

    def _visited(
        self, site: _Site, kind: ReferenceKind, written: str, target: str | None, scope: str = ""
    ) -> str:
        return self._visit(Reference(kind, written, target, scope, site.role, site.address, site.text))


def _is_plain(value: object) -> bool:
    """Whether it is text that no template fills in."""
    return isinstance(value, str) and "{{" not in value and "{%" not in value


def _slot_for(key: str, slots: Mapping[str, Slot], awaited: str | None) -> str | None:
    """A payload may name a slot by its type or `known_as`. If several fit, it means the one asked for."""
    if key in slots:
        return key
    named = [name for name, slot in slots.items() if key in (slot.known_as, slot.type)]
    return named[0] if len(named) == 1 else awaited if awaited in named else None


def _updated(part: _Part, **fields: object) -> _Part:
    """Return the part itself if nothing differs. An import merges only the fields that were set on it."""
    changed = {name: value for name, value in fields.items() if value != part.value_at(name)}
    return part.model_copy(update=changed) if changed else part
