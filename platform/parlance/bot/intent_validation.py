"""What an intent, its replies and its task must satisfy."""

from collections.abc import Iterable, Iterator, Mapping

from parlance.bot import templates
from parlance.bot.actions import ActionDefinition
from parlance.bot.clauses import as_clause
from parlance.bot.definition import (
    BotDefinition,
    Intent,
    Slot,
    Task,
)
from parlance.bot.definition_errors import DefinitionError, refusal
from parlance.bot.flows import RESULT, actions_of, is_read_only
from parlance.bot.response_validation import response_faults
from parlance.bot.responses import Response
from parlance.bot.slot_types import GRAMMAR_TYPES
from parlance.bot.slot_validation import in_slot
from parlance.bot.step_validation import CONTEXT_NAMES, NAME, in_steps
from parlance.bot.steps import walk
from parlance.bot.text_validation import MAX_NAME, MAX_REPLY, NAME_FIX, ONE_LINE_NAME, length_fault, too_long
from parlance.errors import ParlanceError, suggest
from parlance.phrasing import gettext
from parlance.text.normalizer import MAX_LENGTH


def in_one_language(name: str, intent: Intent, definition: BotDefinition) -> Iterator[DefinitionError]:
    at = ("intents", name)
    if not ONE_LINE_NAME.fullmatch(name):
        yield DefinitionError(at, gettext("{name!r} cannot name an intent", name=name[:40]), NAME_FIX)
    if (
        intent.reply is not None
        and not _is_picture(intent.response)
        and (fault := length_fault(intent.reply, MAX_REPLY))
    ):
        yield DefinitionError((*at, "reply"), gettext("the reply {fault}", fault=fault))
    yield from too_long((*at, "domain"), intent.domain, MAX_NAME)
    yield from too_long((*at, "title"), intent.title, MAX_LENGTH)
    yield from _in_response(at, intent.response)
    yield from _in_rich((*at, "reply"), intent.response, None)
    yield from _in_cases(at, intent, definition)
    if intent.task:
        if intent.reply is not None:
            yield DefinitionError(
                (*at, "reply"),
                gettext("{name!r} has both a reply and a task", name=name),
                gettext("Keep the task's reply."),
            )
        yield from _in_task(name, intent.task, definition)


def in_actions(
    intents: Mapping[str, Intent], actions: Mapping[str, ActionDefinition] = {}
) -> Iterator[DefinitionError]:
    """An action that changes something in one place cannot run anywhere else without a read-back."""
    tasks = {name: intent.task for name, intent in intents.items() if intent.task}
    writers = {
        action: name for name, task in tasks.items() for _, action, writes in actions_of(task) if writes
    }
    for name, task in tasks.items():
        for keys, action in unconfirmed_actions(task):
            if action in writers and not is_read_only(action, actions):
                problem = gettext(
                    "{name!r} would run {action!r} with no read-back, but in {task!r} that action "
                    "changes something",
                    name=name,
                    action=action,
                    task=writers[action],
                )
                yield DefinitionError(
                    ("intents", name, "task", *keys), problem, gettext("Use an action that only reads.")
                )


def unconfirmed_actions(task: Task) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yield the actions that run without the customer's consent, each after the keys that name it."""
    return ((keys, action) for keys, action, is_confirmed in actions_of(task) if not is_confirmed)


def _in_cases(at: tuple[str, ...], intent: Intent, definition: BotDefinition) -> Iterator[DefinitionError]:
    offers = {(*at, "cases", str(n), "offer"): case.offer for n, case in enumerate(intent.cases)}
    for here, offer in (offers | {(*at, "offer"): intent.offer}).items():
        if offer is not None and offer not in definition.intents:
            problem = gettext("there is no intent named {name!r}", name=offer[:80])
            yield DefinitionError(here, problem, suggest(offer, definition.intents))
    if intent.cases and intent.task:
        yield DefinitionError(
            (*at, "cases"), gettext("an intent with a task cannot have cases"), gettext("Use an 'if' step.")
        )
    if not intent.cases:
        return
    slots = {name for each in definition.intents.values() if each.task for name in each.task.slots}
    labels = {span.entity for example in definition.examples for span in example.entities}
    given = sorted({*slots, *labels, *definition.entities, *GRAMMAR_TYPES})
    known = [*CONTEXT_NAMES, *definition.settings.variables, *given]
    for number, case in enumerate(intent.cases):
        here = (*at, "cases", str(number))
        if refused := list(refusal((*here, "if"), templates.as_condition, case.if_)):
            yield from refused
        else:
            yield from _in_template((*here, "if"), templates.as_condition(case.if_), known)
        if not case.reply.says_something:
            yield DefinitionError(
                (*here, "reply"), gettext("the reply is empty"), gettext("Write it, or remove the case.")
            )
        yield from _in_response((*here, "reply"), case.reply)
        yield from _in_rich((*here, "reply"), case.reply, known, given)


def _is_picture(response: Response) -> bool:
    """Whether it is only cards or an image, and so needs no text."""
    return response.says_something and not response.text


def _in_rich(
    at: tuple[str, ...], response: Response, known: list[str] | None, slots: Iterable[str] = ()
) -> Iterator[DefinitionError]:
    """`known` holds the names that its templates may use, or is None if it is plain text."""
    yield from too_long(at, response.text if known is not None else None, MAX_REPLY)
    for keys, problem, fix in response_faults(response, known, tuple(slots)):
        is_wording = keys[:1] in (("text",), ("variants",))
        yield DefinitionError(
            (*at[:-1], "variants") if keys[:1] == ("variants",) else at if is_wording else (*at, *keys),
            problem,
            fix,
        )


def _in_response(at: tuple[str, ...], response: Response) -> Iterator[DefinitionError]:
    if response.variants and response.text is None:
        yield DefinitionError(
            (*at, "variants"),
            gettext("there are other wordings, but no first one"),
            gettext("Make one the first."),
        )
    for text in response.variants:
        if fault := length_fault(text, MAX_REPLY):
            yield DefinitionError((*at, "variants"), gettext("a wording {fault}", fault=fault))
    for label in response.buttons:
        yield from too_long((*at, "buttons"), label, MAX_LENGTH)
    for label, meaning in response.payloads.items():
        here = (*at, "payloads", label)
        if label not in response.buttons:
            yield DefinitionError(
                here,
                gettext("{label!r} is not one of the buttons", label=label),
                suggest(label, response.buttons),
            )
        elif fault := length_fault(meaning, MAX_LENGTH):
            yield DefinitionError(
                here, gettext("what the button {label!r} means {fault}", label=label[:40], fault=fault)
            )


def _in_task(intent: str, task: Task, definition: BotDefinition) -> Iterator[DefinitionError]:
    at, context = ("intents", intent, "task"), [*CONTEXT_NAMES, *definition.settings.variables]
    earlier: dict[str, Slot] = {}
    for name, slot in task.slots.items():
        here = (*at, "slots", name)
        if not NAME.fullmatch(name) or name in (RESULT, "confirmation"):
            fix = gettext("Use letters, digits and '_'; 'result' and 'confirmation' are taken.")
            yield DefinitionError(here, gettext("{name!r} cannot name a slot", name=name[:40]), fix)
        for keys, problem, fix in in_slot(name, task, definition):
            yield DefinitionError((*here, *keys), problem, fix)
        yield from _in_condition((*here, "when"), slot, earlier, definition)
        yield from _in_response(here, slot.response)
        yield from too_long((*here, "default"), slot.default, MAX_LENGTH)
        yield from too_long((*here, "why"), slot.why, MAX_REPLY)
        if slot.why and ("{{" in slot.why or "{%" in slot.why):
            fix = gettext("Only questions, read-backs and replies are templates.")
            yield DefinitionError((*here, "why"), gettext("'why' is shown as written, braces included"), fix)
        if not task.steps:
            yield from _in_rich((*here, "ask"), slot.response, [*earlier, *context], earlier)
        earlier[name] = slot
    if task.steps:
        for keys, problem, fix in in_steps(intent, task, definition):
            yield DefinitionError((*at, *keys), problem, fix)
        for path, step in walk(task.steps):
            yield from _in_response((*at, *path, "say"), step.say or Response())
        return
    if task.confirm is not None:
        yield from _in_template((*at, "confirm"), task.confirm, [*task.slots, *context])
    if not task.response.says_something or not (task.reply or "-").strip():
        yield DefinitionError((*at, "reply"), f"'reply' {length_fault('', MAX_REPLY)}")
    known = [*task.slots, *([RESULT] if task.action else []), *context]
    yield from _in_rich((*at, "reply"), task.response, known, task.slots)


def _in_condition(
    at: tuple[str, ...], slot: Slot, earlier: dict[str, Slot], definition: BotDefinition
) -> Iterator[DefinitionError]:
    for name, value in slot.when.items():
        if name not in earlier:
            yield DefinitionError(
                (*at, name),
                gettext("{name!r} is not an earlier slot of this task", name=name),
                suggest(name, earlier),
            )
        elif (
            (entity := definition.entities.get(earlier[name].type))
            and entity.values
            and value not in entity.values
        ):
            yield DefinitionError(
                (*at, name),
                gettext("{name!r} is never {value!r}", name=name, value=value),
                suggest(value, entity.values),
            )


def _in_template(at: tuple[str, ...], source: str, known: list[str]) -> Iterator[DefinitionError]:
    if fault := length_fault(source, MAX_REPLY):
        yield DefinitionError(at, f"{at[-1]!r} {fault}")
        return
    try:
        unknown = sorted(templates.variables(source) - set(known))
    except ParlanceError as error:
        yield DefinitionError(at, as_clause(str(error)))
        return
    for name in unknown:
        fix = suggest(name, known) if known else gettext("Add a slot of that name.")
        yield DefinitionError(
            at, gettext("the template uses {name!r}, which has no value here", name=name), fix
        )
