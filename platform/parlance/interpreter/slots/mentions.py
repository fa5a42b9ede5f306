"""The spans of a message that the value grammar, a list, a pattern or the back end's choices know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from parlance.bot.definition import Slot
from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.message import MARKS
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.nlu.entities.span_resolution import closed_period, value_readings
from parlance.text.languages import Language
from parlance.text.lists import WordList
from parlance.text.utterance import VALUE_TYPES, Json, Utterance, Value

# The phrase was not read to its end, or it gives only one end of a period.
Gap = Literal["unread", "open_ended"]


@dataclass(frozen=True, slots=True)
class Mention:
    """One span, as one slot would read it."""

    slot: str
    start: int
    end: int
    readings: tuple[Choice, ...]  # Several if ambiguous; none if it is not among the customer's choices.
    # What proposed it: a value type, or "list", "typo", "choice", "part" (of a choice's name), "pattern",
    # "incomplete", "name", "noun", "pronoun", "count", "day", "hour" or "currency".
    source: str
    gap: Gap | None = None  # Why a phrase that is about the slot has no readings.

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


def known_mentions(bot: BotVocabulary, task: OpenTask, utterance: Utterance) -> list[Mention]:
    return [
        mention
        for name, slot in bot.tasks[task.name].slots.items()
        for find in (_known, _incomplete)
        for mention in find(bot, task, name, slot, utterance)
    ]


def other_words(bot: BotVocabulary, utterance: Utterance, spans: Sequence[Mention | Value]) -> list[str]:
    """Return the words that say something besides the spans: none, in a bare answer."""
    covered = {at for span in spans for at in range(span.start, span.end)}
    words = [
        word
        for token in utterance.tokens
        if token.kind not in MARKS and covered.isdisjoint(range(token.start, token.end))
        for word in bot.phrases.words(token.text)
    ]
    return [word for word in words if not bot.is_filler(word)]


def readings_of(bot: BotVocabulary, task: OpenTask, name: str, value: Value) -> tuple[Choice, ...]:
    """Return what a slot makes of a value from the grammar, which may be nothing."""
    meanings = value_readings(value, bot.tasks[task.name].slots[name], bot.locale.currency)
    return tuple(choice for meaning in meanings for choice in bot.listed(task, name, meaning))


def _incomplete(
    bot: BotVocabulary, task: OpenTask, name: str, slot: Slot, utterance: Utterance
) -> Iterator[Mention]:
    """Find the phrases of the slot's type from which the grammar alone gets no value."""
    days = ("date", "period")
    for phrase in utterance.unread:
        if phrase.type == "number" or not (phrase.type == slot.type or {phrase.type, slot.type} <= {*days}):
            continue
        if phrase.open_ended is None:
            yield Mention(name, phrase.start, phrase.end, (), "incomplete", "unread")
        elif slot.type == "date":
            yield Mention(
                name, phrase.start, phrase.end, (), "incomplete"
            )  # A range, where one day is needed.
        elif name not in task.choices and (closed := closed_period(phrase.open_ended, slot)):
            yield Mention(name, phrase.start, phrase.end, (bot.choice("period", closed[0]),), "period")
        else:
            yield Mention(name, phrase.start, phrase.end, (), "incomplete", "open_ended")
    takes_periods = any(other.type == "period" for other in bot.tasks[task.name].slots.values())
    for value in utterance.values:
        if slot.type == "period" and value.open_ended and not closed_period(value.open_ended, slot):
            yield Mention(name, value.start, value.end, (), "incomplete", "open_ended")
        elif slot.type == "date" and value.type == "period" and not takes_periods:
            # Neither end of a range is picked, and no default stands in for it.
            yield Mention(name, value.start, value.end, (), "incomplete")


def _known(
    bot: BotVocabulary, task: OpenTask, name: str, slot: Slot, utterance: Utterance
) -> Iterator[Mention]:
    chosen = list(_chosen(bot, task, name, utterance)) if name in task.choices else []
    yield from chosen
    spans: list[tuple[int, int, Sequence[Json], str]] = []
    if slot.type in VALUE_TYPES:
        spans += [
            (v.start, v.end, value_readings(v, slot, bot.locale.currency), v.type) for v in utterance.values
        ]
    if slot.type in bot.lists:
        matches = bot.lists[slot.type].find(utterance)
        spans += [(m.start, m.end, m.values, "list" if m.exact else "typo") for m in matches]
    if slot.type in bot.patterns:
        found = bot.patterns[slot.type].find(utterance.typed)
        spans += [(start, end, [utterance.typed[start:end]], "pattern") for start, end in found]
    for start, end, meanings, source in spans:
        readings = tuple(choice for meaning in meanings for choice in bot.listed(task, name, meaning))
        mention = Mention(name, start, end, readings, source)
        if meanings and not any(map(mention.overlaps, chosen)):
            yield mention


def _chosen(bot: BotVocabulary, task: OpenTask, name: str, utterance: Utterance) -> Iterator[Mention]:
    choices = task.choices[name]
    names = tuple((choice.label, *choice.synonyms) for choice in choices)
    whole, parts = _word_lists(names, bot.language)
    matches = parts.find(utterance)
    whole_names = {(match.start, match.end) for match in whole.find(utterance)} if matches else ()
    for match in matches:
        readings = tuple(choices[int(key.removeprefix("\0"))] for key in match.values)
        if (match.start, match.end) in whole_names:
            yield Mention(name, match.start, match.end, readings, "choice")
        elif not all(map(bot.is_filler, bot.phrases.words(utterance.typed[match.start : match.end]))):
            yield Mention(name, match.start, match.end, readings, "part")


@lru_cache(maxsize=256)
def _word_lists(names: tuple[tuple[str, ...], ...], language: Language) -> tuple[WordList, WordList]:
    """Index choices by their whole names, and also by single words: "Jordan" names both Jordans."""
    # A key that nobody types, so that ids are not taken for names. A near miss is another person.
    whole = {f"\0{n}": phrases for n, phrases in enumerate(names)}
    parts = {
        key: (*phrases, *(w for w in phrases[0].split() if len(w) > 2)) for key, phrases in whole.items()
    }
    return WordList(whole, language, fuzzy=False), WordList(parts, language, fuzzy=False)
