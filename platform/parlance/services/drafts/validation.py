"""Finds the parts of a draft that would do nothing useful, for edits, imports and training."""

from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from itertools import chain, product

from parlance.bot import draft_validation, translating
from parlance.bot.definition import BotDefinition, TurnLabel
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.language_validation import without_packs
from parlance.bot.limits import day_of
from parlance.bot.translations import Text, translated
from parlance.errors import ParlanceError
from parlance.interpreter.labelled_turns import in_meaning
from parlance.phrasing import gettext, joined, ngettext, some
from parlance.services.drafts import slot_values
from parlance.services.drafts.transactions import worded
from parlance.text.normalizer import Normalizer

MOST_LISTED = 20


def mistakes(definition: BotDefinition) -> Iterator[DefinitionError]:
    in_turns = map(in_meaning, definition.labelled_turns)
    return chain(
        draft_validation.mistakes(definition),
        _in_defaults(definition),
        in_translated_defaults(definition),
        *in_turns,
    )


def in_references(
    definition: BotDefinition, among: Collection[str] | None = None
) -> Iterator[DefinitionError]:
    return chain(draft_validation.in_references(definition, among), _in_defaults(definition, among))


def _in_defaults(
    definition: BotDefinition, among: Collection[str] | None = None
) -> Iterator[DefinitionError]:
    """The dialogue itself reads a default, so this check cannot be in `bot`, which is a lower layer."""
    for at, slot in draft_validation.slots(definition, among):
        # Only the operator's system knows a customer's choices.
        if (
            slot.default is not None
            and not slot.choices
            and not slot_values.takes(definition, slot, slot.default)
        ):
            problem = gettext(
                "the default {default!r} is not one value that the slot takes", default=slot.default[:80]
            )
            yield DefinitionError(
                (*at, "default"), problem, gettext("Write it as a customer would, within the slot's limits.")
            )


def in_translated_defaults(definition: BotDefinition) -> Iterator[DefinitionError]:
    """A default must be the same value in every language: `1,000` is a thousand in one, and one in another.

    One that has no translation is read in the default language.
    """
    for at, slot in draft_validation.slots(definition) if definition.settings.further_languages else ():
        if slot.default is None or slot.choices or slot.type == "text":
            continue
        entities = {name: each for name, each in definition.entities.items() if name == slot.type}
        bare = BotDefinition(settings=definition.settings, entities=entities)
        original = slot_values.reading(bare, slot, slot.default)
        for code in definition.settings.codes[1:]:
            if original is None or "default" not in slot.translations.get(code, {}):
                continue
            own = translated(slot, code, definition.settings.locale)
            found = slot_values.reading(bare.in_language(code), own, words := own.default or "")
            if found is None or found.value != original.value:
                problem = gettext(
                    "in {code!r}, the default {words!r} does not mean {label}",
                    code=code,
                    words=words[:80],
                    label=original.label,
                )
                fix = gettext("Translate it, as a customer would type that value.")
                yield DefinitionError((*at, "default"), problem, fix, code)


def _in_languages(draft: BotDefinition) -> Iterator[DefinitionError]:
    """These stop only a training, so that a language can be added first and completed afterwards."""
    settings = draft.settings
    if any(intent.task for intent in draft.intents.values()) and (lacking := list(without_packs(settings))):
        yield from lacking
        return
    for code, (at, slot) in product(settings.codes[1:], draft_validation.slots(draft)):
        own = translated(slot, code, settings.locale)
        for key, limit in (("min", own.min), ("max", own.max)):
            if isinstance(limit, str) and not day_of(
                limit, Normalizer(settings.conventions_of(code)), datetime.now(UTC)
            ):
                yield DefinitionError(
                    (*at, key),
                    gettext("in {code!r}, {key!r} cannot be read", code=code, key=key),
                    gettext("Translate it."),
                    code,
                )


def translation_warnings(definition: BotDefinition, before: BotDefinition | None = None) -> list[str]:
    """What is not translated; and, beside an earlier version, what was reworded without its translation."""
    lacking, default = translating.missing(definition), definition.settings.locale
    stale = translating.outdated(before, definition) if before else {}
    return [
        *(
            ngettext(
                "{count} text not translated into {code!r} will be said in {locale}: {names}.",
                "{count} texts not translated into {code!r} will be said in {locale}: {names}.",
                len(texts),
                code=code,
                locale=default,
                names=_named(texts),
            )
            for code, texts in lacking.items()
        ),
        *(
            gettext(
                "Reworded while the translation into {code!r} stayed as it was: {names}.",
                code=code,
                names=_named(texts),
            )
            for code, texts in stale.items()
        ),
    ]


def _named(texts: list[Text]) -> str:
    return some([translating.name_of(text) for text in texts])


def require_trainable(draft: BotDefinition) -> None:
    """No edit or import adds such a mistake, but an older draft or a restored version may have some."""
    if found := [*mistakes(draft), *_in_languages(draft)]:
        lines = [worded(mistake, owner_of(mistake)) for mistake in found[:MOST_LISTED]]
        heading = ngettext(
            "The draft has {count} mistake to correct before it can be trained.",
            "The draft has {count} mistakes to correct before it can be trained.",
            len(found),
        )
        raise ParlanceError(joined([heading, *lines], "\n"))


def owner_of(mistake: DefinitionError) -> str:
    if isinstance(mistake.address, TurnLabel):
        return gettext("the labelled turn {text!r}", text=mistake.address.text[:80])
    return (
        gettext("the intent {name!r}", name=mistake.keys[1])
        if mistake.keys[0] == "intents"
        else gettext("the settings")
    )
