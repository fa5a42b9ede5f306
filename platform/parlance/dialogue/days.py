"""Reads "the 15th", or "15", as a day of the month where the open task expects a date."""

from dataclasses import replace

from parlance.dialogue.mentions import other_words
from parlance.dialogue.turn import Turn
from parlance.text.parse import Parse
from parlance.text.utterance import Value


def with_days(turn: Turn, parse: Parse, awaited: str | None = None) -> Parse:
    """The grammar cannot do this alone, as the same words pick from a list or give an amount."""
    dated = [name for name, slot in turn.definition.slots.items() if slot.type in ("date", "period")]
    if not (dated and parse.values):
        return parse
    script, utterance = turn.script, parse.utterance
    tags = [tag for tag in parse.entities_for(turn.task.name) if tag.entity in dated]
    is_bare = len(parse.values) == 1 and not other_words(script, utterance, parse.values)

    def read(value: Value) -> Value:
        is_answer = awaited in dated and (is_bare or (value.type == "ordinal" and value.text[0].isdigit()))
        is_day = is_answer or any(tag.start < value.end and value.start < tag.end for tag in tags)
        return (script.normalizer.as_date(value, turn.message.now) if is_day else None) or value

    return replace(parse, utterance=replace(utterance, values=tuple(map(read, parse.values))))
