"""Which of a list's values some words stand for."""

from datetime import UTC, datetime
from functools import cached_property
from unicodedata import normalize

from parlance.bot.definition import BotDefinition, Slot
from parlance.bot.text_keys import searchable
from parlance.text.lists import WordList
from parlance.text.normalizer import Normalizer


def value_key(value: str) -> str:
    """Equal for spellings that differ only in case or spacing. Diacritics count, as does the dot of `i`."""
    return " ".join(normalize("NFC", value).replace("İ", "i").casefold().split())


class ListValues:
    """Reads an editor's words, such as a default, with the matcher that reads a customer's."""

    def __init__(self, definition: BotDefinition) -> None:
        self._definition = definition
        self._lists: dict[str, WordList] = {}  # Built on first use, since a long one takes a second.

    def named_by(self, entity: str, words: str, *, whole: bool = False) -> str | None:
        """Return None unless the words name exactly one value; with `whole`, all of them together."""
        if entity not in self._lists:
            kind = self._definition.entities[entity]
            self._lists[entity] = WordList(kind.values, self._normalizer.language, kind.fuzzy)
        matches = self._lists[entity].find(self._normalizer.normalize(words, datetime.now(UTC)))
        if whole:
            matches = [match for match in matches if match.exact and words[match.start : match.end] == words]
        values = {value for match in matches for value in match.values}
        return min(values) if len(values) == 1 else None

    @cached_property
    def _normalizer(self) -> Normalizer:
        return Normalizer(self._definition.settings.conventions)


class Synonyms:
    """A text slot takes anything, but turns a synonym from its list into that list's value."""

    def __init__(self, definition: BotDefinition) -> None:
        tasks = (intent.task for intent in definition.intents.values() if intent.task)
        used = {list_of(name, slot) for task in tasks for name, slot in task.slots.items()}
        self._values: dict[tuple[str | None, str], set[str]] = {}
        for name, entity in definition.entities.items():
            for value, synonyms in entity.values.items() if name in used else ():
                for phrase in (value, *synonyms):
                    self._values.setdefault((name, searchable(phrase)), set()).add(value)

    def knows(self, name: str, slot: Slot, text: str) -> bool:
        return bool(self._values) and (list_of(name, slot), searchable(text)) in self._values

    def value(self, name: str, slot: Slot, text: str) -> str:
        """Only the whole text counts, and only if it names one value."""
        found = self._values.get((list_of(name, slot), searchable(text)), ()) if self._values else ()
        return min(found) if len(found) == 1 else text


def list_of(name: str, slot: Slot) -> str | None:
    """A text slot's list is the one with the slot's own name, or its `known_as`, if the bot has one."""
    return (slot.known_as or name).partition("/")[0] if slot.type == "text" and not slot.choices else None
