"""Puts the translations that files give into a definition, and lists those that it lacks."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from parlance.bot import draft_validation, validation
from parlance.bot.clauses import as_clause, as_sentence
from parlance.bot.definition import BotDefinition, BotSettings, EntityType, Intent
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.source import SourceLocation, Translation
from parlance.bot.text_owner import Keys, Words
from parlance.bot.translations import Text, kind_at, texts, with_words
from parlance.phrasing import gettext, joined

Owner = BotSettings | Intent | EntityType
OwnerCheck = Callable[[BotDefinition, Keys], Iterable[DefinitionError]]

SETTINGS = ("settings",)


class Refused(NamedTuple):
    translation: Translation
    reason: str  # One or more whole sentences.


def owner_of(address: Keys) -> Keys:
    return SETTINGS if address[:1] == SETTINGS else address[:2]


def owners(definition: BotDefinition) -> dict[Keys, Owner]:
    found: dict[Keys, Owner] = {SETTINGS: definition.settings}
    found |= {("intents", name): intent for name, intent in definition.intents.items()}
    return found | {("entities", name): entity for name, entity in definition.entities.items()}


def all_texts(definition: BotDefinition) -> list[Text]:
    """Labels are needed only if a slot may show them, and a default only if it is no list's value."""
    slots = dict(draft_validation.slots(definition))
    shown = {slot.type for slot in slots.values() if not slot.choices and (slot.ask or slot.default)}

    def is_needed(text: Text) -> bool:
        if text.address[0] == "entities":
            return text.address[1] in shown
        if text.kind == "default" and (slot := slots.get(text.address[:-1])):
            entity = definition.entities.get(slot.type)
            return text.original not in entity.values if entity else slot.type != "boolean"
        return text.kind not in ("min", "max")

    found = (text for at, owner in owners(definition).items() for text in texts(owner, at))
    return [
        Text(text.address, text.original, text.anchor, False, text.translations)
        if text.is_needed and not is_needed(text)
        else text
        for text in found
    ]


def missing(definition: BotDefinition) -> dict[str, list[Text]]:
    """The texts that fall back to the default language, for each further language that has any."""
    codes = definition.settings.codes[1:]
    needed = [text for text in all_texts(definition) if text.is_needed] if codes else []
    lacking = {code: [text for text in needed if code not in text.translations] for code in codes}
    return {code: listed for code, listed in lacking.items() if listed}


def outdated(before: BotDefinition, after: BotDefinition) -> dict[str, list[Text]]:
    """By language, the texts whose original has been reworded while their translation has not."""
    if not (before.settings.further_languages and after.settings.further_languages):
        return {}
    return outdated_among(all_texts(before), all_texts(after))


def outdated_among(before: Iterable[Text], after: Iterable[Text]) -> dict[str, list[Text]]:
    earlier: dict[tuple[Keys, str, str, Words], set[Words]] = {}
    for text in before:
        for code, words in text.translations.items():
            earlier.setdefault((owner_of(text.address), text.kind, code, words), set()).add(text.original)
    found: dict[str, list[Text]] = {}
    for text in (text for text in after if text.is_needed):
        for code, words in text.translations.items():
            if text.original not in earlier.get(
                (owner_of(text.address), text.kind, code, words), [text.original]
            ):
                found.setdefault(code, []).append(text)
    return found


def name_of(text: Text) -> str:
    """As in `intents > pay > task > steps > 3 > say`. Positions count from 1."""
    keys = text.address[:-1] if text.address[0] == "intents" and text.kind == "text" else text.address
    if keys[0] != "entities":
        keys = (*keys[:2], *(str(int(key) + 1) if key.isdecimal() else key for key in keys[2:]))
    return " > ".join(keys)


def comparable(words: Words) -> str:
    """Equal for texts that differ only in spacing or Unicode form, as a spreadsheet may make them."""
    return " ".join(normalize("NFC", words if isinstance(words, str) else " ".join(words)).split())


def paired(
    original: Owner, other: Owner, at: Keys, code: str, place: SourceLocation, stated: Collection[str] = ()
) -> list[Translation]:
    """Take the texts of `other` for translations of those that have their addresses in `original`.

    One that equals its original counts only if it is among the `stated` words.
    """
    originals = {text.address: text for text in texts(original)}
    found = []
    for text in texts(other):
        words, own = text.original, originals.get(text.address)
        is_stated = all(each in stated for each in ([words] if isinstance(words, str) else words))
        if own and words and (words != own.original or is_stated):
            found.append(Translation(code, at, text.address, own.anchor, words, place))
    return found


def applied(
    definition: BotDefinition, given: Iterable[Translation], check: OwnerCheck | None = None
) -> tuple[BotDefinition, list[Refused]]:
    """Set the translations, except those whose original is gone or in which `check` finds a mistake."""
    by_owner: dict[Keys, list[Translation]] = {}
    for translation in given:
        by_owner.setdefault(translation.owner, []).append(translation)
    present, refused = owners(definition) if by_owner else {}, list[Refused]()
    for at, translations in by_owner.items():
        placed = list(_placed(texts(present[at]) if at in present else [], translations))
        refused += (Refused(each, _why_stale(each, at in present)) for each, to in placed if not to)
        if placed := [(each, to) for each, to in placed if to]:
            definition = _with_sound(definition, at, placed, check, refused)
    return definition, refused


def mistakes_in(definition: BotDefinition, at: Keys) -> Iterator[DefinitionError]:
    """An `OwnerCheck` that needs no dialogue."""
    if at == SETTINGS:
        yield from validation.in_settings(definition.settings)
        yield from draft_validation.in_settings(definition.settings)
    elif at[0] == "entities":
        yield from validation.in_translated_entity(at[1], definition.entities[at[1]], definition.settings)
    else:
        yield from validation.in_intent(at[1], definition.intents[at[1]], definition)
        yield from draft_validation.in_texts(at[1], definition.intents[at[1]])


_Placed = tuple[Translation, list[Keys]]


def _placed(present: Sequence[Text], translations: Sequence[Translation]) -> Iterator[_Placed]:
    """Find each one's text at its address, or else by its words. The former come last, and so win."""
    by_address = {text.address: text for text in present}
    by_words: dict[str, list[Text]] = {}
    for text in present:
        by_words.setdefault(comparable(text.anchor), []).append(text)
    exact: list[_Placed] = []
    for each in translations:
        there, original = by_address.get(each.keys), comparable(each.original or "")
        if there and (each.original is None or original in map(comparable, (there.anchor, there.original))):
            exact.append((each, [each.keys]))
            continue
        alike = [
            text.address
            for text in (by_words.get(original, []) if original else [])
            if isinstance(text.original, str) == isinstance(each.words, str)
            and (not each.keys or text.kind == kind_at(each.keys))
        ]
        yield each, alike
    yield from exact


def _with_sound(
    definition: BotDefinition,
    at: Keys,
    placed: Sequence[_Placed],
    check: OwnerCheck | None,
    refused: list[Refused],
) -> BotDefinition:
    """Set them all. If that adds a mistake, halve them until the translation that has it is found."""
    words: dict[Keys, dict[str, Words]] = {}
    for each, addresses in placed:
        for address in addresses:
            words.setdefault(address, {})[each.language] = each.words
    if at == SETTINGS:
        new = definition.model_copy(update={"settings": with_words(definition.settings, words)})
    else:
        named = getattr(definition, at[0])
        new = definition.model_copy(update={at[0]: named | {at[1]: with_words(named[at[1]], words)}})
    found = [mistake for mistake in check(new, at) if mistake.language] if check else []
    known = list(check(definition, at)) if check and found else []
    if not (added := [mistake for mistake in found if mistake not in known]):
        return new
    if len(placed) == 1:
        problem = as_sentence(as_clause(added[0].problem))
        refused.append(Refused(placed[0][0], joined([problem, added[0].fix])))
        return definition
    half = len(placed) // 2
    return _with_sound(
        _with_sound(definition, at, placed[:half], check, refused), at, placed[half:], check, refused
    )


def _why_stale(translation: Translation, has_owner: bool) -> str:
    owner = " > ".join(translation.owner)[:200]
    if not has_owner:
        return gettext("The bot has no {owner!r}.", owner=owner)
    if translation.original is None:
        return gettext("{owner!r} has no {place!r}.", owner=owner, place=" > ".join(translation.keys)[:200])
    return gettext("{owner!r} no longer says {original!r}.", owner=owner, original=translation.original[:60])
