"""A bot's labelled turns in the interpreter's terms: whether each is possible, and what it teaches."""

from collections.abc import Iterator
from typing import cast

from parlance.bot.definition import BotDefinition, TurnLabel
from parlance.bot.definition_errors import DefinitionError
from parlance.errors import suggest
from parlance.interpreter.acts.labels import ALLOWED, Act, Context, LabelledTurn, Scene

TASK_CONTEXTS = ("value", "free_text", "yes_no", "read_back")


def allowed_acts(context: str) -> tuple[Act, ...]:
    return ALLOWED[cast(Context, context)]


def takes_values(context: str) -> bool:
    """A free-text answer is its slot's value as a whole, so there is nothing in it to mark."""
    return context != "free_text"


def in_meaning(turn: TurnLabel) -> Iterator[DefinitionError]:
    if turn.context not in TASK_CONTEXTS:
        problem = f"unknown context {turn.context[:40]!r}"
        yield DefinitionError(turn, problem, suggest(turn.context, TASK_CONTEXTS))
    elif (turn.slot is None) != (turn.context == "read_back"):
        fix = "Name the slot that was asked for, except at a read-back."
        yield DefinitionError(turn, f"'slot' does not fit the context {turn.context!r}", fix)
    elif turn.act not in (acts := allowed_acts(turn.context)):
        problem = f"{turn.act[:40]!r} is not an act of the context {turn.context!r}"
        yield DefinitionError(turn, problem, f"Use one of {', '.join(acts)}.")
    elif turn.entities and not (turn.act == "inform" and takes_values(turn.context)):
        fix = "Only the act 'inform' has them, and not in a free-text answer."
        yield DefinitionError(turn, "this turn cannot have labelled values", fix)


def scene_for(turn: TurnLabel, definition: BotDefinition) -> Scene:
    """The title is the task's present one, so a label outlasts a change of title."""
    intent = definition.intents[turn.task]
    assert intent.task is not None
    own = intent.task.slots[turn.slot].ask if turn.slot else intent.task.confirm
    title = intent.title or turn.task.replace("_", " ")
    return Scene(cast(Context, turn.context), title, turn.question or own or "")


def training_turns(definition: BotDefinition) -> list[LabelledTurn]:
    return [
        LabelledTurn(turn.text, scene_for(turn, definition), cast(Act, turn.act))
        for turn in definition.labelled_turns
    ]
