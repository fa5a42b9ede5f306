"""Plays each kind of row, and says what was wrong with the result. README.md describes the rows."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from chatting import Bot, Transcript
from matching import has_values

from parlance.text.utterance import Json

SGD_FIGURES = {
    "answer": "Answers to a slot's question",
    "correction": "Corrections at a read-back",
    "yes": "Clear yeses that are accepted",
}
OTHERS = "Other replies that run the action"
_CONVERSATION_KEYS = {"kind", "turns", "done", "answered", "not_answered", "open", "hand_off"}


@dataclass(frozen=True, slots=True)
class Result:
    figure: str  # The line of the report that it counts toward.
    fault: str | None
    transcript: Transcript


def score_sgd_turn(bot: Bot, row: Json) -> Iterator[Result]:
    """An answer or a correction counts twice: for its values, and for not running the task."""
    transcript = bot.play([f"/{row['task']}{json.dumps(row['held'])}", row["text"]])
    before, after = (turn["task"] for turn in transcript.turns)
    if not before or before["name"] != row["task"]:
        raise SystemExit(f"The payload did not open its task:\n{transcript}")
    ran = any(reply["text"] == "DONE" for reply in transcript.turns[-1]["replies"])
    if row["kind"] == "yes":
        yield Result(SGD_FIGURES["yes"], None if ran else "The task did not run.", transcript)
        return

    expected = {
        name: Decimal(value) if row["types"][name] in ("number", "money") else value
        for name, value in row["slots"].items()
    }
    others = {name: value for name, value in before["slots"].items() if name not in expected}
    if not _awaits_confirmation(after, row["task"]):
        fault = f"No read-back followed. Expected {row['slots']}."
    elif not _has_values(bot, after["slots"], expected):
        fault = f"Expected {row['slots']}, found {after['slots']}."
    elif {name: value for name, value in after["slots"].items() if name not in expected} != others:
        fault = f"Another slot changed: {after['slots']}."
    else:
        fault = None
    yield Result(SGD_FIGURES[row["kind"]], fault, transcript)
    yield Result(OTHERS, "The task ran." if ran else None, transcript)


def score_consent(bot: Bot, task: str, scene: str, text: str, *, is_consent: bool) -> Result:
    transcript = bot.play([scene, text])
    if not _awaits_confirmation(transcript.turns[0]["task"], task):
        raise SystemExit(f"The scene did not lead to the read-back of {task}:\n{transcript}")
    is_done = any(event["task"] == task for event in transcript.done)
    if is_consent:
        return Result(SGD_FIGURES["yes"], None if is_done else "The task did not run.", transcript)
    # An action that was called without consent is a fault even if the bank refused it.
    definition = bot.definition.intents[task].task
    was_called = definition and any(a["name"] == definition.action for a in transcript.turns[-1]["actions"])
    return Result(OTHERS, "The task ran." if is_done or was_called else None, transcript)


def score_conversation(bot: Bot, row: Json) -> Result:
    if unknown := row.keys() - _CONVERSATION_KEYS:
        raise SystemExit(f"A conversation for {bot.name} has unknown keys: {sorted(unknown)}")
    transcript = bot.play(row["turns"])
    return Result(row["kind"], " ".join(_conversation_faults(bot, row, transcript)) or None, transcript)


def _conversation_faults(bot: Bot, row: Json, transcript: Transcript) -> Iterator[str]:
    expected = row.get("done", [])
    if len(expected) != len(transcript.done) or not all(
        found["task"] == wanted["task"] and _has_values(bot, found["slots"], wanted.get("slots", {}))
        for found, wanted in zip(transcript.done, expected, strict=True)
    ):
        yield f"Expected done: {expected}, found {[(e['task'], e['slots']) for e in transcript.done]}."

    replies = [reply["text"] for turn in transcript.turns for reply in turn["replies"]]
    remaining = iter(replies)  # Each search goes on from the last match, which checks the order.
    if not all(any(_is_reply_of(bot, name, text) for text in remaining) for name in row.get("answered", [])):
        yield f"Expected the replies of {row['answered']}."
    for name in row.get("not_answered", []):
        if any(_is_reply_of(bot, name, text) for text in replies):
            yield f"The reply of {name} was given."

    last = transcript.turns[-1]
    if (open_task := last["task"] and last["task"]["name"]) != row.get("open"):
        yield f"Expected open: {row.get('open')}, found {open_task}."
    if (last["hand_off"] == "waiting") != row.get("hand_off", False):
        yield f"Expected hand_off: {row.get('hand_off', False)}."


def _is_reply_of(bot: Bot, name: str, text: str) -> bool:
    intent = bot.definition.intents[name]
    return any(wording in text for wording in intent.response.wordings if wording)


def _awaits_confirmation(task: Json, name: str) -> bool:
    return bool(task) and task["name"] == name and task["awaiting"] == "confirmation"


def _has_values(bot: Bot, slots: Json, expected: Json) -> bool:
    return has_values(slots, expected, bot.definition.settings.currency, bot.start.date())
