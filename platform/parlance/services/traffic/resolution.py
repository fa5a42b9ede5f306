"""Whether a conversation was resolved without a person, as far as its turns so far can tell.

A conversation is counted once, under the key of its first turn. It stores that key with its standing, so
that a later turn can move the count.
"""

from typing import Literal

from pydantic import TypeAdapter

from parlance.dialogue.commands import Answer, Quote, StartTask
from parlance.dialogue.events import HandedOff, TaskEnded, TaskStarted
from parlance.dialogue.interruptions import is_at_passing_question
from parlance.dialogue.policy import Step
from parlance.dialogue.state import State
from parlance.interpreter.message import CustomerMessage
from parlance.store.chat.counters import CounterKey, Tally
from parlance.text.utterance import Json

Standing = Literal["resolved", "unresolved", "with_person"]

_STORED = TypeAdapter(tuple[CounterKey, Standing])


def standing_after(
    before: State, result: Step, message: CustomerMessage | None, *, to_agent: bool
) -> Standing | None:
    """What one turn makes of its conversation. None if it changes nothing, as a goodbye or a "no" does.

    `message` is None if the bot did not read it.
    """
    endings = {event.ending for event in result.events if isinstance(event, TaskEnded)}
    if to_agent or "unknown" in endings or any(isinstance(event, HandedOff) for event in result.events):
        return "with_person"
    if message is None:
        return None
    models = message.models
    state, is_passing = result.state, is_at_passing_question(models.bot, result.state)
    is_unfinished = len(state.tasks) > is_passing or state.waiting or endings - {"done", "expired"}
    is_in_doubt = state.question and state.question.kind in ("intent", "person")
    if is_unfinished or is_in_doubt or _is_unanswered(message, result) or _refused_a_task(before, result):
        return "unresolved"
    if is_passing or "done" in endings or any(isinstance(command, Quote) for command in result.commands):
        return "resolved"
    # A yes to an offer also gets an intent's reply, and shows only as a new topic.
    answered = {command.intent for command in result.commands if isinstance(command, Answer)}
    answered |= {state.topic} if state.topic and state.topic != before.topic else set()
    return None if all(map(models.is_small_talk, answered)) else "resolved"


def _is_unanswered(message: CustomerMessage, result: Step) -> bool:
    """The generator answers no request, but a friendly remark needs no more."""
    sources = {reply.source for reply in result.said}
    if "generator" in sources and not (message.models.feelings and message.feeling.label == "friendly"):
        return True
    return "fallback" in sources


def _refused_a_task(before: State, result: Step) -> bool:
    """As to a guest who must sign in, or when the task is switched off."""
    begun = {event.task for event in result.events if isinstance(event, TaskStarted)}
    begun.update(task.name for task in before.tasks)
    return any(isinstance(command, StartTask) and command.task not in begun for command in result.commands)


def resolution_after(before: Json, key: CounterKey, standing: Standing | None, *, is_first: bool) -> Json:
    """What the conversation stores after this turn. None if its first turn was not counted in this way."""
    if is_first:
        return _STORED.dump_python((key, standing or "unresolved"), mode="json")
    return [before[0], standing] if before and standing and before[1] != "with_person" else before


def resolution_change(before: Json, after: Json) -> Tally | None:
    if before == after:
        return None
    key, standing = _STORED.validate_python(after)
    return Tally(key, {"resolution": {standing: 1} | ({before[1]: -1} if before else {})})
