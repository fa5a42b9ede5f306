"""What a bot's definition must satisfy beyond its types, wherever it was written."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar
from unicodedata import normalize
from urllib.parse import urlsplit

from parlance.bot import action_uses, action_validation, locales, translation_validation
from parlance.bot.definition import (
    BotDefinition,
    BotSettings,
    EntityType,
    Intent,
)
from parlance.bot.definition_errors import DefinitionError, in_each_language, refusal, undeclared
from parlance.bot.example_validation import in_example, in_labelled, in_pair, in_turn
from parlance.bot.intent_validation import in_actions, in_one_language
from parlance.bot.language_validation import in_languages
from parlance.bot.one_language import settings_in
from parlance.bot.slot_types import GRAMMAR_TYPES
from parlance.bot.step_validation import NAME
from parlance.bot.text_validation import (
    LABEL,
    LABEL_FIX,
    MAX_REPLY,
    NAME_FIX,
    ONE_LINE_NAME,
    length_fault,
    too_long,
)
from parlance.bot.translations import languages_in, texts, translated
from parlance.errors import suggest
from parlance.phrasing import gettext
from parlance.text.normalizer import MAX_LENGTH
from parlance.text.patterns import Pattern

_Part = TypeVar("_Part", BotSettings, EntityType, Intent)


def mistakes(definition: BotDefinition, sound: BotDefinition | None = None) -> Iterator[DefinitionError]:
    """`sound` is a draft that has none. If no setting, intent or entity differs, those are skipped."""
    is_as_before = sound is not None and definition.answers_as(sound)
    yield from (of_settings := list(in_settings(definition.settings)))
    if any(mistake.keys[1:2] in (("languages",), ("pack_files",)) for mistake in of_settings):
        return  # The rest cannot be read without them.
    for name, entity in () if is_as_before else definition.entities.items():
        yield from in_entity(name, entity)
        yield from in_translated_entity(name, entity, definition.settings)
    for name, intent in definition.intents.items():
        if intent.cases or not is_as_before:  # A case may name an example's label.
            yield from in_intent(name, intent, definition)
    yield from in_actions(definition.intents, definition.settings.actions)
    yield from (DefinitionError(*fault) for fault in action_uses.faults(definition))
    for example in (*definition.examples, *definition.test_examples):
        if example.intent is not None and example.intent not in definition.intents:
            problem = gettext("there is no intent named {name!r}", name=example.intent[:80])
            yield DefinitionError(example, problem, suggest(example.intent, definition.intents))
    for example in definition.examples:
        yield from in_example(example, definition)
    for example in definition.test_examples:
        yield from in_labelled(example, None)  # Their labels are not held to slots, which may be renamed.
    for pair in definition.pairs:
        yield from in_pair(pair)
    for turn in definition.labelled_turns:
        yield from in_turn(turn, definition)
    yield from _in_undeclared_languages(definition)


def _in_undeclared_languages(definition: BotDefinition) -> Iterator[DefinitionError]:
    known = {None, *definition.settings.codes}
    for items in (definition.examples, definition.test_examples, definition.pairs, definition.labelled_turns):
        yield from (undeclared(each, each.language) for each in items if each.language not in known)
    for key, named in (("tests", definition.tests), ("documents", definition.documents)):
        yield from (
            undeclared((key, n), each.language) for n, each in named.items() if each.language not in known
        )


def look_alikes(names: Iterable[str]) -> list[list[str]]:
    """Group names that differ only in case, punctuation or Unicode form, as a spreadsheet's slips do."""
    groups: dict[str, list[str]] = {}
    for name in names:
        groups.setdefault("".join(filter(str.isalnum, normalize("NFKC", name).casefold())), []).append(name)
    return [group for letters, group in groups.items() if letters and len(group) > 1]


def in_settings(settings: BotSettings) -> Iterator[DefinitionError]:
    yield from list(in_languages(settings)) or _with_translations(
        settings, ("settings",), settings, lambda part, _: _in_settings(part)
    )


def _with_translations(
    part: _Part,
    at: tuple[str, ...],
    settings: BotSettings,
    check: Callable[[_Part, str], Iterable[DefinitionError]],
) -> Iterator[DefinitionError]:
    """`check` is given the part in each language, and that language's locale."""

    def of_translation(code: str) -> list[DefinitionError]:
        if code not in settings.codes[1:]:
            return [
                undeclared(next((t.address for t in texts(part, at) if code in t.translations), at), code)
            ]
        own: Iterable[DefinitionError] = check(
            translated(part, code, settings.locale), settings.locale_of(code)
        )
        return [
            *own,
            *(DefinitionError(*each) for each in translation_validation.faults(part, at, code, settings)),
        ]

    return in_each_language(
        languages_in(part), lambda code: of_translation(code) if code else check(part, settings.locale)
    )


def _in_settings(settings: BotSettings) -> Iterator[DefinitionError]:
    yield from refusal(("settings", "locale"), locales.require_locale, settings.locale)
    yield from refusal(("settings", "currency"), locales.require_currency, settings.currency)
    yield from refusal(("settings", "time_zone"), locales.require_time_zone, settings.time_zone)
    for key in ("greeting", "fallback"):
        yield from too_long(("settings", key), getattr(settings, key), MAX_REPLY)
    for text in settings.fallback_variants:
        if fault := length_fault(text, MAX_REPLY):
            yield DefinitionError(
                ("settings", "fallback_variants"), gettext("a wording of the fallback {fault}", fault=fault)
            )
    for name, first in settings.variables.items():
        if not NAME.fullmatch(name):
            fix = gettext("Use letters, digits and '_'.")
            yield DefinitionError(
                ("settings", "variables", name),
                gettext("{name!r} cannot name a variable", name=name[:40]),
                fix,
            )
        yield from too_long(("settings", "variables", name), first, MAX_LENGTH)
    for name, action in settings.actions.items():
        if not ONE_LINE_NAME.fullmatch(name):
            yield DefinitionError(
                ("settings", "actions", name),
                gettext("{name!r} cannot name an action", name=name[:40]),
                NAME_FIX,
            )
        for keys, problem, fix in action_validation.faults(action):
            yield DefinitionError(("settings", "actions", name, *keys), problem, fix)
        if action.url is not None and not _is_plain_url(action.url):
            fix = gettext("Write it like https://bank.example/transfer, with no password in it.")
            yield DefinitionError(
                ("settings", "actions", name, "url"), gettext("this is not an action's address"), fix
            )


def _is_plain_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and "@" not in parts.netloc
    except ValueError:
        return False


def in_entity(name: str, entity: EntityType) -> Iterator[DefinitionError]:
    at = ("entities", name)
    if not LABEL.fullmatch(name):
        yield DefinitionError(at, gettext("{name!r} cannot name an entity", name=name[:40]), LABEL_FIX)
    if name in GRAMMAR_TYPES:
        yield DefinitionError(
            at,
            gettext("{name!r} is the name of a built-in type", name=name),
            gettext("Give the entity another name."),
        )
    if bool(entity.values) == (entity.pattern is not None):
        yield DefinitionError(
            at,
            gettext("{name!r} needs either 'values' or 'pattern'", name=name),
            gettext("Give it exactly one of them."),
        )
    if entity.pattern is not None:
        yield from refusal((*at, "pattern"), Pattern, entity.pattern)
    for value, synonyms in entity.values.items():
        yield from in_value(name, value, synonyms)
    for value, label in entity.labels.items():
        if value not in entity.values:
            problem = gettext("{value!r} is not one of the values", value=value[:80])
            yield DefinitionError((*at, "labels", value), problem, suggest(value, entity.values))
        elif fault := length_fault(label, MAX_LENGTH):
            yield DefinitionError((*at, "labels", value), gettext("the label {fault}", fault=fault))


def in_translated_entity(name: str, entity: EntityType, settings: BotSettings) -> Iterator[DefinitionError]:
    def check(part: EntityType, locale: str) -> Iterator[DefinitionError]:
        yield from in_entity(name, part) if part is not entity else ()
        shown: dict[str, str] = {}
        for value in part.values if part.labels else ():
            if (other := shown.setdefault(part.label(value), value)) != value:
                problem = gettext(
                    "{other!r} and {value!r} have the same label", other=other[:80], value=value[:80]
                )
                yield DefinitionError(
                    ("entities", name, "labels", value), problem, gettext("Give each its own.")
                )

    return _with_translations(entity, ("entities", name), settings, check)


def in_value(entity: str, value: str, synonyms: Iterable[str]) -> Iterator[DefinitionError]:
    for phrase in (value, *synonyms):
        if fault := length_fault(phrase, MAX_LENGTH):
            yield DefinitionError(
                ("entities", entity, "values", value), gettext("a value or synonym {fault}", fault=fault)
            )


def in_intent(name: str, intent: Intent, definition: BotDefinition) -> Iterator[DefinitionError]:
    def check(part: Intent, locale: str) -> Iterator[DefinitionError]:
        if locale == definition.settings.locale:
            return in_one_language(name, part, definition)
        settings = settings_in(definition.settings, locale)
        return in_one_language(name, part, definition.model_copy(update={"settings": settings}))

    return _with_translations(intent, ("intents", name), definition.settings, check)
