"""What a task's examples and lists show about how customers speak of a slot whose type is a list."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from parlance.bot.definition import BotDefinition, Example
from parlance.interpreter.slots.phrases import Phrases

LONGEST_LIST = 50  # The words of a longer list, such as shops or towns, say little about the slot.
MOST_EXAMPLES = 300
EDGE = ""  # Stands for the start or the end of a message.


@dataclass(frozen=True, slots=True)
class SlotCues:
    stems: frozenset[str]  # Of the words that are used for this slot and for nothing else in the task.
    contexts: frozenset[tuple[str, str]]  # What stands just before and just after it in examples.
    is_frequency: bool  # Whether its values say how often, like "weekly".


def learn_cues(
    definition: BotDefinition, intent: str, name: str, phrases: Phrases, stem: Callable[[str], str]
) -> SlotCues:
    task = definition.intents[intent].task
    assert task is not None
    values = definition.entities[task.slots[name].type].values
    names = [text for value, synonyms in values.items() for text in (value.replace("_", " "), *synonyms)]
    own = {name.replace("_", " "), *(names if len(values) <= LONGEST_LIST else ())}
    elsewhere: set[str] = set(phrases.fillers)
    contexts = set()
    examples: list[Example] = [example for example in definition.examples if example.intent == intent]
    for example in examples[:MOST_EXAMPLES]:
        spans = [(span.start, span.end, span.entity) for span in example.entities]
        words = labelled_words(example.text, spans, phrases)
        elsewhere.update(words)
        contexts |= {(words[at - 1], words[at + 1]) for at, word in enumerate(words) if word == f"<{name}>"}
    stems = {stem(word) for text in own for word in phrases.words(text) if len(word) > 2}
    is_frequency = any(phrases.has("recurrence", text) for text in own)
    return SlotCues(frozenset(stems - set(map(stem, elsewhere))), frozenset(contexts), is_frequency)


def labelled_words(text: str, spans: Iterable[tuple[int, int, str]], phrases: Phrases) -> Sequence[str]:
    """Return the words between two edges, with each span as its slot's name: "a <size> <drink>"."""
    words, at = [EDGE], 0
    for start, end, slot in sorted(spans):
        words += [*phrases.words(text[at:start]), f"<{slot}>"]
        at = end
    return [word for word in (*words, *phrases.words(text[at:]), EDGE) if word != "?"]
