"""Mistakes that leave part of a bot doing nothing: a dead button or condition, or a stray placeholder.

These are refused where a draft is edited, imported or trained. Unlike those of `validation`, they do not stop
a stored draft or version from opening, so it can be corrected. They assume that `validation` found nothing.
"""

import re
from collections.abc import Collection, Iterator

from parlance.bot import references
from parlance.bot.conditions import why_never
from parlance.bot.definition import BotDefinition, BotSettings, Intent, Slot
from parlance.bot.definition_errors import DefinitionError, in_each_language
from parlance.bot.payloads import NO, YES, parse_payload
from parlance.bot.references import Reference
from parlance.bot.responses import Response
from parlance.bot.synonyms import value_key
from parlance.bot.translations import languages_in, translated
from parlance.errors import suggest
from parlance.phrasing import gettext

_PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}|\{%[^{}]*%\}")
_NOT_A_TEMPLATE = gettext("Only a task's read-back and reply are templates. Reword it, or say it there.")

_Keys = tuple[str, ...]


def mistakes(definition: BotDefinition) -> Iterator[DefinitionError]:
    yield from in_settings(definition.settings)
    for name, intent in definition.intents.items():
        yield from in_texts(name, intent)
    yield from in_references(definition)


def slots(definition: BotDefinition, among: Collection[str] | None = None) -> Iterator[tuple[_Keys, Slot]]:
    """Yield every slot of every task, or of those of these intents, after its address."""
    for name, intent in _chosen(definition, among):
        for key, slot in intent.task.slots.items() if intent.task else ():
            yield ("intents", name, "task", "slots", key), slot


def _chosen(definition: BotDefinition, among: Collection[str] | None) -> list[tuple[str, Intent]]:
    return [(name, intent) for name, intent in definition.intents.items() if among is None or name in among]


def in_references(
    definition: BotDefinition, among: Collection[str] | None = None
) -> Iterator[DefinitionError]:
    """In all intents, or in these. Tests are not checked, since playing one shows what is wrong with it."""
    of_slots = {at: slot.response for at, slot in slots(definition, among)}
    of_intents = {("intents", name): intent.response for name, intent in _chosen(definition, among)}
    for at, response in [*of_intents.items(), *of_slots.items()]:
        for label, meaning in response.payloads.items():
            if meaning.startswith("/") and parse_payload(meaning) is None:
                fix = gettext('Write /intent, or /intent{{"slot": "value"}}.')
                yield DefinitionError(
                    (*at, "payloads", label),
                    gettext("the button {label!r} cannot be read", label=label[:80]),
                    fix,
                )
    found = references.find(
        BotDefinition(settings=definition.settings, intents=definition.intents, entities=definition.entities),
        among,
        translated=False,
    )
    dangling = [reference for reference in found if reference.role == "button" and reference.target is None]
    # An unknown intent comes first, because it also makes its slots unknown.
    for reference in sorted(dangling, key=lambda reference: reference.kind != "intent"):
        yield from _in_button(reference, found, definition)
    for at, slot in slots(definition, among):
        task = definition.intents[at[1]].task
        for name, wanted in slot.when.items():
            if task and name in task.slots and (why := why_never(name, task.slots[name], wanted, definition)):
                yield DefinitionError(
                    (*at, "when", name),
                    gettext("{name!r} is never {value!r}", name=name, value=wanted[:80]),
                    why,
                )


def _in_button(
    reference: Reference, found: list[Reference], definition: BotDefinition
) -> Iterator[DefinitionError]:
    at, written, scope = reference.address, reference.written[:80], reference.scope
    is_slots = at[2:4] == ("task", "slots")
    button = gettext("the button {button!r}", button=reference.button[:80])
    if reference.kind == "intent":
        # A slot's button may carry its values under any name, as Rasa's /inform does.
        if written not in (YES, NO) and not (is_slots and _has_values(reference.text)):
            fix = suggest(written, [*definition.intents, YES, NO])
            yield DefinitionError(
                at,
                gettext(
                    "{button} means the intent {written!r}, which does not exist",
                    button=button,
                    written=written,
                ),
                fix,
            )
        return
    if reference.kind == "slot":
        if task := definition.intents.get(scope, Intent()).task:
            problem = gettext(
                "{button} sets {written!r}, which is not a slot of {scope!r}",
                button=button,
                written=written,
                scope=scope,
            )
            yield DefinitionError(at, problem, suggest(written, task.slots))
        else:
            problem = gettext(
                "{button} sets {written!r}, but {scope!r} has no task",
                button=button,
                written=written,
                scope=scope[:80],
            )
            yield DefinitionError(at, problem, gettext("Take the values out of the button."))
        return
    key = next(each for each in found if each.address == at and each.kind == "slot")
    task = definition.intents[key.scope].task
    slot = task.slots[key.target or ""] if task else Slot()
    if slot.type == scope and not slot.choices:  # Other slots also take words that are not in the list.
        problem = gettext(
            "{button} gives {written!r}, which is not one value of {scope!r}",
            button=button,
            written=written,
            scope=scope,
        )
        yield DefinitionError(at, problem, suggest(written, definition.entities[scope].values))


def _has_values(meaning: str) -> bool:
    return bool((payload := parse_payload(meaning)) and payload.values)


def in_settings(settings: BotSettings) -> Iterator[DefinitionError]:
    return in_each_language(
        languages_in(settings), lambda code: _in_settings(translated(settings, code) if code else settings)
    )


def _in_settings(settings: BotSettings) -> Iterator[DefinitionError]:
    for key, what in (("greeting", gettext("the greeting")), ("fallback", gettext("the fallback"))):
        yield from _in_plain_text(("settings", key), what, getattr(settings, key))
    for number, text in enumerate(settings.fallback_variants):
        yield from _in_plain_text(
            ("settings", "fallback_variants", str(number)), gettext("the wording"), text
        )


def in_texts(name: str, intent: Intent) -> Iterator[DefinitionError]:
    """`validation` checks a slot's `ask` and `why`."""
    return in_each_language(
        languages_in(intent), lambda code: _in_texts(name, translated(intent, code) if code else intent)
    )


def _in_texts(name: str, intent: Intent) -> Iterator[DefinitionError]:
    at = ("intents", name)
    yield from _in_plain_text((*at, "reply"), gettext("the reply"), intent.reply)
    yield from _in_plain_text((*at, "title"), gettext("the title"), intent.title)
    yield from _in_response(at, intent.response)
    for key, slot in intent.task.slots.items() if intent.task else ():
        yield from _in_response(here := (*at, "task", "slots", key), slot.response)
        yield from _in_plain_text((*here, "default"), gettext("the default"), slot.default)


def _in_response(at: _Keys, response: Response) -> Iterator[DefinitionError]:
    for number, text in enumerate(response.variants):
        yield from _in_plain_text((*at, "variants", str(number)), gettext("the wording"), text)
    for number, label in enumerate(response.buttons):
        yield from _in_plain_text((*at, "buttons", str(number)), gettext("the button"), label)
    for label, meaning in response.payloads.items():
        yield from _in_plain_text(
            (*at, "payloads", label), gettext("what the button {label!r} means", label=label[:80]), meaning
        )


def _in_plain_text(at: _Keys, what: str, text: str | None) -> Iterator[DefinitionError]:
    if found := _PLACEHOLDER.search(text or ""):
        yield DefinitionError(
            at,
            gettext(
                "{what} is plain text, so {placeholder} would not be filled in",
                what=what,
                placeholder=found[0][:80],
            ),
            _NOT_A_TEMPLATE,
        )


def in_lists(definition: BotDefinition) -> Iterator[DefinitionError]:
    """A customer who types one of two values that differ only in case has named both."""
    for name, entity in definition.entities.items():
        spellings: dict[str, str] = {}
        for value in entity.values:
            if (first := spellings.setdefault(value_key(value), value)) != value:
                problem = gettext(
                    "{value!r} is the value {first!r} again, in another case or spacing",
                    value=value[:80],
                    first=first[:80],
                )
                yield DefinitionError(
                    ("entities", name, "values", value), problem, gettext("Keep one, with all the synonyms.")
                )
