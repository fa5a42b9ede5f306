"""A compiled bot, with what its lists and examples show about how customers speak of its slots."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property

from parlance.bot.definition import BotDefinition, Slot
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.interpreter.slots.cues import SlotCues, learn_cues
from parlance.interpreter.slots.phrases import Phrases, Role
from parlance.text.lists import word_list_of
from parlance.text.patterns import Pattern

CUE_ODDS = 3  # A word points to an intent whose examples use it this many times more often.
MOST_EXAMPLES = 300  # Of each intent; enough to tell its usual words.


class BotVocabulary(CompiledBot):
    def __init__(self, definition: BotDefinition) -> None:
        super().__init__(definition)
        entities = self.entities
        self.phrases = Phrases(self.language.wording.lexicon, self.language.plain)
        self.lists = {
            n: word_list_of(e.values, self.language, e.fuzzy) for n, e in entities.items() if e.values
        }
        self.patterns = {name: Pattern(e.pattern) for name, e in entities.items() if e.pattern}
        self.roles = self._learn_roles()
        self._cues: dict[tuple[str, str], SlotCues] = {}

    def topics(self, name: str, slot: Slot) -> set[str]:
        """Return the words by which a customer may refer to a slot."""
        parts = {part for part in f"{name}_{slot.type}".lower().split("_") if len(part) > 2} - {
            "text",
            "from",
        }
        return parts | self.phrases.topics(parts)

    def points_to(self, words: Iterable[str], intent: str, rather_than: str | None) -> bool:
        """Say whether any word is usual for the intent and not for the other."""
        usual, other = self.word_shares.get(intent, {}), self.word_shares.get(rather_than, {})
        return any(usual.get(word, 0) > max(CUE_ODDS * other.get(word, 0), 0.04) for word in words)

    def cues(self, intent: str, slot: str) -> SlotCues:
        if (intent, slot) not in self._cues:
            self._cues[intent, slot] = learn_cues(
                self.definition, intent, slot, self.phrases, self.language.stem
            )
        return self._cues[intent, slot]

    def uses(self, intent: str, word: str) -> bool:
        return word in self.word_shares.get(intent, {})

    @cached_property
    def person_intents(self) -> set[str]:
        """The intents that hand off just because a person is asked for, as their examples show."""
        handing_off = {name for name, intent in self.definition.intents.items() if intent.hand_off}
        examples = (example for example in self.definition.examples if example.intent in handing_off)
        return {e.intent for e in examples if e.intent and self.phrases.act(e.text) == "person"}

    @cached_property
    def word_shares(self) -> dict[str | None, dict[str, float]]:
        names = {name for task in self.tasks.values() for name, s in task.slots.items() if s.type == "text"}
        texts: dict[str | None, list[str]] = defaultdict(list)
        for example in self.definition.examples:
            text = example.text
            for span in (span for span in example.entities if span.entity in names):  # These say nothing.
                text = text[: span.start] + " " * (span.end - span.start) + text[span.end :]
            texts[example.intent].append(text)
        shares: dict[str | None, dict[str, float]] = {}
        for intent in self.definition.intents:
            sample = texts[intent][:MOST_EXAMPLES]
            counts = Counter(word for text in sample for word in set(self.phrases.words(text)))
            shares[intent] = {word: count / len(sample) for word, count in counts.items()}
        return shares

    def _learn_roles(self) -> dict[tuple[str, str], Role | None]:
        """Find, for each task's labelled slots, whether examples mark it as a source or a target."""
        seen: dict[tuple[str, str], list[Role | None]] = defaultdict(list)
        for example in self.definition.examples:
            if example.intent in self.tasks:
                for span in example.entities:
                    role = self.phrases.role(example.text, span.start, span.end)
                    seen[example.intent, span.entity].append(role)
        return {slot: _usual_role(roles) for slot, roles in seen.items()}


def _usual_role(roles: list[Role | None]) -> Role | None:
    sources, targets = roles.count("source"), roles.count("target")
    if max(sources, targets) < max(len(roles) / 4, 4 * min(sources, targets)):
        return None
    return "source" if sources > targets else "target"
