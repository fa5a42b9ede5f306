"""A turn as it is stored: masked, with what Conversations, Review and Analytics need of it."""

from collections.abc import Sequence
from typing import NamedTuple

from parlance.corpus.likeness import likeness
from parlance.dialogue.events import ActionRan, HandedOff, Said, SlotFilled, TaskStarted
from parlance.dialogue.message import Message
from parlance.dialogue.payloads import parse_payload
from parlance.dialogue.script import Script
from parlance.dialogue.state import State
from parlance.dialogue.step import Step
from parlance.services.chat.masking import Kept, TurnMasks, masks_of
from parlance.store.chat.conversations import Line
from parlance.text.parse import Parse
from parlance.text.utterance import Json

RANKS_KEPT = 3
UNSURE = 0.6  # An answer given with less confidence or scope score than this goes to Review.


class TurnRecord(NamedTuple):
    step: Step
    text: str
    answer: dict[str, Json]
    events: list[dict[str, Json]]
    kept: Kept
    heard: dict[str, Json]  # The turn's columns that say how the message was understood.
    filters: dict[str, Json]  # The columns of its search entry.


def record_of(
    script: Script,
    before: State,
    result: Step,
    answer: dict[str, Json],
    typed: str,
    message: Message | None,
    earlier: Sequence[str],
    *,
    was_sealed: bool,
) -> TurnRecord:
    """`message` is None for one to an agent. `earlier` holds the stored lines before it."""
    parse = _parse_of(script, before, message) if message else None
    ranked = parse if parse and parse.ranking else None
    masks = TurnMasks(script, before, result, typed, parse, earlier)
    request = ranked if ranked and _is_request(script, before, ranked, masks.text, result) else None
    doubt = _doubt_of(request) if request else None
    heard = {
        "intent": parse and parse.intent,
        "confidence": ranked and ranked.confidence,
        "in_task": bool(before.tasks),
        "parse": parse and _stored_parse(parse, masks.text),
        "likeness": request and likeness(masks.text),
        "doubt": doubt,
    }
    return TurnRecord(
        result,
        masks.text,
        masks.answer(answer),
        [masks.event(event) for event in result.events if not isinstance(event, Said)],
        masks.kept(was_sensitive=was_sealed),
        heard,
        {"intent": request and request.intent, "outcome": _outcome_of(result, doubt, request)},
    )


def lines_of(answer: dict[str, Json]) -> list[Line]:
    return [
        Line("bot", r["text"], r["buttons"], is_searched=r["source"] != "fallback") for r in answer["replies"]
    ]


def _parse_of(script: Script, before: State, message: Message) -> Parse:
    """An answer that its task took without the models has no ranking. Masking secrets needs their tags."""
    if message.text in message.parses or not before.tasks or masks_of(script).secret_slots:
        return message.parse
    return message.unranked


def _stored_parse(parse: Parse, masked_text: str) -> dict[str, Json]:
    """The parse without its text. A value that touches a mask goes, as "four one one" is also "411"."""

    def safe(span: dict[str, Json]) -> dict[str, Json]:
        shown = masked_text[span["start"] : span["end"]]
        return span if shown == span["text"] else {**span, "text": shown, "value": None, "alternatives": []}

    whole = parse.to_json()
    corrected = parse.corrected != parse.text == masked_text
    return {
        "corrected": parse.corrected if corrected else None,
        "scope_score": whole["scope_score"],
        "ranking": whole["ranking"][:RANKS_KEPT],
        "entities": [safe(entity) for entity in whole["entities"]],
        "values": [safe(value) for value in whole["values"]],
    }


def _is_request(script: Script, before: State, parse: Parse, masked_text: str, result: Step) -> bool:
    """Tell a message that stands by itself from "yes", a slot's value, or "and in savings?"."""
    if not any(map(str.isalpha, masked_text)) or parse_payload(parse.text):
        return False
    started = [event.task for event in result.events if isinstance(event, TaskStarted)]
    answered = any(said.source != "task" for said in result.said)
    if any(parse.text in said.buttons for said in before.said):
        return False
    if before.tasks and not answered:
        return parse.intent in started
    if before.previous and started == [before.previous.name] != [parse.intent]:
        return False
    filled = any(isinstance(event, SlotFilled) for event in result.events)
    return filled or script.phrases.act(parse.text) is None


def _doubt_of(parse: Parse) -> float | None:
    """Score, from 0 to 1, how much a label for this message would teach. None if the bot was sure."""
    if parse.intent is None:
        return 0.3 + 0.7 * parse.scope_score  # A near miss teaches more than gibberish.
    if min(parse.confidence, parse.scope_score) >= UNSURE:
        return None
    margin = parse.confidence - max((ranked.confidence for ranked in parse.ranking[1:2]), default=0)
    return 1 - min(margin, parse.scope_score)


def _outcome_of(result: Step, doubt: float | None, parse: Parse | None) -> str | None:
    """The one thing about a turn that Conversations can filter by."""
    if any(isinstance(event, HandedOff) for event in result.events):
        return "handed_off"
    if any(isinstance(event, ActionRan) for event in result.events):
        return "acted"
    if doubt is None or parse is None:
        return None
    return "unsure" if parse.intent else "out_of_scope"
