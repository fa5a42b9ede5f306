"""A task's life: start, ask, check, read back, act."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from pydantic import TypeAdapter, ValidationError

from parlance.dialogue.commands import NotUnderstood, Schedule, TaskCommand
from parlance.dialogue.context import Call, Outcome
from parlance.dialogue.events import ActionRan, FaultFound, ReadBack, TaskStarted
from parlance.dialogue.rendering import is_read_back, read_back, result_reply
from parlance.dialogue.slots import ask_for, fill, next_missing
from parlance.dialogue.state import Choice, OpenTask, Question
from parlance.dialogue.turn import Turn

MOST_OPEN_TASKS = 4
_CHOICES = TypeAdapter(tuple[Choice, ...])


def start(turn: Turn, name: str) -> bool:
    """Put a task on top, new or paused, with the customer's choices. Say why not if it cannot start."""
    tasks = turn.state.tasks
    if name in turn.context.switched_off():
        give_notice(turn, name)
        return False
    if not _is_allowed(turn, name):
        turn.say(turn.responses.sign_in)
        return False
    if paused := next((task for task in tasks if task.name == name), None):
        tasks.append(tasks.pop(tasks.index(paused)))
        return True
    if len(tasks) >= MOST_OPEN_TASKS:
        turn.say(turn.responses.too_many)
        return False
    tasks.append(OpenTask(name, turn.bot.fingerprints[name]))
    turn.events.append(TaskStarted(name))
    return all(
        _fetch_choices(turn, slot, d.choices) for slot, d in turn.task_definition.slots.items() if d.choices
    )


def give_notice(turn: Turn, name: str) -> None:
    """Tell the customer that a task is switched off. These are the operator's words, as an intent's are."""
    usual = turn.responses.switched_off.format(task=turn.bot.title(name))
    turn.say(turn.context.switched_off()[name] or usual, "intent")


def go_on(turn: Turn, commands: Sequence[TaskCommand]) -> None:
    """Apply a message's commands to the open task, and take its next step."""
    responses = turn.responses
    fill(turn, commands)
    for command in commands:
        if isinstance(command, Schedule):
            turn.say(responses.only_now)
        elif isinstance(command, NotUnderstood):
            is_asking = turn.task.awaiting in turn.task_definition.slots
            explanations = {
                "unclear": responses.not_understood if is_asking else responses.need_clear_yes,
                "no_figure": responses.need_figure,
                "mistyped": responses.mistyped,
                "secret": responses.no_secrets,
                "later": responses.only_now,
            }
            turn.state.misses += 1
            turn.say(explanations[command.reason])
    advance(turn)


def advance(turn: Turn) -> None:
    """Do the next thing that the open task needs, which never includes an action that writes."""
    task, task_definition = turn.task, turn.task_definition
    if not _is_allowed(turn, task.name):
        _pause(turn, turn.responses.sign_in)
    elif missing := next_missing(turn):
        ask_for(turn, missing)
    elif task_definition.check and task.checked != task.slots:
        _check(turn, task_definition.check)
    elif _needs_fresh_sign_in(turn):
        _pause(turn, turn.responses.fresh_sign_in)
    elif is_read_back(task_definition):
        _ask_for_consent(turn)
    else:
        _act(turn)


def consent(turn: Turn, question: Question) -> None:
    """Act on a clear yes, if what was read back is exactly what would be used. Nothing else writes."""
    task = turn.task
    agreed = question.kind == "confirmation" and question.about == [task.name, task.values]
    if agreed and _is_allowed(turn, task.name) and not (_needs_fresh_sign_in(turn) or _is_unsettled(turn)):
        _act(turn)
    else:
        advance(turn)


def _is_unsettled(turn: Turn) -> bool:
    """Whether the same request, perhaps from another conversation, still has an unknown outcome."""
    action = turn.task_definition.action
    return action is not None and turn.context.is_unsettled(Call(action, turn.task.values, writes=True))


def _ask_for_consent(turn: Turn) -> None:
    task = turn.task
    if _is_unsettled(turn):
        turn.say(turn.responses.unsettled)
        turn.end_task("failed")
        return
    task.awaiting = "confirmation"
    turn.events.append(ReadBack(task.name, task.values))
    question = Question("confirmation", about=[task.name, task.values])
    turn.ask_yes_no(question, read_back(turn.bot, task, turn.events))


def _act(turn: Turn) -> None:
    task, task_definition, responses = turn.task, turn.task_definition, turn.responses
    writes = task_definition.action is not None and not task_definition.read_only
    outcome = Outcome("done")
    if task_definition.action:
        outcome = turn.call(Call(task_definition.action, task.values, writes))
        turn.events.append(ActionRan(task_definition.action, task.values, outcome.status))
    if outcome.status == "done":
        template = turn.vary(task.name, task_definition.response)
        reply = result_reply(turn.bot, task, template, outcome.result, turn.events)
        intent = turn.bot.definition.intents[task.name]
        turn.offer(reply or (responses.done if writes else responses.unavailable), "task", intent.response)
    elif outcome.status == "failed":
        turn.say(
            " ".join(filter(None, [responses.failed, outcome.reason])) if writes else _why_not(turn, outcome)
        )
    else:
        turn.say(responses.unknown if writes else responses.unavailable)
    turn.end_task(outcome.status)
    turn.state.previous = None if writes else task
    _hand_off_if_set(turn, task)


def _hand_off_if_set(turn: Turn, ended: OpenTask) -> None:
    """Pass an ended task's values to a person, if its intent says so.

    That holds after a failed action too, since the values would otherwise reach nobody.
    """
    if turn.bot.definition.intents[ended.name].hand_off:
        turn.hand_off(ended.name)


def _check(turn: Turn, action: str) -> None:
    task = turn.task
    outcome = turn.call(Call(action, task.values))
    if outcome.status == "done":
        task.checked = dict(task.slots)
        advance(turn)
        return
    turn.say(_why_not(turn, outcome))
    if outcome.status == "failed" and (good := task.checked) is not None:
        # A refused correction leaves the good value. If no changed slot is blamed, all go back.
        blamed = outcome.slot or ""
        changed = blamed in good and task.slots.get(blamed) != good[blamed]
        task.slots = {**task.slots, blamed: good[blamed]} if changed else dict(good)
    elif outcome.status == "failed" and outcome.slot in task.slots:
        del task.slots[outcome.slot]
        task.doubts[outcome.slot] = ()
    else:
        turn.end_task("failed")
        is_refusal = outcome.status == "failed" and bool(outcome.reason)
        if not is_refusal:
            _hand_off_if_set(turn, task)
        return
    advance(turn)


def _fetch_choices(turn: Turn, slot: str, action: str) -> bool:
    outcome = turn.call(Call(action, {}))
    problem = _why_not(turn, outcome)
    if outcome.status == "done":
        try:
            turn.task.choices[slot] = _distinct(_CHOICES.validate_python(outcome.result.get("choices")))
        except ValidationError:
            turn.events.append(
                FaultFound(f"The result of {action} has no `choices` with a value and a label.")
            )
        else:
            task_definition = turn.task_definition.slots[slot]
            if turn.task.choices[slot] or task_definition.optional or task_definition.when:
                return True
            problem = turn.responses.no_choices
    turn.say(problem)
    turn.end_task("failed")
    return False


def _distinct(choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    """Number choices that share a label, so that a button and a read-back each mean one of them."""
    if len(set(labels := [choice.label.casefold() for choice in choices])) == len(labels):
        return choices
    totals = Counter(labels)
    seen: Counter[str] = Counter()
    numbered = []
    for choice, label in zip(choices, labels, strict=True):
        seen[label] += 1
        shared = totals[label] > 1
        numbered.append(replace(choice, label=f"{choice.label} ({seen[label]})") if shared else choice)
    return tuple(numbered)


def _why_not(turn: Turn, outcome: Outcome) -> str:
    return outcome.reason if outcome.status == "failed" and outcome.reason else turn.responses.unavailable


def _pause(turn: Turn, reason: str) -> None:
    turn.ask(Question("resume", about="sign-in"), reason, [])


def _is_allowed(turn: Turn, name: str) -> bool:
    customer = turn.context.customer
    return turn.bot.tasks[name].public or (customer is not None and customer.is_signed_in(turn.context.now))


def _needs_fresh_sign_in(turn: Turn) -> bool:
    limit, customer = turn.task_definition.fresh_sign_in_above, turn.context.customer
    if limit is None or (customer is not None and customer.is_fresh(turn.context.now)):
        return False
    amounts = [
        value for name, value in turn.task.values.items() if turn.task_definition.slots[name].type == "money"
    ]
    return any(a["currency"] != turn.bot.locale.currency or Decimal(a["amount"]) > limit for a in amounts)
