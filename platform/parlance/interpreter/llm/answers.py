"""Checks an LLM's answer and turns it into commands. A server may ignore the schema that it is sent."""

import re
from collections.abc import Mapping

from parlance.bot.payloads import Payload
from parlance.dialogue.commands import (
    Answer,
    Cancel,
    CannotProvide,
    ClearSlot,
    Command,
    Decline,
    Deny,
    Explain,
    OfferPerson,
    Repeat,
    SetSlot,
    Skip,
    StartTask,
    Wait,
)
from parlance.dialogue.state import OpenTask, State
from parlance.interpreter.llm.prompt import MOST_COMMANDS, CommandForms
from parlance.interpreter.message import CustomerMessage
from parlance.interpreter.payloads import value_commands
from parlance.text.redaction import MASK
from parlance.text.utterance import Json, Utterance

_PLAIN: dict[str, Command] = {
    "Decline": Decline(),
    "Deny": Deny(),
    "Skip": Skip(),
    "CannotProvide": CannotProvide(),
    "Wait": Wait(),
    "Repeat": Repeat(),
    "Explain": Explain(),
    # These would lose the task, so the customer is asked first.
    "Cancel": Cancel(unsure=True),
    "HandOff": OfferPerson("unsure"),
}


class InvalidAnswerError(Exception):
    """The answer breaks its schema, contradicts itself, or has a value that the message does not give."""


def commands_in(
    answer: Json, message: CustomerMessage, state: State, masked_text: str, forms: CommandForms
) -> list[Command]:
    """An answer is one command, or several that each concern a different slot. Anything else is refused."""
    items = answer.get("commands") if isinstance(answer, dict) else None
    if not (isinstance(items, list) and len(items) <= MOST_COMMANDS):
        raise InvalidAnswerError
    if not all(_has_form(item, forms) for item in items):
        raise InvalidAnswerError
    distinct = list({tuple(sorted(item.items())): item for item in items}.values())
    if len(distinct) > 1 and len({item.get("slot") for item in distinct} - {None}) < len(distinct):
        raise InvalidAnswerError
    quoted: set[int] = set()
    commands: list[Command] = []
    for item in distinct:
        match item["command"]:
            case "StartTask":
                commands.append(StartTask(item["task"], message.text))
            case "Answer":
                commands.append(Answer(item["intent"]))
            case "ClearSlot":
                commands.append(ClearSlot(item["slot"]))
            case "SetSlot":
                start, end = _place_of(item["quote"], message.utterance, masked_text, quoted)
                quoted.update(range(start, end))
                commands.append(_read(message, state.tasks[-1], item["slot"], message.text[start:end]))
            case name:
                commands.append(_PLAIN[name])
    return commands


def _has_form(item: Json, forms: CommandForms) -> bool:
    if not (isinstance(item, Mapping) and all(isinstance(value, str) for value in item.values())):
        return False
    fields = forms.get(item.get("command", ""))
    if fields is None or item.keys() != {"command", *fields}:
        return False
    return all(names is None or item[field] in names for field, names in fields.items())


def _place_of(quote: str, utterance: Utterance, masked_text: str, taken: set[int]) -> tuple[int, int]:
    """Find a quote that splits no word and no value: "50" is not in "$500", nor "two" in "two hundred"."""
    quote = quote.strip()
    wholes = [(t.start, t.end) for t in utterance.tokens] + [(v.start, v.end) for v in utterance.values]
    for found in re.finditer(re.escape(quote), masked_text) if quote and MASK not in quote else ():
        start, end = found.span()
        splits = any(first < edge < last for first, last in wholes for edge in (start, end))
        # No part of a phrase such as "the Friday after payday" means what the whole does.
        is_unread = any(part.start < end and start < part.end for part in utterance.unread)
        if not (splits or is_unread) and taken.isdisjoint(range(start, end)):
            return start, end
    raise InvalidAnswerError


def _read(message: CustomerMessage, task: OpenTask, slot: str, words: str) -> SetSlot:
    """Read the words as if they were typed at the slot's own question."""
    [command] = value_commands(message, task, Payload(task.name, {slot: words}))
    if not isinstance(command, SetSlot):
        raise InvalidAnswerError
    return command
