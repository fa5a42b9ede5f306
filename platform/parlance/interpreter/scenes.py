"""What the act classifier is told about the dialogue's state."""

from parlance.dialogue.state import OpenTask, State
from parlance.interpreter.acts.labels import Context, Scene
from parlance.interpreter.message import CustomerMessage

OPEN, WAITING = Scene("open"), Scene("waiting")


def scene_of(message: CustomerMessage, state: State, *, in_queue: bool) -> Scene:
    question = state.question
    if question is None and not state.tasks:
        return WAITING if in_queue else OPEN
    title = message.bot.title(state.tasks[-1].name) if state.tasks else ""
    return Scene(_context(message, state), title, state.said[-1].text if question and state.said else "")


def scene_beneath(message: CustomerMessage, state: State) -> Scene | None:
    """The scene of the open slot, while a yes/no question such as "Shall we go on?" stands in front of it."""
    task = state.tasks[-1]
    slot = message.bot.tasks[task.name].slots.get(task.awaiting)
    if slot is None or (state.question and state.question.kind in ("slot", "doubt")):
        return None
    return Scene(_slot_context(message, task, task.awaiting), message.bot.title(task.name), slot.ask or "")


def _slot_context(message: CustomerMessage, task: OpenTask, slot: str) -> Context:
    return "free_text" if message.models.slots.takes_free_text(task, slot) else "value"


def _context(message: CustomerMessage, state: State) -> Context:
    question = state.question
    if question is None:
        return "yes_no"
    if question.kind == "confirmation":
        return "read_back"
    if question.kind == "slot":
        return _slot_context(message, state.tasks[-1], question.about)
    return "value" if len(question.options) > 1 else "yes_no"
