"""What the act classifier is told about the dialogue's state."""

from parlance.dialogue.state import State
from parlance.interpreter.acts.labels import Context, Scene
from parlance.interpreter.message import CustomerMessage

OPEN, WAITING = Scene("open"), Scene("waiting")


def scene_of(message: CustomerMessage, state: State, *, in_queue: bool) -> Scene:
    question = state.question
    if question is None and not state.tasks:
        return WAITING if in_queue else OPEN
    title = message.bot.title(state.tasks[-1].name) if state.tasks else ""
    return Scene(_context(message, state), title, state.said[-1].text if question and state.said else "")


def _context(message: CustomerMessage, state: State) -> Context:
    question = state.question
    if question is None:
        return "yes_no"
    if question.kind == "confirmation":
        return "read_back"
    if question.kind == "slot":
        return (
            "free_text" if message.models.slots.takes_free_text(state.tasks[-1], question.about) else "value"
        )
    return "value" if len(question.options) > 1 else "yes_no"
