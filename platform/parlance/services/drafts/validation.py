"""Finds the parts of a draft that would do nothing useful, for edits, imports and training."""

from collections.abc import Iterator
from itertools import chain

from parlance.bot import draft_validation
from parlance.bot.definition import BotDefinition, TurnLabel
from parlance.bot.validation import DefinitionError
from parlance.errors import ParlanceError
from parlance.interpreter.labelled_turns import in_meaning
from parlance.phrasing import counted
from parlance.services.drafts import slot_values
from parlance.services.drafts.transactions import worded

MOST_LISTED = 20


def mistakes(definition: BotDefinition) -> Iterator[DefinitionError]:
    in_turns = map(in_meaning, definition.labelled_turns)
    return chain(draft_validation.mistakes(definition), _in_defaults(definition), *in_turns)


def in_references(definition: BotDefinition) -> Iterator[DefinitionError]:
    return chain(draft_validation.in_references(definition), _in_defaults(definition))


def _in_defaults(definition: BotDefinition) -> Iterator[DefinitionError]:
    """The dialogue itself reads a default, so this check cannot be in `bot`, which is a lower layer."""
    for at, slot in draft_validation.slots(definition):
        # Only the operator's system knows a customer's choices.
        if (
            slot.default is not None
            and not slot.choices
            and not slot_values.takes(definition, slot, slot.default)
        ):
            problem = f"the default {slot.default[:80]!r} is not one value that the slot takes"
            yield DefinitionError(
                (*at, "default"), problem, "Write it as a customer would, within the slot's limits."
            )


def require_trainable(draft: BotDefinition) -> None:
    """No edit or import adds such a mistake, but an older draft or a restored version may have some."""
    if found := list(mistakes(draft)):
        lines = [worded(mistake, owner_of(mistake)) for mistake in found[:MOST_LISTED]]
        heading = f"The draft has {counted(len(found), 'mistake')} to correct before it can be trained."
        raise ParlanceError("\n".join([heading, *lines]))


def owner_of(mistake: DefinitionError) -> str:
    if isinstance(mistake.address, TurnLabel):
        return f"the labelled turn {mistake.address.text[:80]!r}"
    return f"the intent {mistake.keys[1]!r}" if mistake.keys[0] == "intents" else "the settings"
