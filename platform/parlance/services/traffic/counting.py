"""What a turn adds to Analytics, in the turn's own transaction.

The kinds of counter are `totals`, `milliseconds`, `hand_offs` (by reason), `tasks` (by `task_end`),
`resolution`, `no_reply` (by intent) and `channels`.
"""

from collections.abc import Mapping
from datetime import UTC, date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter
from sqlalchemy import Connection

from parlance.bot.definition import BotSettings
from parlance.dialogue.events import HandedOff, ReplyMissing, StepTaken, TaskEnded, TaskStarted
from parlance.dialogue.policy import Step
from parlance.store.chat import actions, counters, open_tasks
from parlance.store.chat.actions import StoredAction
from parlance.store.chat.counters import CounterKey, Counters, CountsByKind, Tally
from parlance.store.chat.open_tasks import OpenTaskRow
from parlance.store.release import canaries


class _UnknownOutcome(NamedTuple):
    """Where an action's task was counted, for when it is settled."""

    key: CounterKey
    awaiting: str
    turn: int | None = None  # Older actions have none.


_COUNTED = TypeAdapter(_UnknownOutcome)
_PASSING = "?"  # Comes before a question that the customer need not answer.
_FOR_SUBTASK = "another task"  # No slot has a space in its name.
_BRANCH_OF = {"failed": "/on_failure/", "declined": "/on_decline/"}


def count_turn(
    c: Connection,
    id: str,
    key: CounterKey,
    result: Step,
    *,
    number: int,
    resolved: Tally | None,
    to_agent: bool,
    is_passing: bool,
    intent: str | None,
    milliseconds: float,
    expires_at: datetime,
) -> None:
    """Its open tasks count as abandoned if no message comes by `expires_at`.

    `resolved` is how the turn changed the conversation's resolution, if it did. With `is_passing`, the
    topmost task counts as completed instead.
    """
    increments, said = Counters(), result.said
    increments["totals"]["messages"] = 1
    if number == 1:
        increments["totals"]["conversations"] = 1
    if not to_agent:
        increments["milliseconds"][rounded(milliseconds)] = 1
    # "Alice" has no intent either, but answers a task's question.
    if intent is None and not to_agent and any(reply.source in ("generator", "fallback") for reply in said):
        increments["totals"]["out_of_scope"] = 1
    for event in result.events:
        if isinstance(event, HandedOff) and not to_agent:  # Otherwise they are in the queue already.
            increments["hand_offs"][event.reason] += 1
        elif isinstance(event, ReplyMissing) and not to_agent:
            increments["totals"]["out_of_scope"] = increments["no_reply"][event.intent] = 1
    if resolved and resolved.key == key:
        increments.add(resolved.counts)
    elif resolved:  # This turn may be on a later day, so the list shows the first.
        counters.add(c, resolved.key, resolved.counts, id)

    waits = {task.name: f"{task.awaiting or _FOR_SUBTASK}@{task.step}" for task in result.state.tasks}
    if is_passing:
        waits[result.state.tasks[-1].name] = _PASSING + waits[result.state.tasks[-1].name]
    asked = OpenTaskRow(key, waits, number)
    same_tasks = not any(isinstance(event, (TaskStarted, TaskEnded)) for event in result.events)
    if not (same_tasks and asked.awaiting and open_tasks.replace(c, id, asked, expires_at)):
        _count_tasks(c, id, key, number, result, increments)
        if asked.awaiting:
            open_tasks.add(c, id, asked, expires_at)
    counters.add(c, key, increments.counts, id, number)


def count_taken_over(c: Connection, id: str) -> None:
    """Count the tasks that were open when an agent took the conversation."""
    if before := open_tasks.take(c, id):
        counters.add(c, *abandoned(before, "handed_off"))


def count_settled(c: Connection, action: StoredAction, status: str) -> None:
    """Count what a person found out, in place of the unknown outcome and under its day and version."""
    if action.counted is None:  # Its server died before the turn was counted.
        return
    key, awaiting, turn = _COUNTED.validate_python(action.counted)
    increments = Counters()
    increments.add(task_end(action.task, status, awaiting))
    for kind, named in task_end(action.task, "unknown", awaiting).items():
        increments[kind].subtract(named)
    counters.add(c, key, increments.counts, action.conversation_id, turn)


def _count_tasks(
    c: Connection, id: str, key: CounterKey, number: int, result: Step, increments: Counters
) -> None:
    ended = [event for event in result.events if isinstance(event, TaskEnded)]
    before = open_tasks.take(c, id) if ended or result.state.tasks else None
    asked = dict(before.awaiting) if before else {}
    for event in ended:
        if event.ending != "expired" and not _was_passed_over(event, result, asked):
            awaiting = _ended_at(asked.pop(event.task, "").removeprefix(_PASSING), event, result)
            increments.add(task_end(event.task, event.ending, awaiting))
            if event.ending == "unknown":
                stored = _COUNTED.dump_python(_UnknownOutcome(key, awaiting, number), mode="json")
                actions.note_counted(c, id, event.task, stored)
    # The rest go on, unless they expired or the state was cleared. A roll-up may have counted those already.
    started = {event.task for event in result.events if isinstance(event, TaskStarted)}
    going_on = {task.name for task in result.state.tasks} - started
    if before and (gone := {task: slot for task, slot in asked.items() if task not in going_on}):
        counters.add(c, *abandoned(before._replace(awaiting=gone)))


def _was_passed_over(ended: TaskEnded, result: Step, asked: Mapping[str, str]) -> bool:
    """Such a task counts under the turn that asked its passing question. A roll-up may have taken its row."""
    is_done_at_once = ended.ending == "done" and ended is result.events[0]
    return is_done_at_once and asked.get(ended.task, _PASSING).startswith(_PASSING)


def _ended_at(awaiting: str, ended: TaskEnded, result: Step) -> str:
    """A task that went on in its last turn ended at a later step than the one that it had waited at."""
    earlier = result.events[: result.events.index(ended)]
    taken = [event.step for event in earlier if isinstance(event, StepTaken) and event.task == ended.task]
    if not taken:
        return awaiting
    step = taken[-1]
    if branch := _BRANCH_OF.get(ended.ending):  # Its steps only tell the customer what happened before them.
        step = step.rpartition(branch)[0] or step
    return f"{awaiting.partition('@')[0]}@{step}"


def counter_key(
    c: Connection, bot_id: int, version: int, moment: datetime, settings: BotSettings
) -> CounterKey:
    return CounterKey(bot_id, local_day(moment, settings), version, canaries.id_at(c, bot_id, moment))


def local_day(moment: datetime, settings: BotSettings) -> date:
    return moment.astimezone(ZoneInfo(settings.time_zone)).date()


def tallies_since(c: Connection, bot_id: int, first: date) -> list[Tally]:
    """The stored counts, and then those of the tasks that were left since the last roll-up."""
    expired = open_tasks.expired(c, bot_id, first, datetime.now(UTC))
    return [*counters.since(c, bot_id, first), *map(abandoned, expired)]


def rounded(milliseconds: float) -> str:
    """To two significant digits, so that a day has few different times."""
    return f"{float(f'{milliseconds:.2g}'):.0f}"


def task_end(task: str, ending: str, awaiting: str) -> CountsByKind:
    """`awaiting` is what the task had last asked for, if anything, and its step: "amount@steps/0".

    Older counts have no step.
    """
    if ending == "done":
        return {"totals": {"tasks_ended": 1, "tasks_done": 1}, "tasks": {f"done\t\t{task}": 1}}
    return {"totals": {"tasks_ended": 1}, "tasks": {f"{ending}\t{awaiting}\t{task}": 1}}


def read_task_end(name: str) -> tuple[str, str, str, str]:
    """The task, the ending, what was last asked for and the step, from the name of a `task_end` counter."""
    ending, awaiting, task = name.split("\t", 2)
    asked, _, step = awaiting.partition("@")
    return task, ending, asked, step


def abandoned(asked: OpenTaskRow, ending: str = "left") -> Tally:
    """What open tasks count for when no message ends them, under the turn that last asked."""
    increments = Counters()
    for task, awaiting in asked.awaiting.items():
        increments.add(task_end(task, "done" if awaiting.startswith(_PASSING) else ending, awaiting))
    return Tally(asked.key, increments.counts, asked.conversation_id, asked.turn)
