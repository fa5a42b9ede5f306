"""Filling slots: values from commands, defaults, and the next question."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from parlance.bot.definition import Slot
from parlance.dialogue.commands import ClearSlot, SetEach, SetSlot, TaskCommand
from parlance.dialogue.compiled_bot import memory_key
from parlance.dialogue.events import FaultFound, SlotFilled
from parlance.dialogue.state import Choice, Question, Request
from parlance.dialogue.turn import Turn
from parlance.dialogue.validation import problem_with, wrong_tense
from parlance.text.redaction import redact

MOST_BUTTONS = 10
LONGEST_ECHO = 60


def fill(turn: Turn, commands: Sequence[TaskCommand]) -> None:
    """Set and clear the open task's slots. It is a miss if none of the commands for them was of use."""
    task, useful = turn.task, []
    task.refused = {}
    reasons = dict.fromkeys(c.reason for c in commands if isinstance(c, ClearSlot) and c.reason)
    for reason in reasons:
        responses = turn.responses
        explanations = {
            "arithmetic": responses.no_arithmetic,
            "secret": responses.no_secrets,
            "unclear": responses.not_understood,
        }
        turn.say(explanations[reason])
    # The repeats of a task take its other values with them, so those are set first.
    for command in sorted(commands, key=lambda command: isinstance(command, SetEach)):
        match command:
            case ClearSlot(name):
                useful.append(task.slots.pop(name, None) is not None)
                task.doubts[name] = ()
            case SetSlot():
                useful.append(_take(turn, command))
            case SetEach(name, [first, *others]):
                depth = len(turn.state.tasks) - 1
                turn.defer([Request(task.name, "", depth, task.slots | {name: each}) for each in others])
                useful.append(_take(turn, SetSlot(name, (first,), first.label)))
    if useful:
        turn.state.misses = 0 if any(useful) else turn.state.misses + 1


def restore(turn: Turn, held: Mapping[str, Choice]) -> None:
    """Give a task that has just started those of its earlier values that are still valid."""
    for name, choice in held.items():
        slot = turn.task_definition.slots.get(name)
        is_offered = slot is not None and turn.bot.listed(turn.task, name, choice.value)
        if slot and is_offered and not problem_with(turn.bot, slot, choice, turn.context.now):
            turn.task.slots[name] = choice
        elif slot:
            turn.task.doubts[name] = ()


def next_missing(turn: Turn) -> str | None:
    """Apply defaults and conditions in the slots' order, and return the first slot still to be asked for."""
    task = turn.task
    for name, slot in turn.task_definition.slots.items():
        if any(
            str(task.values.get(other)).casefold() != wanted.casefold() for other, wanted in slot.when.items()
        ):
            task.slots.pop(name, None)
        elif name in task.slots or name in task.skipped:
            continue
        elif name in task.doubts:
            return name
        elif slot.carry and _carry_over(turn, name, slot):
            continue
        elif slot.default is not None:
            if not _apply_default(turn, name, slot):
                return name
        elif slot.ask or not slot.optional:
            return name
    return None


def ask_for(turn: Turn, name: str) -> None:
    task, slot = turn.task, turn.task_definition.slots[name]
    options = task.doubts.get(name, ())[:MOST_BUTTONS]
    question = Question("doubt", options, name)
    if len(options) == 1:
        task.awaiting = name
        text = turn.responses.do_you_mean.format(option=options[0].label)
        turn.ask(question, text, [options[0].label, turn.responses.no])
        return
    if options:
        text = turn.responses.which.format(options=" / ".join(option.label for option in options))
    else:
        built_in = turn.responses.ask.format(slot=name.replace("_", " "))
        text = turn.vary(f"{task.name} > {name}", slot.response, built_in)
        if slot.response.buttons and name not in task.choices:
            task.awaiting, turn.state.question = name, Question("slot", about=name)
            turn.offer(text, "task", slot.response, *[turn.responses.skip] * slot.optional)
            return
        question = Question("slot", options := _options(turn, name, slot), name)
    task.awaiting = name
    buttons = [option.label[:1].upper() + option.label[1:] for option in options]
    turn.ask(question, text, [*buttons, *[turn.responses.skip] * slot.optional])


def _options(turn: Turn, name: str, slot: Slot) -> tuple[Choice, ...]:
    if name in turn.task.choices:
        return turn.task.choices[name][:MOST_BUTTONS]
    entity = turn.bot.definition.entities.get(slot.type)
    if entity is None or len(entity.values) > MOST_BUTTONS:
        return ()
    return tuple(Choice(value, value) for value in entity.values)


def _take(turn: Turn, command: SetSlot) -> bool:
    name, now = command.slot, turn.context.now
    task, slot = turn.task, turn.task_definition.slots[name]
    if name in task.skipped:
        task.skipped.remove(name)
    if timely := tuple(choice for choice in command.readings if not wrong_tense(turn.bot, slot, choice, now)):
        command = replace(command, readings=timely, unsure=command.unsure or timely != command.readings)
    if len(command.readings) > 1 or (command.unsure and command.readings):
        repeated = task.doubts.get(name) == command.readings
        task.slots.pop(name, None)
        task.doubts[name] = command.readings
        return not repeated
    if command.readings:
        problem = problem_with(turn.bot, slot, command.readings[0], now)
    elif command.gap == "open_ended":
        problem = turn.responses.both_ends
    elif command.gap:
        problem = turn.responses.unread.format(text=redact(command.text)[:LONGEST_ECHO])
    elif slot.type == "date" and not slot.choices:
        problem = turn.responses.one_day
    else:
        problem = turn.responses.not_a_choice.format(text=redact(command.text)[:LONGEST_ECHO])
    if problem:
        turn.say(problem)
        if problem == turn.responses.other_currency.format(currency=turn.bot.locale.currency):
            task.refused[name] = command.readings[0]
        # A good value stays only if a read-back will show it, and the new one was understood and refused.
        if command.gap or turn.task_definition.read_only:
            task.slots.pop(name, None)
        # No default stands in for what the customer meant.
        if name not in task.slots:
            task.doubts[name] = ()
        return False
    task.doubts.pop(name, None)
    _set(turn, name, command.readings[0])
    # Secrets are kept no longer than their task, and someone else's account is not "that account".
    if slot.type not in ("card", "iban", "tckn") and command.is_own:
        turn.state.recent[memory_key(name, slot)] = command.readings[0]
    return True


def _set(turn: Turn, name: str, choice: Choice) -> None:
    if (
        usual := turn.bot.synonyms.value(name, turn.task_definition.slots[name], choice.label)
    ) != choice.label:
        choice = Choice(usual, usual)
    turn.task.slots[name] = choice
    turn.events.append(SlotFilled(name, choice.value))


def _set_if_valid(turn: Turn, name: str, readings: tuple[Choice, ...]) -> bool:
    slot = turn.task_definition.slots[name]
    valid = len(readings) == 1 and not problem_with(turn.bot, slot, readings[0], turn.context.now)
    if valid:
        _set(turn, name, readings[0])
    return valid


def _carry_over(turn: Turn, name: str, slot: Slot) -> bool:
    last = turn.state.recent.get(memory_key(name, slot))
    return last is not None and _set_if_valid(turn, name, turn.bot.listed(turn.task, name, last.value))


def _apply_default(turn: Turn, name: str, slot: Slot) -> bool:
    if _set_if_valid(turn, name, turn.source.default(turn.task, name)):
        return True
    if not slot.choices:  # A customer may well lack the default among their own choices.
        turn.events.append(
            FaultFound(f"The default of {turn.task.name}.{name} is not one valid {slot.type}.")
        )
    return False
