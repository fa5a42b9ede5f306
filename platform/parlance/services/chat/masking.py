"""What one turn must not store, wherever in the turn it appears. What the operator wrote is left alone."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from parlance.dialogue.events import Event, Said, SlotFilled
from parlance.dialogue.script import Script
from parlance.dialogue.state import Choice, OpenTask, State
from parlance.dialogue.step import Step
from parlance.text.masking import hidden_parts, mask, may_answer, names_secret
from parlance.text.parse import Parse
from parlance.text.redaction import covered
from parlance.text.utterance import Json

_LINES_OF_CONTEXT = 4
_NEVER_SECRET = ("money", "percent", "date", "time", "period")
_SHORTEST_SECRET = 3
_QUOTED = re.compile("“(.+?)”")


class BotMasks:
    """What a version's own definition says about masking."""

    def __init__(self, script: Script) -> None:
        slots = [(name, slot) for task in script.tasks.values() for name, slot in task.slots.items()]
        self._questions = {name: f"{name.replace('_', ' ')} {slot.ask or ''}" for name, slot in slots}
        self.secret_slots = {
            name: slot.type
            for name, slot in slots
            if not (slot.choices or slot.type in script.lists or slot.type in _NEVER_SECRET)
            if names_secret(name) or names_secret(slot.ask or "")
        }
        self._corpus = script.corpus

    @cached_property
    def _written(self) -> frozenset[str]:
        corpus = self._corpus
        tasks = [intent.task for intent in corpus.intents.values() if intent.task]
        written = [corpus.settings.greeting, corpus.settings.fallback]
        written += (text for intent in corpus.intents.values() for text in (intent.reply, *intent.variants))
        written += (text for task in tasks for text in (task.confirm, task.reply, *task.variants))
        written += (
            text
            for task in tasks
            for slot in task.slots.values()
            for text in (slot.ask, slot.why, *slot.variants)
        )
        return frozenset(filter(None, written))

    @cached_property
    def _own(self) -> set[str]:
        """The bank's phone numbers, addresses and IBANs."""
        return {text[a:b] for text in self._written for a, b in hidden_parts(text, mask(text))}

    def said(self, text: str) -> str:
        """Mask what a task or an agent says, which may repeat what a customer typed."""
        if text in self._written or (masked := mask(text)) == text:
            return text
        return covered(text, ((a, b) for a, b in hidden_parts(text, masked) if text[a:b] not in self._own))

    def slots(self, values: Mapping[str, Json]) -> dict[str, Json]:
        return {name: self.slot(name, value) for name, value in values.items()}

    def slot(self, name: str, value: Json) -> Json:
        if isinstance(value, dict):
            return (
                value
                if value.keys() == {"amount", "currency"}
                else {k: self.slot(name, v) for k, v in value.items()}
            )
        if isinstance(value, list | tuple):
            return [self.slot(name, item) for item in value]
        if not isinstance(value, str):
            return value
        if name in self.secret_slots:
            return covered(value, [(0, len(value))])
        return mask(value, [self._questions.get(name, "")])


_masks: WeakKeyDictionary[Script, BotMasks] = WeakKeyDictionary()


def masks_of(script: Script) -> BotMasks:
    if script not in _masks:
        _masks[script] = BotMasks(script)
    return _masks[script]


class EarlierLines(Sequence[str]):
    """The stored lines before a text. They are read only if masking it comes to look at them."""

    def __init__(self, text: str, latest: Callable[[int], Sequence[Json]]) -> None:
        self._text, self._latest = text, latest
        self._read: list[str] | None = None

    def __getitem__(self, at: Any) -> Any:
        return self._lines()[at]

    def __len__(self) -> int:
        return len(self._lines())

    def _lines(self) -> list[str]:
        if self._read is None:
            lines = self._latest(_LINES_OF_CONTEXT) if may_answer(self._text) else ()
            self._read = [line["text"] for line in lines]
        return self._read


class Kept(NamedTuple):
    state: State
    is_sensitive: bool  # So it must be encrypted.


class TurnMasks:
    def __init__(
        self,
        script: Script,
        before: State,
        result: Step,
        typed: str,
        parse: Parse | None,
        earlier: Sequence[str],
    ) -> None:
        self._bot, self._before, self._result = masks_of(script), before, result
        self._replies: dict[str, str] = {}
        expected = self._is_expected(script, before, parse)
        self.text = mask(typed, earlier, expected=expected)
        if before.tasks and not expected:
            # A number that the task did not take, as one past its limit, is no answer to "How much?".
            self.text = mask(self.text, expected=False)
        choices = [(n, c) for task in (*before.tasks, *result.state.tasks) for n, c in _choices(task)]
        choices += (
            (e.slot, script.choice(self._bot.secret_slots.get(e.slot, "text"), e.value))
            for e in result.events
            if isinstance(e, SlotFilled) and isinstance(e.value, str)
        )
        values = {text for n, c in choices if self._hides(n, c) for text in (str(c.value), c.label)}
        if parse and _awaited(before) in self._bot.secret_slots:
            # "Four eight two one" and "hunter two" are the secret in whatever words they came.
            taken = [e for e in result.events if isinstance(e, SlotFilled) and e.slot == _awaited(before)]
            if taken or not (parse.intent or script.phrases.act(typed)):
                self.text = covered(typed, [(0, len(typed))])
        values |= {typed[a:b] for a, b in hidden_parts(typed, self.text)}
        self._hidden = sorted((v for v in values if len(v) >= _SHORTEST_SECRET), key=len, reverse=True)
        if parse:
            tagged = ((e.start, e.end) for e in parse.entities if e.entity in self._bot.secret_slots)
            self.text = self._without_hidden(covered(self.text, tagged))

    def answer(self, answer: Mapping[str, Json]) -> dict[str, Json]:
        task = answer["task"]
        return {
            **answer,
            "replies": [
                {**r, "text": self._reply(r["text"]), "buttons": list(map(self._reply, r["buttons"]))}
                if r["source"] == "task"
                else r
                for r in answer["replies"]
            ],
            "task": task and {**task, "slots": self._bot.slots(task["slots"])},
            "actions": [
                {**action, "slots": self._bot.slots(action["slots"])} for action in answer["actions"]
            ],
        }

    def event(self, event: Event) -> dict[str, Json]:
        fields: dict[str, Json] = {name: getattr(event, name) for name in event.__match_args__}
        if "slots" in fields:
            fields["slots"] = self._bot.slots(fields["slots"])
        if "value" in fields:
            fields["value"] = self._bot.slot(fields["slot"], fields["value"])
        if "problem" in fields:
            fields["problem"] = self._reply(fields["problem"])
        return {"event": type(event).__name__, **fields}

    def kept(self, *, was_sensitive: bool) -> Kept:
        """Drop the sensitive values that no open task needs."""
        state = self._result.state
        # The bank's choices may be many, and those that the last turn kept in clear have been looked at.
        cleared = (
            [] if was_sensitive else [each for task in self._before.tasks for each in task.choices.items()]
        )
        holds = partial(self._holds, cleared=cleared)
        recent = {
            kind: c
            for kind, c in state.recent.items()
            if not (self._reveals(c.label) or self._hides(kind, c))
        }
        previous = None if state.previous and holds(state.previous) else state.previous
        if len(recent) < len(state.recent) or previous is not state.previous:
            state = replace(state, recent=recent, previous=previous)
        texts = [request.text for request in state.waiting]
        texts += [state.question.about] if state.question and state.question.kind == "intent" else []
        # A text that is put off may hold a secret which only the turn that heard it could tell.
        if any(map(holds, state.tasks)) or any(was_sensitive or self._reveals(text) for text in texts):
            return Kept(state, True)
        masked = tuple(map(self._said, state.said))
        if self._hidden:
            return Kept(replace(state, said=masked), False)
        # The bank may have told them their IBAN, and be asked to repeat it.
        return Kept(state, masked != state.said)

    def _said(self, said: Said) -> Said:
        if said.source != "task":
            return said
        return Said(self._reply(said.text), said.source, tuple(map(self._reply, said.buttons)), said.payloads)

    def _is_expected(self, script: Script, before: State, parse: Parse | None) -> bool:
        if parse is None:
            return False
        filled = {event.slot for event in self._result.events if isinstance(event, SlotFilled)}
        if (filled | {_awaited(before)}) & self._bot.secret_slots.keys():
            return script.phrases.act(parse.text) is not None
        if filled or script.phrases.act(parse.text):
            return True
        if any(reading not in _readings(before) for reading in _readings(self._result.state)):
            return True
        words = script.phrases.words(parse.text) if parse.text.strip().isalpha() else ()
        return any(script.uses(parse.intent or "", word) for word in words)

    def _reply(self, text: str) -> str:
        if text not in self._replies:
            masked = self._bot.said(text)
            if self._hidden:
                # "I can't find “sam@”" quotes a part of what was masked, which by itself looks harmless.
                echoes = [q.span(1) for q in _QUOTED.finditer(text) if any(q[1] in s for s in self._hidden)]
                masked = self._without_hidden(covered(masked, echoes))
            self._replies[text] = masked
        return self._replies[text]

    def _without_hidden(self, text: str) -> str:
        for secret in self._hidden:
            alone = re.finditer(rf"(?<!\d){re.escape(secret)}(?!\d)", text) if secret in text else ()
            text = covered(text, [found.span() for found in alone])
        return text

    def _reveals(self, text: str) -> bool:
        return self._without_hidden(mask(text)) != text

    def _hides(self, slot: str, choice: Choice) -> bool:
        return bool(self._bot.slot(slot, choice.value) != choice.value)

    def _holds(self, task: OpenTask, cleared: Sequence[tuple[str, Sequence[Choice]]]) -> bool:
        new = (each for each in task.choices.items() if each not in cleared)
        offered = ((name, choice) for name, choices in new for choice in choices)
        return any(
            self._hides(name, c) or mask(c.label) != c.label for name, c in (*_choices(task), *offered)
        )


def _choices(task: OpenTask) -> Iterator[tuple[str, Choice]]:
    """The values that the customer gave."""
    yield from task.slots.items()
    yield from (task.checked or {}).items()
    yield from ((name, choice) for name, readings in task.doubts.items() for choice in readings)


def _readings(state: State) -> list[Choice]:
    """The values that tasks are unsure of, and ask about."""
    return [choice for task in state.tasks for readings in task.doubts.values() for choice in readings]


def _awaited(state: State) -> str:
    return state.tasks[-1].awaiting if state.tasks else ""
