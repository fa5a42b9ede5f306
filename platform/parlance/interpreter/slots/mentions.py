"""Every stretch of a message that could fill one of a task's slots."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from parlance.bot.definition import Slot
from parlance.dialogue.state import Choice, OpenTask
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.text.languages import Language
from parlance.text.lists import WordList
from parlance.text.parse import Entity, Parse
from parlance.text.utterance import VALUE_TYPES, Json, OpenEnded, Utterance, Value

_WORD_BEFORE = re.compile(r"\w ([^\W\d]+) $")
_LONGEST_WORD = 30

# The phrase was not read to its end, or it gives only one end of a period.
Gap = Literal["unread", "open_ended"]


@dataclass(frozen=True, slots=True)
class Mention:
    slot: str
    start: int
    end: int
    readings: tuple[Choice, ...]  # Several if ambiguous; none if it is not among the customer's choices.
    tagged: bool = False  # The tagger gave it this slot.
    weak: bool = False  # A bare number for an amount, or part of a name: often something else.
    known: bool = True  # Found by the grammar or in a list, not by the tagger alone.
    unsure: bool = False  # The words beside it may make it something else.
    gap: Gap | None = None  # Why a phrase that is about the slot has no readings.

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


def find_mentions(
    bot: BotVocabulary, task: OpenTask, parse: Parse, recent: Mapping[str, Choice]
) -> list[Mention]:
    entities = parse.entities_for(task.name)
    mentions = []
    for name, slot in bot.tasks[task.name].slots.items():
        tags = [entity for entity in entities if entity.entity == name]
        found = list(_known(bot, task, name, slot, parse.utterance))
        found += _incomplete(bot, task, name, slot, parse.utterance)
        if slot.type == "text" and tags:
            found = _with_tagged_text(bot, task, found, tags, parse.utterance)
        found += _references(bot, task, name, slot, parse.text, recent)
        marked = _positions(tags)
        mentions += [
            m if marked.isdisjoint(range(m.start, m.end)) else replace(m, tagged=True) for m in found
        ]
    return mentions


def memory_key(name: str, slot: Slot) -> str:
    """Slots with the same key can carry a value over from one task to another."""
    return name if slot.type == "text" else slot.type


def other_words(bot: BotVocabulary, utterance: Utterance, spans: Sequence[Mention | Value]) -> list[str]:
    """Return the words that say something besides the spans: none, in a bare answer."""
    covered = _positions(spans)
    words = [
        word
        for token in utterance.tokens
        if token.kind not in ("punctuation", "symbol", "suffix")
        if covered.isdisjoint(range(token.start, token.end))
        for word in bot.phrases.words(token.text)
    ]
    return [word for word in words if word not in bot.phrases.fillers]


def readings_of(bot: BotVocabulary, slot: Slot, value: Value) -> tuple[Choice, ...]:
    """Return what a slot makes of a value from the grammar, which may be nothing."""
    if slot.type == "period" and value.open_ended:
        return _closed(bot, slot, value.open_ended)
    if slot.type == "time" and value.time:
        return (bot.choice("time", value.time),)
    tensed = {"past": value.past, "future": value.future, None: None}[slot.tense]
    readings: list[Json] = [tensed or value.value, *value.alternatives]
    if (slot.type, value.type) == ("money", "number"):
        readings = [{"amount": amount, "currency": bot.locale.currency} for amount in readings]
    elif (slot.type, value.type) == ("period", "date"):
        readings = [{"start": day, "end": day} for day in readings]
    elif slot.type != value.type:
        return ()
    return tuple(bot.choice(slot.type, reading) for reading in readings)


def _closed(bot: BotVocabulary, slot: Slot, period: OpenEnded) -> tuple[Choice, ...]:
    """Only the slot's tense can say that the missing end of a period is today."""
    closed = {"past": period.past, "future": period.future, None: None}[slot.tense]
    return (bot.choice("period", closed),) if closed else ()


def _incomplete(
    bot: BotVocabulary, task: OpenTask, name: str, slot: Slot, utterance: Utterance
) -> Iterator[Mention]:
    """Find the phrases of the slot's type from which the grammar alone gets no value."""
    days = ("date", "period")
    for phrase in utterance.unread:
        if phrase.type == "number" or not (phrase.type == slot.type or {phrase.type, slot.type} <= {*days}):
            continue
        if phrase.open_ended is None:
            yield Mention(name, phrase.start, phrase.end, (), gap="unread")
        elif slot.type == "date":
            yield Mention(name, phrase.start, phrase.end, ())  # A range, where one day is needed.
        else:
            closed = _closed(bot, slot, phrase.open_ended) if name not in task.choices else ()
            yield Mention(name, phrase.start, phrase.end, closed, gap=None if closed else "open_ended")
    for value in utterance.values if slot.type == "period" else ():
        if value.open_ended and not _closed(bot, slot, value.open_ended):
            yield Mention(name, value.start, value.end, (), gap="open_ended")


def listed(bot: BotVocabulary, task: OpenTask, name: str, value: Json) -> tuple[Choice, ...]:
    """Return the choice that stands for a value: none if the bank's choices lack it."""
    if name in task.choices:
        return tuple(choice for choice in task.choices[name] if choice.value == value)
    return (bot.choice(bot.tasks[task.name].slots[name].type, value),)


def _known(
    bot: BotVocabulary, task: OpenTask, name: str, slot: Slot, utterance: Utterance
) -> Iterator[Mention]:
    found = []
    if name in task.choices:
        found = list(_chosen(bot, task, name, utterance))
        yield from found
    spans: list[tuple[int, int, Sequence[Json], bool]] = []
    if slot.type in VALUE_TYPES:
        amounts = {value.start for value in utterance.values if value.type == "money"}
        for value in utterance.values:
            values = [reading.value for reading in readings_of(bot, slot, value)]
            # The 40 of "40 to 50 dollars" is as much an amount as the 50.
            in_range = not amounts.isdisjoint(range(value.end, value.end + len(" and ") + 1))
            spans.append((value.start, value.end, values, value.type == "number" and not in_range))
    if slot.type == "date" and all(s.type != "period" for s in bot.tasks[task.name].slots.values()):
        # Neither end of a range is picked, and no default stands in for it.
        yield from (Mention(name, v.start, v.end, ()) for v in utterance.values if v.type == "period")
    if slot.type in bot.lists:
        spans += [(m.start, m.end, m.values, not m.exact) for m in bot.lists[slot.type].find(utterance)]
    if slot.type in bot.patterns:
        matches = bot.patterns[slot.type].find(utterance.typed)
        spans += [(start, end, [utterance.typed[start:end]], False) for start, end in matches]
    for start, end, meanings, weak in spans:
        readings = tuple(choice for meaning in meanings for choice in listed(bot, task, name, meaning))
        mention = Mention(name, start, end, readings, weak=weak)
        if meanings and not any(map(mention.overlaps, found)):
            yield mention


def _chosen(bot: BotVocabulary, task: OpenTask, name: str, utterance: Utterance) -> Iterator[Mention]:
    choices = task.choices[name]
    names = tuple((choice.label, *choice.synonyms) for choice in choices)
    whole, parts = _word_lists(names, bot.language, bot.phrases.fillers)
    matches = parts.find(utterance)
    whole_names = {(match.start, match.end) for match in whole.find(utterance)} if matches else ()
    for match in matches:
        readings = tuple(choices[int(key.removeprefix("\0"))] for key in match.values)
        weak = (match.start, match.end) not in whole_names
        yield Mention(name, match.start, match.end, readings, weak=weak)


@lru_cache(maxsize=256)
def _word_lists(
    names: tuple[tuple[str, ...], ...], language: Language, fillers: frozenset[str]
) -> tuple[WordList, WordList]:
    """Index choices by their whole names, and also by single words: "Jordan" names both Jordans."""
    # A key that nobody types, so that a bank's ids are not taken for names. A near miss is another person.
    whole = {f"\0{n}": phrases for n, phrases in enumerate(names)}
    parts = {
        key: (*phrases, *(w for w in phrases[0].split() if len(w) > 2 and language.plain(w) not in fillers))
        for key, phrases in whole.items()
    }
    return WordList(whole, language, fuzzy=False), WordList(parts, language, fuzzy=False)


def _with_tagged_text(
    bot: BotVocabulary, task: OpenTask, found: list[Mention], tags: list[Entity], utterance: Utterance
) -> list[Mention]:
    named = _positions(found)
    in_money = _positions(value for value in utterance.values if value.type == "money")
    new = []
    for tag in tags:
        span = range(tag.start, tag.end)
        rest = "".join(" " if at in named else utterance.typed[at] for at in span)
        words = [word for word in bot.phrases.words(rest) if not bot.language.is_suffix(word)]
        # "Sam Smith" is not the saved payee Sam.
        is_known = not named.isdisjoint(span) and bot.phrases.fillers.issuperset(words)
        if is_known or not in_money.isdisjoint(span):
            continue
        if tag.entity in task.choices:
            new.append(Mention(tag.entity, tag.start, tag.end, (), known=False))
        else:
            start = _start_of_name(bot, task, tag, utterance)
            name = utterance.typed[start : tag.end]
            new.append(Mention(tag.entity, start, tag.end, (Choice(name, name),), known=False))
    taken = _positions(new)
    return [*(m for m in found if taken.isdisjoint(range(m.start, m.end))), *new]


def _positions(spans: Iterable[Mention | Entity | Value]) -> set[int]:
    return {at for span in spans for at in range(span.start, span.end)}


def _start_of_name(bot: BotVocabulary, task: OpenTask, tag: Entity, utterance: Utterance) -> int:
    """In mid-sentence, a new capitalised word before a capitalised name is part of it: "to Mary Jane"."""
    before = _WORD_BEFORE.search(utterance.typed, max(tag.start - _LONGEST_WORD, 0), tag.start)
    if not (before and before[1].istitle() and tag.text[0].isupper()):
        return tag.start
    word = bot.phrases.plain(before[1])
    is_value = any(value.start <= before.start(1) < value.end for value in utterance.values)
    is_new = not (is_value or word in bot.phrases.fillers or bot.uses(task.name, word))
    return before.start(1) if is_new else tag.start


def _references(
    bot: BotVocabulary, task: OpenTask, name: str, slot: Slot, text: str, recent: Mapping[str, Choice]
) -> Iterator[Mention]:
    if remembered := recent.get(memory_key(name, slot)):
        # "Him" is the recipient, and not the recipient's account.
        is_person = slot.type == "text" or "payee" in bot.phrases.topics([name.split("_")[-1]])
        for start, end, topics in bot.phrases.references(text):
            if topics & bot.topics(name, slot) and (is_person or "payee" not in topics):
                yield Mention(name, start, end, listed(bot, task, name, remembered.value))
