"""Reads "the 15th" as a day, and "3 May to 9 May" as a period, where the open task expects one."""

from dataclasses import replace
from datetime import datetime

from parlance.dialogue.state import OpenTask
from parlance.interpreter.slots.mentions import other_words
from parlance.interpreter.slots.vocabulary import BotVocabulary
from parlance.text.parse import Parse
from parlance.text.utterance import Value


def with_days(
    bot: BotVocabulary, task: OpenTask, parse: Parse, now: datetime, awaited: str | None = None
) -> Parse:
    """The grammar cannot do this alone, as the same words pick from a list or give an amount."""
    slots = bot.tasks[task.name].slots
    dated = [name for name, slot in slots.items() if slot.type in ("date", "period")]
    if not (dated and parse.values):
        return parse
    utterance = parse.utterance
    tags = [tag for tag in parse.entities_for(task.name) if tag.entity in dated]
    is_bare = len(parse.values) == 1 and not other_words(bot, utterance, parse.values)

    def read(value: Value) -> Value:
        is_answer = awaited in dated and (is_bare or (value.type == "ordinal" and value.text[0].isdigit()))
        is_day = is_answer or any(tag.start < value.end and value.start < tag.end for tag in tags)
        return (bot.normalizer.as_date(value, now) if is_day else None) or value

    values = list(map(read, parse.values))
    if all(slots[name].type == "period" for name in dated):
        values = _with_ranges(bot, parse.text, values, slots[dated[0]].tense)
    return replace(parse, utterance=replace(utterance, values=tuple(values)))


def _with_ranges(bot: BotVocabulary, text: str, values: list[Value], tense: str | None) -> list[Value]:
    """To a task with date slots the same words are two days, or a correction: "change 3 May to 9 May"."""
    joined = values[:1]
    for last in values[1:]:
        first = joined[-1]
        are_days = first.type == last.type == "date" and not (first.alternatives or last.alternatives)
        if are_days and bot.phrases.joins_range(text[first.end : last.start]):
            start, end = ((v.past if tense == "past" else v.future) or v.value for v in (first, last))
            if start <= end:
                span = first.start, last.end, text[first.start : last.end]
                joined[-1] = Value("period", *span, {"start": start, "end": end})
                continue
        joined.append(last)
    return joined
