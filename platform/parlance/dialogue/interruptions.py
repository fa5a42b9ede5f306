"""What can end an open task between two turns: expiry, an admin's switch, or a release that changes it."""

from datetime import timedelta

from parlance.dialogue import languages, starting
from parlance.dialogue.commands import (
    Affirm,
    Cancel,
    Command,
    Continue,
    Deny,
    Explain,
    OutOfScope,
    QuestionCommand,
    Repeat,
    RequestCommand,
    SetSlot,
    StartTask,
)
from parlance.dialogue.compiled_bot import CompiledBot
from parlance.dialogue.events import TaskEnded
from parlance.dialogue.state import Question, State
from parlance.dialogue.turn import Turn

_ANSWERS = (SetSlot, Affirm, Deny, Repeat, Explain, Cancel)


def commands_after_interruptions(turn: Turn, before: State) -> list[Command]:
    """End the tasks that cannot go on, and return those of the message's commands that still apply."""
    state, is_current = turn.state, _is_current(turn, before)
    expired = _expire(turn)
    stopped = _stop_switched_off(turn)
    restarted = _follow_release(turn)
    if turn.language_command and (rest := languages.apply(turn, turn.language_command)) is not None:
        state.question = None
        return [Continue()] if restarted else rest
    # The customer wrote to the task that they saw, so the message is read with that task still open.
    commands = turn.source.commands(before if (expired or stopped) and is_current else state)
    # What does not answer a passing question is read again, as if that had not been asked.
    if commands and not isinstance(commands[0], _ANSWERS) and _leave_passing_question(turn):
        commands = turn.source.commands(state)
    turn.commands += commands
    turn.asked, state.question = state.question, None
    commands = languages.without_consent(turn, commands)
    if lost := expired or stopped:
        # What was meant for the lost task must not reach one that is paused beneath it.
        kept = [command for command in commands if _stands_alone(command, stopped)]
        is_given_up = any(isinstance(command, Cancel | Deny) for command in commands)
        process = before.process_of(lost)
        is_closed = lost in turn.context.switched_off() or any(task.has_written for task in process)
        if expired and is_current and not (kept or is_given_up or is_closed):
            state.previous = process[0].remembered()
            turn.ask_yes_no(Question("reopen", about=lost), turn.responses.take_up_again)
        return kept
    if restarted:
        kept = [c for c in commands if isinstance(c, Cancel) or not isinstance(c, QuestionCommand)]
        return kept or [Continue()]
    return commands


def _stands_alone(command: Command, stopped: str | None) -> bool:
    if isinstance(command, StartTask):
        return command.task != stopped  # Its notice has just been given.
    return isinstance(command, RequestCommand) and not isinstance(command, OutOfScope)


def is_at_passing_question(bot: CompiledBot, state: State) -> bool:
    """Whether the open task waits only for the answer to such as "Did that help?"."""
    task = state.tasks[-1] if state.tasks else None
    defined = bot.tasks.get(task.name) if task and not task.is_subtask else None
    return bool(task and defined and task.awaiting in defined.slots and defined.slots[task.awaiting].passing)


def _leave_passing_question(turn: Turn) -> bool:
    """End the open task without a word, if it is at one."""
    if is_at_passing_question(turn.bot, turn.state):
        turn.finish_task("done", hands_off=False)
        turn.state.question = None
        return True
    return False


def _expire(turn: Turn) -> str | None:
    """End everything if the customer has been away too long. Return the task that was under way."""
    state = turn.state
    idle = timedelta(minutes=turn.bot.definition.settings.idle_minutes)
    if state.heard_at is None or turn.context.now - state.heard_at <= idle:
        return None
    _leave_passing_question(turn)
    under_way = state.process_of(turn.task.name)[0].name if state.tasks else None
    if under_way:
        text = turn.responses.expired_midway if turn.is_partly_done else turn.responses.expired
        turn.say(text.format(task=turn.bot.title(under_way)))
    turn.end_everything("expired")
    state.recent.clear()
    return under_way


def _stop_switched_off(turn: Turn) -> str | None:
    """End the open tasks that an admin has switched off. Return the one under way, if it is among them."""
    state = turn.state
    under_way = None
    for name in [task.name for task in state.tasks if task.name in turn.context.switched_off()]:
        if not (process := state.process_of(name)):
            continue
        under_way = name if process[-1] is turn.task else under_way
        state.tasks = [task for task in state.tasks if not any(task is each for each in process)]
        turn.events += [TaskEnded(task.name, "switched_off", task.values) for task in reversed(process)]
        is_partly_done = any(task.has_written for task in process)
        text = turn.responses.stopped_midway if is_partly_done else turn.responses.stopped
        turn.say(text.format(task=turn.bot.title(process[0].name)))
        starting.give_notice(turn, name)
    if under_way:
        state.question, state.misses = None, 0
    return under_way


def _is_current(turn: Turn, state: State) -> bool:
    """Whether the live version defines the open and waiting requests as they were when they began."""
    bot = turn.bot
    return all(bot.fingerprints.get(task.name) == task.fingerprint for task in state.tasks) and all(
        request.intent in bot.definition.intents for request in state.waiting
    )


def _follow_release(turn: Turn) -> bool:
    """Let tasks that the live version defines as before go on. Restart the open one otherwise."""
    state, bot = turn.state, turn.bot
    if state.previous and bot.fingerprints.get(state.previous.name) != state.previous.fingerprint:
        state.previous = None
    if state.topic not in bot.definition.intents:
        state.topic = None
    offered = state.question.options if state.question and state.question.kind in ("intent", "person") else ()
    if any(option.value not in bot.definition.intents for option in offered):
        state.question = None
    if _is_current(turn, state):
        return False
    name = state.process_of(turn.task.name)[0].name if state.tasks else None
    is_partly_done = bool(name) and turn.is_partly_done
    turn.end_everything("changed")
    state.recent.clear()
    if name and is_partly_done:  # Starting again would offer to repeat what is done.
        turn.say(turn.responses.stopped_midway.format(task=bot.title(name)))
    elif name in bot.tasks:
        turn.say(turn.responses.changed.format(task=bot.title(name)))
        starting.start(turn, name)
    else:
        turn.say(turn.responses.withdrawn)
    return True
