"""Masks slot values and the bot's own lines, by what a version's definition says of them.

There are two strengths. Full masking gives the text that is stored in clear. Masking `secrets_only` hides
just credentials and card numbers, and gives the text that is stored encrypted.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from itertools import product
from weakref import WeakKeyDictionary

from parlance.bot.definition import Sensitivity, Slot
from parlance.bot.steps import walk
from parlance.connectors.attached_files import is_file_value
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.text.masking import SensitiveSpan, find_sensitive, names_secret
from parlance.text.redaction import MASK, covered, has_card
from parlance.text.utterance import Json

_NEVER_SECRET_TYPES = ("money", "percent", "date", "time", "period", "datetime", "boolean", "file")
_PERSONAL_TYPES = ("iban", "tckn", "phone", "email")
_MOST_REMEMBERED = 4096
_STRICTEST_LAST = ("none", None, "personal", "secret")


class BotMasker:
    def __init__(self, compiled: CompiledBot, *, secrets_only: bool) -> None:
        self._corpus, self._lists, self._secrets_only = (
            compiled.definition,
            {name for name, entity in compiled.entities.items() if entity.values},
            secrets_only,
        )
        # A secret may be written in any of the bot's languages. The shipped ones are always looked for.
        self._whole = (compiled.whole or compiled).definition
        settings = self._whole.settings
        own = (settings.conventions_of(tag).pack for tag in settings.languages)
        self._packs = tuple(dict.fromkeys(filter(None, own))) or (None,)
        slots = [(name, slot) for task in compiled.tasks.values() for name, slot in task.slots.items()]
        # Events name a slot without its task, so of two slots with one name the stricter counts.
        slots.sort(key=lambda named: _STRICTEST_LAST.index(self._sensitivity(*named)))
        self._questions = {name: f"{name.replace('_', ' ')} {slot.ask or ''}" for name, slot in slots}
        self._harmless: set[tuple[str, ...]] = set()
        hidden = ("secret",) if secrets_only else ("secret", "personal")
        self.hidden_slots = {  # Masked whole, whatever they hold. The values are their types.
            name: slot.type for name, slot in slots if self._sensitivity(name, slot) in hidden
        }
        self.readable_slots = {  # Not masked, whatever their values look like.
            name
            for name, slot in dict(slots).items()
            if name not in self.hidden_slots
            if slot.sensitivity or (secrets_only and slot.type in _PERSONAL_TYPES)
        }

    def text(
        self, text: str, earlier: Sequence[str] = (), *, expected: bool = True, readable: Collection[str] = ()
    ) -> str:
        """Mask what a customer wrote. `readable` holds the values of `readable_slots` that it may contain."""
        spans = self._spans(text, earlier, expected=expected)
        return covered(text, [(s.start, s.end) for s in spans if not _is_one_of(text, s, readable)])

    def said(self, text: str) -> str:
        """Mask what a task or an agent says. It must arrive as said, so only a card number is a secret."""
        if text in self._written:
            return text
        parts = ((span, text[span.start : span.end]) for span in self._spans(text))
        if self._secrets_only:
            return covered(text, [(span.start, span.end) for span, part in parts if has_card(part)])
        return covered(
            text, [(span.start, span.end) for span, part in parts if part not in self._own_details]
        )

    def slots(self, values: Mapping[str, Json]) -> dict[str, Json]:
        return {name: self.slot(name, value) for name, value in values.items()}

    def slot(self, name: str, value: Json) -> Json:
        if name in self.hidden_slots:
            return covered(value, [(0, len(value))]) if isinstance(value, str) else MASK * 4
        if is_file_value(value):
            return {**value, "name": self.text(str(value["name"]))}
        if isinstance(value, dict):
            is_money = value.keys() == {"amount", "currency"}
            return value if is_money else {key: self.slot(name, part) for key, part in value.items()}
        if isinstance(value, list | tuple):
            return [self.slot(name, item) for item in value]
        if not isinstance(value, str):
            return value
        readable = [value] if name in self.readable_slots else []
        return self.text(value, [self._questions.get(name, "")], readable=readable)

    def _spans(self, text: str, earlier: Sequence[str] = (), *, expected: bool = True) -> list[SensitiveSpan]:
        """A task repeats its values in every turn, so texts that hold nothing to mask are remembered."""
        key = (text, *earlier[-1:])
        if expected and key in self._harmless:
            return []
        found = find_sensitive(text, earlier, expected=expected, packs=self._packs)
        if expected and not found:
            if len(self._harmless) >= _MOST_REMEMBERED:
                self._harmless.clear()
            self._harmless.add(key)
        return [span for span in found if span.is_secret or not self._secrets_only]

    def _sensitivity(self, name: str, slot: Slot) -> Sensitivity | None:
        """A slot that does not say is a secret if it asks for one, such as a PIN."""
        if slot.sensitivity or slot.choices or slot.type in (*self._lists, *_NEVER_SECRET_TYPES):
            return slot.sensitivity
        wordings = (name, slot.ask or "", *self._translated_questions.get(name, ()))
        asks_for_secret = any(names_secret(text, pack) for text in wordings for pack in self._packs)
        return "secret" if asks_for_secret and slot.type not in _PERSONAL_TYPES else None

    @cached_property
    def _translated_questions(self) -> dict[str, set[str]]:
        """By slot. One that asks for a secret in one language is a secret in all."""
        settings, questions = self._whole.settings, defaultdict(set)
        for task in (
            each.task for each in self._whole.intents.values() if each.task and settings.further_languages
        ):
            for (name, slot), code in product(task.slots.items(), settings.codes):
                questions[name].add(slot.translated(code, None).ask or "")
        return questions

    @cached_property
    def _written(self) -> frozenset[str]:
        """Every text that the operator wrote in the bot."""
        definition = self._corpus
        tasks = [intent.task for intent in definition.intents.values() if intent.task]
        slots = [slot for task in tasks for slot in task.slots.values()]
        steps = [step for task in tasks for _, step in walk(task.steps)]
        responses = [owner.response for owner in (*definition.intents.values(), *tasks, *slots)]
        responses += (case.reply for intent in definition.intents.values() for case in intent.cases)
        responses += (step.say for step in steps if step.say)
        written = [definition.settings.greeting, definition.settings.fallback]
        written += (text for response in responses for text in response.templates)
        written += (*(task.confirm for task in tasks), *(step.confirm for step in steps))
        written += (slot.why for slot in slots)
        return frozenset(filter(None, written))

    @cached_property
    def _own_details(self) -> set[str]:
        """The operator's own phone numbers, email addresses and IBANs."""
        return {
            text[span.start : span.end]
            for text in self._written
            for span in find_sensitive(text, packs=self._packs)
        }


_maskers: WeakKeyDictionary[CompiledBot, dict[bool, BotMasker]] = WeakKeyDictionary()


def masks_of(compiled: CompiledBot, *, secrets_only: bool = False) -> BotMasker:
    known = _maskers.setdefault(compiled, {})
    if secrets_only not in known:
        known[secrets_only] = BotMasker(compiled, secrets_only=secrets_only)
    return known[secrets_only]


def _is_one_of(text: str, span: SensitiveSpan, values: Collection[str]) -> bool:
    """Whether a span is one of the values, however it is spaced. A card number never counts as one."""
    part = text[span.start : span.end]
    return bool(values) and not has_card(part) and _compact(part) in map(_compact, values)


def _compact(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
