"""What a button means: another message, or `/intent{"slot": "value"}`, which skips the classifier.

A payload's values are read as if typed at the slot's own question, so it can do nothing that words cannot.
"""

import re
from dataclasses import replace
from decimal import Decimal

from parlance.bot.definition import Slot
from parlance.bot.payloads import NO as NO
from parlance.bot.payloads import YES as YES
from parlance.bot.payloads import Payload
from parlance.bot.payloads import parse_payload as parse_payload
from parlance.dialogue import requests, tasks
from parlance.dialogue.message import without_models
from parlance.dialogue.state import Choice
from parlance.dialogue.turn import Turn
from parlance.interpreter.slots.extraction import SlotCandidate, SlotExtraction, extract_slots
from parlance.interpreter.slots.mentions import listed
from parlance.text.normalizer import MAX_LENGTH
from parlance.text.redaction import redact
from parlance.text.utterance import Json

MOST_DIGITS = 20


def read_payload(turn: Turn) -> Payload | None:
    """Return the message's payload. If it only stands for other words, those become the turn's message."""
    typed, intents = turn.message.text, turn.bot.definition.intents
    # A label means nothing on buttons that its sender has not seen.
    meant = typed if turn.message.overtaken else _meaning(turn, typed)
    payload = parse_payload(meant)
    if payload and payload.intent in (YES, NO) and not payload.values and not _is_request(turn, payload):
        meant, payload = turn.responses.yes if payload.intent == YES else turn.responses.no, None
    if payload and (payload.intent in intents or (payload.values and turn.state.tasks)):
        return payload
    if meant != typed:
        turn.message = replace(turn.message, text=meant)
    return None


def follow_payload(turn: Turn, payload: Payload) -> None:
    intent = turn.bot.definition.intents.get(payload.intent)
    if intent and intent.task:
        if tasks.start(turn, payload.intent):
            _fill(turn, payload)
    elif turn.state.tasks and (_for_slots(turn, payload) or not turn.bot.answers(payload.intent)):
        _fill(turn, payload)
    elif intent:  # Otherwise it answered a task that has just expired, and the customer has been told.
        requests.serve(turn, payload.intent, turn.message.parse)


def _meaning(turn: Turn, typed: str) -> str:
    """Only the latest buttons count, and a read-back's have no meanings, so no label stands in for a yes."""
    plain = turn.bot.phrases.plain
    offered = next((said.payloads for said in reversed(turn.state.said) if said.buttons), {})
    alike = (meaning for label, meaning in offered.items() if plain(label) == plain(typed).strip())
    return offered.get(typed) or next(alike, typed)


def _is_request(turn: Turn, payload: Payload) -> bool:
    """With nothing asked, /affirm may be one of the bot's own intents."""
    return not (turn.state.question or turn.state.tasks) and turn.bot.answers(payload.intent)


def _for_slots(turn: Turn, payload: Payload) -> dict[str, tuple[str, Json]]:
    """Return the key and value that the payload has for each slot of the open task."""
    slots, given = turn.task_definition.slots, {}
    for key, value in payload.values.items():
        named = [key] if key in slots else [n for n, s in slots.items() if key in (s.known_as, s.type)]
        name = named[0] if len(named) == 1 else turn.task.awaiting
        if name in named and value is not None:
            given[name] = key, value
    return given


def _fill(turn: Turn, payload: Payload) -> None:
    offers, refused = {}, []
    for name, (key, value) in _for_slots(turn, payload).items():
        slot, text = turn.task_definition.slots[name], _as_typed(turn, value)
        is_secret = slot.type in ("text", "money") and redact(named := f"{key}: {value}") != named
        if text and not is_secret and (offer := _offer(turn, name, slot, text, value)):
            offers[name] = offer
        else:
            turn.say(turn.responses.no_secrets if is_secret else turn.responses.not_understood)
            refused.append(name)
    requests.go_on(turn, turn.message.utterance, SlotExtraction(offers, withdrawn=tuple(refused)))


def _as_typed(turn: Turn, value: Json) -> str:
    """Return nothing for a value that nobody could type."""
    match value:
        case bool():
            return turn.responses.yes if value else turn.responses.no
        case Decimal() if max(value.adjusted(), -int(value.as_tuple().exponent)) < MOST_DIGITS:
            return turn.bot.choice("number", f"{value:f}").label
        case {"amount": Decimal() | str() as amount, "currency": str(currency)}:
            exact = isinstance(amount, str) and re.fullmatch(r"[0-9]+(\.[0-9]+)?", amount)
            number = _as_typed(turn, Decimal(amount) if exact else amount)
            return number and _as_typed(turn, f"{number} {currency}")
        case str() if (text := " ".join(value.split())).isprintable():
            return text[:MAX_LENGTH]
    return ""


def _offer(turn: Turn, name: str, slot: Slot, text: str, value: Json) -> SlotCandidate | None:
    bot, task = turn.bot, turn.task
    entity = bot.definition.entities.get(slot.type)
    if isinstance(value, Decimal) and (entity or slot.type == "text"):
        text = f"{value:f}"  # A code has no thousands marks.
    if name in task.choices:
        if by_value := listed(bot, task, name, text):
            return SlotCandidate(text, by_value)
    elif slot.type == "text" or (entity and text in entity.values):
        return SlotCandidate(text, (Choice(text, text),))
    heard = extract_slots(
        bot, task, without_models(turn.message.to_utterance(text)), {}, name
    ).candidates.get(name)
    return heard or (SlotCandidate(text, ()) if slot.type == "text" else None)
