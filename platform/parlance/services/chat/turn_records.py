"""A turn as it is stored: masked, with what Conversations, Review and Analytics need of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from parlance.bot.payloads import parse_payload
from parlance.bot.text_keys import likeness
from parlance.dialogue.commands import (
    Answer,
    Clarify,
    Command,
    Decline,
    OfferPerson,
    OutOfScope,
    Quote,
    StartTask,
    outline,
)
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.events import (
    ActionRan,
    BotUttered,
    CallBackRequested,
    HandedOff,
    ReplyMissing,
    TaskEnded,
)
from parlance.dialogue.interruptions import is_at_passing_question
from parlance.dialogue.policy import Step
from parlance.dialogue.state import State
from parlance.services.chat.masking import masks_of
from parlance.services.chat.missed_turns import missed_key
from parlance.services.chat.personal_details import with_encrypted
from parlance.services.chat.reply_format import rich_parts
from parlance.services.chat.turn_masking import TurnMasker, UnmaskedTurn
from parlance.services.chat.turns import IncomingMessage
from parlance.services.encryption import Cipher
from parlance.services.traffic.resolution import Standing, standing_after
from parlance.store.chat.conversations import Line
from parlance.text.parse import Parse
from parlance.text.utterance import Json

RANKS_KEPT = 3
UNSURE = 0.6  # An answer given with less confidence or scope score than this goes to Review.


class TurnRecord(NamedTuple):
    step: Step
    message: Line
    answer: dict[str, Json]
    events: list[dict[str, Json]]
    hand_off_note: dict[str, Json] | None  # For the queue, if the turn hands off or asks for a call.
    state: State
    encrypts_state: bool
    heard: dict[str, Json]  # The turn's columns that say how the message was understood.
    filters: dict[str, Json]  # The columns of its search entry.
    standing: Standing | None  # What the turn makes of its conversation, for Analytics.
    is_passing: bool  # The open task is complete unless the customer answers its last question.


def record_of(
    compiled: CompiledBot,
    before: State,
    result: Step,
    answer: dict[str, Json],
    typed: str,
    message: IncomingMessage | None,
    earlier: Sequence[str],
    cipher: Cipher,
    *,
    was_sealed: bool,
    to_agent: bool,
    files: Sequence[dict[str, Json]] = (),
) -> TurnRecord:
    """`message` is None if the bot did not read it. `earlier` holds the stored lines before it.

    A message is `to_agent` if the customer was waiting or held, whatever the bot said to it.
    """
    parse = _parse_of(compiled, before, message) if message else None
    turn = UnmaskedTurn(
        compiled, before, result, typed, parse, earlier, message.interpreter if message else None
    )
    masker = TurnMasker(turn)
    stored_answer, note = masker.answer(answer), _hand_off_note(masker, result)
    state = masker.without_unneeded_values(result.state, was_encrypted=was_sealed)
    encrypts_state = masker.needs_sensitive_values(state, was_encrypted=was_sealed)
    line = {"text": masker.text}

    # Most turns mask nothing, and so have nothing to encrypt.
    if masker.text != typed or stored_answer["replies"] != answer["replies"] or note:
        secrets = TurnMasker(turn, secrets_only=True)
        line = with_encrypted(cipher, line, {"text": secrets.text})
        stored_answer["replies"] = [
            with_encrypted(cipher, masked, secrets.reply(reply))
            for masked, reply in zip(stored_answer["replies"], answer["replies"], strict=True)
        ]
        note = note and with_encrypted(cipher, note, _hand_off_note(secrets, result) or {})
        if (
            not encrypts_state
        ):  # The state keeps the last replies, in case the customer asks to hear them again.
            state = replace(state, said=tuple(map(secrets.said, state.said)))
            encrypts_state = state.said != tuple(map(masker.said, result.state.said))

    # A bot of documents alone has no intents to rank.
    ranked = parse if parse and (parse.ranking or not compiled.definition.intents) else None
    is_request = ranked and not to_agent and _is_request(before, ranked, masker.text, result)
    request = ranked if is_request else None
    is_quoted = any(isinstance(command, Quote) for command in result.commands)
    doubt = _doubt_of(request, result) if request and not is_quoted else None
    heard = {
        "intent": parse.intent if parse and not is_quoted else None,
        "confidence": ranked and ranked.confidence,
        "in_task": bool(before.tasks),
        "to_agent": to_agent,
        "language": compiled.locale.language,
        "parse": parse
        and message
        and _stored_parse(parse, masker.text) | _interpretation(before, result, message),
        "likeness": request and likeness(masker.text),
        "doubt": doubt,
        "missed_key": missed_key(before, result, message.interpreter, masker.text)
        if message and not (to_agent or message.files)
        else None,
    }
    return TurnRecord(
        result,
        Line("customer", line["text"], encrypted=line.get("encrypted"), rich=_files_of(files)),
        stored_answer,
        [masker.event(event) for event in result.events if not isinstance(event, BotUttered)],
        note,
        state,
        encrypts_state,
        heard,
        {
            "intent": request and heard["intent"],
            "outcome": _outcome_of(result, doubt, request),
            "language": heard["language"],
        },
        standing_after(before, result, message.message if message else None, to_agent=to_agent),
        is_at_passing_question(compiled, result.state),
    )


def lines_of(answer: dict[str, Json]) -> list[Line]:
    return [
        Line(
            "bot",
            r["text"],
            r["buttons"],
            encrypted=r.get("encrypted"),
            is_searched=r["source"] != "fallback",
            rich=rich_parts(r),
        )
        for r in answer["replies"]
    ]


def _files_of(files: Sequence[dict[str, Json]]) -> dict[str, Json] | None:
    """Their names are the line's text, which is masked."""
    if not files:
        return None
    return {"files": [{key: file[key] for key in ("id", "type", "size")} for file in files]}


def _hand_off_note(masker: TurnMasker, result: Step) -> dict[str, Json] | None:
    """Why the turn hands the conversation off, with the tasks that were open or that asked for it.

    For a customer who is in the queue already, it may instead hold the number to call them back on.
    """
    for event in result.events:
        if isinstance(event, CallBackRequested):
            return {"call_back": masker.event(event)["phone"], "tasks": []}
    handed = next((event for event in result.events if isinstance(event, HandedOff)), None)
    if handed is None:
        return None
    told = {key: value for key, value in masker.event(handed).items() if key in ("team", "summary") and value}
    tasks = [
        {"name": event.task, "slots": masker.event(event)["slots"], "ending": event.ending}
        | (told if event.task == handed.reason else {})
        for event in result.events
        if isinstance(event, TaskEnded) and (event.ending == "handed_off" or event.task == handed.reason)
    ]
    routed = {"team": handed.team, "opens_at": handed.opens_at}
    return {"reason": handed.reason, "tasks": tasks} | {key: value for key, value in routed.items() if value}


def _parse_of(compiled: CompiledBot, before: State, incoming: IncomingMessage) -> Parse:
    """An answer that its task took without the models has no ranking. Masking secrets needs their tags."""
    message = incoming.message
    if incoming.files:
        return message.unranked
    if message.text in message.analyses or not before.tasks or masks_of(compiled).hidden_slots:
        return message.parse
    return message.unranked


def _interpretation(before: State, result: Step, incoming: IncomingMessage) -> dict[str, Json]:
    """The commands that the message became, and what it answered."""
    task, llm = before.tasks[-1] if before.tasks else None, incoming.interpreter.llm
    return {
        "commands": [
            outline(c) | ({"source": "llm"} if llm and llm.gave(c) else {}) for c in result.commands
        ],
        "context": incoming.interpreter.scene.context,
        "task": task and task.name,
        "awaiting": task and task.awaiting,
    }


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


def _is_request(before: State, parse: Parse, masked_text: str, result: Step) -> bool:
    """Tell a message that stands by itself from "yes", a slot's value, or "and in savings?"."""
    if not any(map(str.isalpha, masked_text)) or parse_payload(parse.text):
        return False
    if any(parse.text in said.buttons for said in before.said):
        return False
    return any(_stands_by_itself(command, parse.intent) for command in result.commands)


def _stands_by_itself(command: Command, intent: str | None) -> bool:
    match command:
        case StartTask(name) | Answer(name):
            return name == intent
        case OfferPerson(reason):
            return reason == "complaint"
        case Quote(confidence=confidence):
            return confidence is not None
    return isinstance(command, Clarify | Decline | OutOfScope)


def _lacked_a_reply(result: Step) -> bool:
    return any(isinstance(event, ReplyMissing) for event in result.events)


def _doubt_of(parse: Parse, result: Step) -> float | None:
    """Score, from 0 to 1, how much a label for this message would teach. None if the bot was sure."""
    if _lacked_a_reply(result):
        return 1.0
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
    if _lacked_a_reply(result):
        return "out_of_scope"
    if doubt is None or parse is None:
        return None
    return "unsure" if parse.intent else "out_of_scope"
