"""What a slot's name, question, read-back and labelled examples say about it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from parlance.bot.definition import Slot
from parlance.interpreter.slots.network import FeatureNetwork, FeatureRows, shares
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.nlu.entities.roles import Role, named_role
from parlance.text.languages import Language
from parlance.text.utterance import VALUE_TYPES

TEXT_KINDS = ("person", "city", "venue", "address", "title", "option", "note", "code")
NUMBER_KINDS = ("code", "people", "duration", "count")
KINDS = tuple(dict.fromkeys(TEXT_KINDS + NUMBER_KINDS))
ROLES: tuple[Role, ...] = ("source", "target")
LIKELY_NOTE = 0.3  # Cutting a complaint short loses more than keeping the words around a name.
STEM = 5  # Letters.

_WORDS = re.compile(r"[^\W\d_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_TEMPLATE_TAG = re.compile(r"\{[{%].*?[}%]\}")


@dataclass(frozen=True, eq=False)
class SlotProfile:
    form: str  # A value type, or "text", "choices" (text from the back end), "list" or "pattern".
    kind: str  # One of KINDS, or the value type.
    role: Role | None  # For a date or a time, "source" is a start and "target" an end.
    is_labelled: bool  # Whether the tagger had examples of it.
    name_stems: tuple[str, ...]  # Of its name and its list's.
    question_stems: tuple[str, ...]  # Without those that another slot's name or question has.
    kind_stems: tuple[str, ...]  # Of the language's nouns for its kind.
    before: frozenset[str]  # The words just before its value, in the examples and the read-back.
    after: frozenset[str]
    values: frozenset[str]  # In the examples.

    def is_named_by(self, word: str) -> bool:
        return word.startswith(self._stems)

    @cached_property
    def _stems(self) -> tuple[str, ...]:
        return (*self.name_stems, *self.kind_stems, *self.question_stems)


@dataclass(frozen=True, eq=False)
class Profiler:
    kinds: FeatureNetwork
    roles: FeatureNetwork

    def profiles(self, bot: BotVocabulary, task: str) -> dict[str, SlotProfile]:
        return {name: self._profile(bot, task, name) for name in bot.tasks[task].slots}

    def _profile(self, bot: BotVocabulary, task: str, name: str) -> SlotProfile:
        language, slots = bot.language, bot.tasks[task].slots
        slot, usage = slots[name], bot.usage(task, name)
        form = form_of(bot, slot)
        rows = describe(name, slot, form, language)
        kind = self._kind(rows, form, is_labelled=bool(usage.values))
        role = bot.roles.get((task, name)) or named_role(name) or self._role(rows, kind)
        named = _content(_words_of(name, slot.type if form == "list" else ""), language)
        others = (_words_of(n, other.ask or "") for n, other in slots.items() if n != name)
        shared = _stems((word for words in others for word in words), language)
        asked = _content(_words_of(*slot.response.wordings), language)
        asked = [word for word in asked if not language.plain(word).startswith(shared)]
        nouns = bot.terms.nouns.get(kind, ())
        return SlotProfile(
            form,
            kind,
            role,
            bool(usage.values),
            _stems(named, language),
            _stems(asked, language),
            tuple(noun[:STEM] for noun in nouns),
            usage.before,
            usage.after,
            usage.values,
        )

    def _kind(self, rows: FeatureRows, form: str, *, is_labelled: bool) -> str:
        if form != "number" and form not in ("text", "choices", "list"):
            return "code" if form == "pattern" else form
        odds = dict(zip(KINDS, shares(self.kinds.logits(rows)[0]), strict=True))
        if form == "text" and odds["note"] >= (0.5 if is_labelled else LIKELY_NOTE):
            return "note"
        allowed = NUMBER_KINDS if form == "number" else TEXT_KINDS
        return max((kind for kind in allowed if kind != "note"), key=odds.__getitem__)

    def _role(self, rows: FeatureRows, kind: str) -> Role | None:
        odds = shares(self.roles.logits(rows)[0])
        has_none = kind in (*NUMBER_KINDS, "money", "note") or odds.max() < 0.5
        return None if has_none else ROLES[int(odds.argmax())]


def form_of(bot: BotVocabulary, slot: Slot) -> str:
    if slot.type in VALUE_TYPES:
        return slot.type
    if slot.type == "text":
        return "choices" if slot.choices else "text"
    return "list" if slot.type in bot.lists else "pattern"


def describe(name: str, slot: Slot, form: str, language: Language) -> FeatureRows:
    """Return the one row from which a slot's kind and role are predicted."""
    named = [language.plain(word) for word in _words_of(name)] or [""]
    asked = [language.plain(word) for word in _words_of(slot.ask or "")]
    features = [
        f"form={'text' if form in ('choices', 'list') else form}",
        f"head={named[-1]}",
        f"opens={' '.join(asked[:2])}",
        f"ends={' '.join(asked[-1:])}",
        *(f"name={word[:STEM]}" for word in named),
        *(f"ask={word[:STEM]}" for word in asked),
        *(f"ask-end={word[-3:]}" for word in asked),
    ]
    return [features]


def _words_of(*texts: str) -> list[str]:
    return _WORDS.findall(_HUMP.sub(" ", _TEMPLATE_TAG.sub(" ", " ".join(texts))))


def _content(words: Iterable[str], language: Language) -> list[str]:
    return [word for word in words if len(word) > 2 and language.plain(word) not in language.closed_classes]


def _stems(words: Iterable[str], language: Language) -> tuple[str, ...]:
    """A word of a message matches if it starts with one of these."""
    forms = {language.plain(form)[:STEM] for word in words for form in (word, language.stem(word))}
    return tuple(sorted(form for form in forms if len(form) > 2))
