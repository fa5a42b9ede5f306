"""What examples, labelled turns and pairs must satisfy."""

from collections.abc import Iterator
from dataclasses import replace

from parlance.bot.definition import (
    BotDefinition,
    Example,
    Pair,
    Task,
    TurnLabel,
)
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.labelled_turns import as_example
from parlance.bot.text_validation import LABEL, LABEL_FIX, MAX_REPLY, length_fault
from parlance.errors import suggest
from parlance.phrasing import gettext, joined
from parlance.text.normalizer import MAX_LENGTH

DOUBT_CONFIDENCE = 0.9  # A held-out confidence in another intent that puts an example's label in doubt.
MIN_EXAMPLES = 10  # An intent should have this many different examples.


def in_example(example: Example, definition: BotDefinition) -> Iterator[DefinitionError]:
    intent = None if example.intent is None else definition.intents.get(example.intent)
    return in_labelled(example, intent.task if intent else None)


def in_labelled(example: Example, task: Task | None) -> Iterator[DefinitionError]:
    if fault := length_fault(example.text, MAX_LENGTH):
        yield DefinitionError(example, gettext("the example {fault}", fault=fault))
    done = 0
    for span in example.entities:
        label, where = (
            span.entity,
            gettext(
                "{entity!r} at {start} to {end}", entity=span.entity[:40], start=span.start, end=span.end
            ),
        )
        if (
            not 0 <= span.start < span.end <= len(example.text)
            or not example.text[span.start : span.end].strip()
        ):
            fix = gettext(
                "Offsets count characters from 0, end excluded; the text has {number}.",
                number=len(example.text),
            )
            yield DefinitionError(example, gettext("{where} covers no words of the text", where=where), fix)
        elif span.start < done:
            yield DefinitionError(
                example,
                gettext("{where} overlaps the label before it", where=where),
                gettext("Keep one of them."),
            )
        elif not LABEL.fullmatch(label):
            yield DefinitionError(
                example, gettext("{label!r} cannot be a label", label=label[:40]), LABEL_FIX
            )
        elif task and label not in task.slots:
            yield DefinitionError(
                example, gettext("unknown slot {name!r}", name=label), suggest(label, task.slots)
            )
        done = span.end


def in_turn(turn: TurnLabel, definition: BotDefinition) -> Iterator[DefinitionError]:
    """Its context and act are checked by the interpreter, which defines them."""
    intent = definition.intents.get(turn.task)
    if intent is None or intent.task is None:
        tasks = [name for name, each in definition.intents.items() if each.task]
        yield DefinitionError(
            turn, gettext("there is no task named {name!r}", name=turn.task[:80]), suggest(turn.task, tasks)
        )
        return
    if turn.slot is not None and turn.slot not in intent.task.slots:
        yield DefinitionError(
            turn, gettext("unknown slot {name!r}", name=turn.slot[:80]), suggest(turn.slot, intent.task.slots)
        )
    if turn.question is not None and (fault := length_fault(turn.question, MAX_REPLY)):
        yield DefinitionError(turn, gettext("the question {fault}", fault=fault))
    yield from (replace(mistake, address=turn) for mistake in in_labelled(as_example(turn), intent.task))


def in_pair(pair: Pair) -> Iterator[DefinitionError]:
    if fault := length_fault(pair.query, MAX_LENGTH):
        yield DefinitionError(pair, gettext("the query {fault}", fault=fault))
    for what, text in (
        (gettext("the reply"), pair.reply),
        *((gettext("a turn of context"), turn) for turn in pair.context),
    ):
        if fault := length_fault(text, MAX_REPLY):
            yield DefinitionError(pair, joined([what, fault]))
