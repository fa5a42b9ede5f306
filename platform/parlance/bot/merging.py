"""How imported files change a draft."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile
from typing import TypeVar

from parlance.bot.actions import ActionDefinition
from parlance.bot.definition import (
    BotDefinition,
    BotSettings,
    EntityType,
    Example,
    ExampleKey,
    Intent,
    Pair,
    TurnLabel,
)
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.documents import Document, require_within_limits
from parlance.bot.labelled_turns import key_of, within_slots
from parlance.bot.language_codes import code_of
from parlance.bot.locales import usual_settings
from parlance.bot.model import DefinitionModel
from parlance.bot.source import FAQ_PREFIX, ImportSource, OptionError, Remark, SourceLocation
from parlance.bot.translating import applied, mistakes_in
from parlance.bot.translations import carried
from parlance.bot.validation import mistakes
from parlance.errors import ParlanceError
from parlance.phrasing import gettext, joined
from parlance.text.sentences import split_sentences

_Part = TypeVar("_Part", bound=DefinitionModel)


def merge(draft: BotDefinition | None, sources: Sequence[ImportSource]) -> BotDefinition:
    """Return the draft with the sources added, or raise for the first mistake in the result."""
    merging = _Merging(draft or BotDefinition())
    for source in sources:
        merging.add(source)
    merged = merging.merged()
    if draft and (draft.intents or draft.documents):
        for mistake in in_new_default(draft.settings, merged.settings):
            raise OptionError(located(mistake, sources), "replace")
    for source in sources:
        merged = _with_translations(merged, source)
    for mistake in mistakes(merged, draft):
        raise located(mistake, sources)
    require_within_limits(merged.documents.values(), gettext("The draft"))
    if draft is None:
        # A new bot whose files name only a locale gets that locale's currency and time zone.
        settings = merged_settings(usual_settings(merged.settings.locale), sources)
        stated = settings.model_dump(include={"locale", "currency", "time_zone"})
        merged = merged.model_copy(update={"settings": merged.settings.model_copy(update=stated)})
    return in_order(merged)


def merged_settings(settings: BotSettings, sources: Sequence[ImportSource]) -> BotSettings:
    return reduce(_settings, sources, settings)


def in_new_default(old: BotSettings, new: BotSettings) -> Iterator[DefinitionError]:
    """A draft's texts are in its default language, so another cannot just be put first."""
    if old.codes[0] != new.codes[0] and (old.further_languages or old.codes[0] in new.codes):
        problem = gettext(
            "the draft's texts are in {old}, so {new} cannot become its default language",
            old=old.locale,
            new=new.locale,
        )
        fix = gettext(
            "Export the bot, put that language first in bot.yml, and import it in place of the draft."
        )
        yield DefinitionError(("settings", "languages"), problem, fix)


def _with_translations(draft: BotDefinition, source: ImportSource) -> BotDefinition:
    """A faulty one stops the import of a bot's own files later. Another product's export goes without it."""
    draft, refused = applied(draft, source.translations, mistakes_in if source.is_export else None)
    fix = gettext("Translate the text as it now stands.")
    remarks = [
        Remark(str(each.place), gettext("This translation was not taken. {detail}", detail=why), fix)
        for each, why in refused
    ]
    source.remarks += [remark for remark in remarks if remark not in source.remarks]
    return draft


def in_order(definition: BotDefinition) -> BotDefinition:
    """The order of the folder format, so that an exported bot reads back equal and trains alike."""
    intents = dict(sorted(definition.intents.items(), key=lambda named: named[1].domain))
    rank = {name: n for n, name in enumerate([*intents, None])}
    languages = {code: n for n, code in enumerate([None, *definition.settings.codes])}

    def position(example: Example) -> tuple[int, int]:
        return rank.get(example.intent, -1), languages.get(example.language, 0)

    replies: dict[tuple[str, tuple[str, ...], str | None], list[Pair]] = {}
    for pair in definition.pairs:
        replies.setdefault((pair.reply, pair.context, pair.language), []).append(pair)
    ordered = {
        "intents": intents,
        "examples": tuple(sorted(definition.examples, key=position)),
        "test_examples": tuple(sorted(definition.test_examples, key=position)),
        "pairs": tuple(pair for pairs in replies.values() for pair in pairs),
        "approved": tuple(sorted(definition.approved)),
        "documents": dict(sorted(definition.documents.items())),
    }
    return definition.model_copy(update=ordered)


def with_replies(draft: BotDefinition, source: ImportSource) -> BotDefinition:
    """Return the draft with the source's pairs and approvals, and nothing else of it."""
    pairs = _pairs(draft, source)
    # A reply that was reworded takes its old sentences' approval with it.
    reworded = {pair.reply for pair in draft.pairs} - (replies := {pair.reply for pair in pairs})
    unused = _sentences(reworded) - _sentences(replies) if reworded else set()
    approved = tuple(sorted(set(draft.approved) - unused - source.refused | source.approved))
    return draft.model_copy(update={"pairs": pairs, "approved": approved})


class _Merging:
    """Adds each source in a time that does not grow with those before it, since there may be thousands."""

    def __init__(self, draft: BotDefinition) -> None:
        self._rest, self._intents, self._entities = draft, dict(draft.intents), dict(draft.entities)
        self._test_examples = {(e.text, e.language): e for e in draft.test_examples}
        self._documents = dict(draft.documents)
        self._examples: dict[ExampleKey, Example] = {}
        self._turns: dict[int, TurnLabel] = {}  # Those of the sources.
        self._counts: Counter[str | None] = Counter()
        self._faq_keys: dict[str, list[ExampleKey]] = {}  # By question.
        for example in draft.examples:
            self._put(example)

    def add(self, source: ImportSource) -> None:
        for name, given in source.intents.items():
            own = self._intents.get(name)
            self._intents[name] = carried(_intent(own, given, is_authoritative=source.is_authoritative), own)
        for loser in self._add_examples(source) - source.intents.keys():
            # A question that now shares another's answer takes its intent with it.
            if loser and not (source.is_authoritative or self._counts[loser]):
                del self._intents[loser]
        for name, entity in source.entities.items():
            self._entities[name] = _entity(self._entities.get(name), entity)
        self._documents |= source.documents
        self._test_examples |= {(e.text, e.language): e for e in source.test_examples}
        self._turns |= {key_of(turn): turn for turn in source.labelled_turns}
        rest = with_replies(self._rest, source) if source.is_authoritative or source.pairs else self._rest
        added = {"settings": _settings(rest.settings, source), "tests": rest.tests | source.tests}
        self._rest = rest.model_copy(update=added)

    def merged(self) -> BotDefinition:
        parts = {
            "intents": self._intents,
            "entities": self._entities,
            "documents": {
                name: _unmarked(each, self._rest.settings) for name, each in self._documents.items()
            },
            "examples": tuple(self._examples.values()),
            "test_examples": tuple(self._test_examples.values()),
            "labelled_turns": tuple((self._own_turns() | self._turns).values()),
        }
        return self._rest.model_copy(update=parts)

    def _own_turns(self) -> dict[int, TurnLabel]:
        """The draft's labelled turns, less those of a task or slot that the sources have taken away."""
        slots = {name: intent.task.slots for name, intent in self._intents.items() if intent.task}
        kept = (within_slots(turn, slots.get(turn.task)) for turn in self._rest.labelled_turns)
        return {key_of(turn): turn for turn in kept if turn}

    def _add_examples(self, source: ImportSource) -> set[str | None]:
        """Return the intents that lost an example to another."""
        given: dict[ExampleKey, Example] = {}
        for example in source.examples:
            if example.entities or example.key not in given:
                given[example.key] = example
        if source.is_authoritative:
            texts = {(text, language) for text, _, language in given}
            rivals = {key for key in self._examples if (key[0], key[2]) in texts}
        else:
            rivals = {
                key
                for text, intent, language in given
                if _is_faq(intent)
                for key in self._faq_keys.get(text, ())
                if key[2] == language
            }
        moved = [key for key in rivals if key in self._examples and key not in given]
        for key in moved:
            self._counts[self._examples.pop(key).intent] -= 1
        for key, example in given.items():
            if source.is_authoritative or example.entities or key not in self._examples:
                self._put(example)
        return {intent for _, intent, _ in moved}

    def _put(self, example: Example) -> None:
        key = example.key
        self._counts[example.intent] += key not in self._examples
        self._examples[key] = example
        if _is_faq(example.intent):
            self._faq_keys.setdefault(example.text, []).append(key)


def _settings(settings: BotSettings, source: ImportSource) -> BotSettings:
    """Actions, variables, kept words, phrases and packs add to the draft's. Other keys replace theirs."""
    given = source.settings
    actions = {name: _action(settings.actions.get(name), each) for name, each in given.actions.items()}
    added = {
        "actions": settings.actions | actions,
        "variables": settings.variables | given.variables,
        "phrases": {
            code: dict(sorted((settings.phrases.get(code, {}) | given.phrases.get(code, {})).items()))
            for code in sorted({*settings.phrases, *given.phrases})
        },
        "pack": settings.pack | given.pack,
        "pack_files": dict(sorted((settings.pack_files | given.pack_files).items())),
        "keep_words": tuple(dict.fromkeys((*settings.keep_words, *given.keep_words))),
    }
    merged = _overlaid(settings, given).model_copy(update=added)
    gained = {code_of(tag): tag for tag in source.added_languages if code_of(tag) not in merged.codes}
    if gained:
        merged = merged.model_copy(
            update={"further_languages": (*merged.further_languages, *gained.values())}
        )
    return carried(merged, settings)


def _unmarked(document: Document, settings: BotSettings) -> Document:
    """A document may name the default language, or a locale in place of a code."""
    code = settings.stored_code(document.language)
    return document if code == document.language else document.model_copy(update={"language": code})


def _entity(own: EntityType | None, given: EntityType) -> EntityType:
    """The values that stay keep their labels, unless others are given."""
    if own is None:
        return given
    if kept := {value: label for value, label in own.labels.items() if value in given.values}:
        given = given.model_copy(update={"labels": kept | given.labels}).with_labels_understood()
    return carried(given, own)


def _action(own: ActionDefinition | None, given: ActionDefinition) -> ActionDefinition:
    """The keys of a request belong together, so one is replaced whole."""
    is_replaced = given.connection or (own and own.connection and given.url)
    return given if is_replaced else _overlaid(own, given)


def _intent(own: Intent | None, given: Intent, *, is_authoritative: bool) -> Intent:
    """Only a task, or a folder's reply, replaces a whole intent. Anything less leaves its other fields."""
    if own is None or given.task or (is_authoritative and given.reply is not None):
        return given
    merged = _overlaid(own, given)
    if is_authoritative and "buttons" in given.keys_set:
        old, new = own.response, given.response
        kept = {label: meaning for label, meaning in old.payloads.items() if label in new.buttons}
        return merged.model_copy(update={"payloads": kept | new.payloads})
    return merged


def _overlaid(own: _Part | None, given: _Part) -> _Part:
    """Return `own` with the keys that were set on `given`."""
    fields = {key: given.value_at(key) for key in given.keys_set}
    return given if own is None else own.model_copy(update=fields)


def _is_faq(intent: str | None) -> bool:
    """An imported FAQ overrides the answer that the draft gives to the same question."""
    return intent is not None and intent.startswith(FAQ_PREFIX)


def _pairs(draft: BotDefinition, source: ImportSource) -> tuple[Pair, ...]:
    given = dict.fromkeys(source.pairs)
    corrected = {pair.prompt for pair in given} if source.is_authoritative else set()
    kept = (pair for pair in draft.pairs if pair.prompt not in corrected or pair in given)
    return tuple(dict.fromkeys(kept) | given)


def _sentences(replies: set[str]) -> set[str]:
    return {sentence for reply in replies for sentence in split_sentences(reply)}


def located(mistake: DefinitionError, sources: Sequence[ImportSource]) -> ParlanceError:
    """Word a mistake in the merged draft as an error at the file and line that caused it."""
    address, problem, fix = mistake.address, mistake.problem, mistake.fix
    for source in reversed(sources):
        if place := _place_of_translation(mistake, source) or source.place_of(address):
            return place.error(problem, fix)

    # The files are sound, but they change something that the rest of the draft relies on.
    fix = joined([fix, gettext("Import it too, corrected; or keep only what is imported.")])
    if isinstance(address, Example):
        problem = gettext(
            "{problem} in the draft's example {text!r}", problem=problem, text=address.text[:80]
        )
        for source in reversed(sources):
            if place := source.place_of(("intents", address.intent or "", "task")):
                return OptionError(place.error(problem, fix), "replace")
    elif isinstance(address, tuple):
        problem = gettext("{problem} in the draft's {place}", problem=problem, place=" > ".join(address))
    return OptionError(
        ParlanceError(
            gettext("The import would leave a mistake: {problem}. {fix}", problem=problem, fix=fix)
        ),
        "replace",
    )


def _place_of_translation(mistake: DefinitionError, source: ImportSource) -> SourceLocation | None:
    """That of the translation nearest to the mistake, if the source gives it apart from its original."""
    at = mistake.keys
    given = [
        t for t in source.translations if t.language == mistake.language and at[: len(t.owner)] == t.owner
    ]
    nearest = max(given, key=lambda each: _shared(each.address, at), default=None)
    if nearest is None or ((own := source.place_of(at)) and own.path == nearest.place.path):
        return None
    return nearest.place


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    """How many keys two addresses begin with in common."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
