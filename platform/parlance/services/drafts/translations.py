"""Reading and changing the translations of a draft's texts, one by one or as a sheet."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from parlance.bot import translating
from parlance.bot.definition import BotDefinition, BotSettings, EntityType
from parlance.bot.definition_errors import DefinitionError
from parlance.bot.source import Remark, SourceLocation, Translation
from parlance.bot.text_cells import words_in
from parlance.bot.text_owner import Keys, Words
from parlance.bot.translating import all_texts, applied, name_of, owner_of, owners
from parlance.bot.translations import Text, texts
from parlance.errors import ConflictError, NotFoundError, ParlanceError, suggest
from parlance.phrasing import gettext, ngettext, pgettext
from parlance.services.drafts import references, validation
from parlance.services.drafts.text_index import TextIndex, TextQuery, TextRow, texts_of
from parlance.services.drafts.transactions import (
    DraftEdit,
    editing,
    require_intent,
    require_unchanged,
    stale,
)
from parlance.services.permissions.rights import requires
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts, entity_values
from parlance.store.permissions import audit


@dataclass(frozen=True, slots=True)
class Coverage:
    """How far one language is translated."""

    needed: int
    missing: int
    outdated: int


@dataclass(frozen=True, slots=True)
class SheetResult:
    changed: int
    unchanged: int
    refused: tuple[Remark, ...]  # Stale rows, and those with a mistake. The others were taken.
    warnings: tuple[Remark, ...]
    notes: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Translations:
    database: Database
    _index: TextIndex = field(default_factory=TextIndex)

    @requires("view")
    def texts(self, bot: str, query: TextQuery | None = None) -> list[TextRow]:
        with self.database.read() as c:
            rows = self._index.rows(c, bot)
        return query.among(rows) if query else list(rows)

    @requires("view")
    def missing(self, bot: str) -> dict[str, list[TextRow]]:
        """For each further language's code, the texts that fall back to the default language."""
        codes, rows = self._by_language(bot)
        return {code: TextQuery([code], only="missing").among(rows) for code in codes}

    @requires("view")
    def coverage(self, bot: str) -> dict[str, Coverage]:
        """By each further language's code."""
        codes, rows = self._by_language(bot)
        needed = sum(row.text.is_needed for row in rows)
        states = {code: Counter(row.state(code) for row in rows) for code in codes}
        return {code: Coverage(needed, own["missing"], own["outdated"]) for code, own in states.items()}

    def _by_language(self, bot: str) -> tuple[Sequence[str], list[TextRow]]:
        with self.database.read() as c:
            codes = drafts.settings(c, bots.bot_id(c, bot)).codes[1:]
            return codes, self._index.rows(c, bot) if codes else []

    @requires("edit")
    def translate(self, bot: str, name: str, language: str, words: Words, *, seen: str, by: str) -> TextRow:
        """Set one text's translation, and return the text. Empty words remove it.

        A list of words may also be given as a cell of the sheet would hold it.
        """
        with editing(self.database, bot, by) as edit:
            draft, text = _with_text(edit, name, words)
            [code] = _further_codes(bot, draft.settings, [language])
            require_unchanged(seen, TextRow(text).stamp(code), gettext("This text"))
            owner = owner_of(text.address)
            words = words_in(words, text.kind) if isinstance(words, str) else words
            given = Translation(code, owner, text.address[len(owner) :], None, words, SourceLocation(Path()))
            new, refused = applied(draft, [given], _mistakes)
            for _, reason in refused:
                raise ParlanceError(reason)
            _save_texts(edit, new, [owner])
            edit.record(
                gettext("translated a text") if words else gettext("removed a translation"),
                f"{name} ({code})",
            )
        return next(
            TextRow(each) for each in texts(owners(new)[owner], owner) if each.address == text.address
        )

    @requires("edit")
    def export_sheet(
        self, bot: str, format: str, languages: Sequence[str] = (), *, only_missing: bool = False, by: str
    ) -> bytes:
        """By default it has a column for every language."""
        from parlance.importers.tables.translation_sheet import FORMATS, write_sheet

        if format not in FORMATS:
            raise NotFoundError(
                gettext(
                    "There is no format named {format!r}. {detail}",
                    format=format[:40],
                    detail=suggest(format, FORMATS),
                )
            )
        with self.database.read() as c:
            draft = texts_of(c, bots.bot_id(c, bot))
        codes = _further_codes(bot, draft.settings, languages)
        texts = [
            t
            for t in all_texts(draft)
            if not only_missing or (t.is_needed and set(codes) - t.translations.keys())
        ]
        content = write_sheet(texts, [draft.settings.codes[0], *codes], format)
        with self.database.write() as c:
            audit.record(c, bot, by, gettext("exported translations"), ", ".join(codes))
        return content

    @requires("edit")
    def import_sheet(self, bot: str, path: Path, *, dry_run: bool = False, by: str) -> SheetResult:
        """Take every sound row, and name the others."""
        from parlance.importers.tables.translation_sheet import read_sheet

        with self.database.read() as c:
            revision, draft = (
                drafts.revision(c, found := bots.bot_id(c, bot)),
                references.with_labels(c, found, texts_of(c, found)),
            )
        _further_codes(bot, draft.settings, ())
        notes: list[str] = []
        reading = read_sheet(path, all_texts(draft), draft.settings.codes, notes.append)
        new, refused = applied(draft, reading.translations, _mistakes)
        if (changed := len(reading.translations) - len(refused)) and not dry_run:
            with editing(self.database, bot, by) as edit:
                if drafts.revision(edit.c, edit.bot) != revision:
                    raise ConflictError(
                        gettext("The draft changed while the sheet was read. Import it again.")
                    )
                _save_texts(edit, new, {each.owner for each in reading.translations} & owners(new).keys())
                edit.record(
                    gettext("imported translations"),
                    pgettext(
                        "imported translations",
                        "{detail} from {item}",
                        detail=ngettext("{count} text", "{count} texts", changed),
                        item=path.name,
                    ),
                )
        refused.sort(key=lambda each: each.translation.place)
        remarks = tuple(Remark(str(each.place), reason) for each, reason in refused)
        warnings = tuple(each for each in reading.warnings if each.where not in {r.where for r in remarks})
        return SheetResult(changed, reading.unchanged, remarks, warnings, tuple(notes))


def _with_text(edit: DraftEdit, name: str, words: Words) -> tuple[BotDefinition, Text]:
    """Find a text by its name, with as much of the draft as it takes to check these words for it."""
    c, bot = edit.c, edit.bot
    intents = [each for each in drafts.intent_names(c, bot) if name.startswith(f"intents > {each} > ")]
    draft = references.with_labels(c, bot, references.outline(c, bot, intents).draft)
    for at in (at for at in owners(draft) if name.startswith(" > ".join((*at, "")))):
        if at[0] == "intents":
            draft = draft.model_copy(
                update={"intents": draft.intents | {at[1]: require_intent(c, bot, at[1])}}
            )
        elif at[0] == "entities":
            value = name.removeprefix(" > ".join((*at, ""))).partition(" > ")[2]
            entity = _with_rivals(edit, at[1], draft.entities[at[1]], value, words)
            draft = draft.model_copy(update={"entities": draft.entities | {at[1]: entity}})
        for text in (text for text in texts(owners(draft)[at], at) if name_of(text) == name):
            return draft, text
    raise stale(gettext("This text"))


def _with_rivals(edit: DraftEdit, name: str, kind: EntityType, value: str, words: Words) -> EntityType:
    """A list with only one value, and those whose label its own could then equal in some language."""
    labels: set[Words] = {value, kind.label(value), words}
    shown = ((key.partition("/")[2], each) for own in kind.translations.values() for key, each in own.items())
    rivals = {each for each, label in chain(kind.labels.items(), shown) if label in labels}
    id = drafts.ids(edit.c, drafts.entity_types, edit.bot)[name]
    rows = entity_values.with_values(
        edit.c, id, [each for each in labels | rivals if isinstance(each, str) and "\0" not in each]
    )
    return kind.model_copy(update={"values": {row.value: row.synonyms for row in rows}})


def _save_texts(edit: DraftEdit, draft: BotDefinition, changed: Collection[Keys]) -> None:
    drafts.save_settings(edit.c, edit.bot, draft.settings)
    for part, table in (("intents", drafts.intents), ("entities", drafts.entity_types)):
        if named := {at[1]: getattr(draft, part)[at[1]] for at in changed if at[0] == part}:
            drafts.put(edit.c, table, edit.bot, named)


def _mistakes(draft: BotDefinition, at: Keys) -> Iterator[DefinitionError]:
    yield from translating.mistakes_in(draft, at)
    if at[0] == "intents":
        yield from validation.in_translated_defaults(
            draft.model_copy(update={"intents": {at[1]: draft.intents[at[1]]}})
        )


def _further_codes(bot: str, settings: BotSettings, languages: Sequence[str]) -> list[str]:
    """Those of the languages, or else all."""
    if not settings.further_languages:
        raise ConflictError(
            gettext("{bot} has one language. Add another with: parlance translations add {bot} CODE", bot=bot)
        )
    codes = [settings.stored_code(settings.locale_of(tag)) for tag in languages or settings.further_languages]
    if None in codes:
        raise ParlanceError(
            gettext("{locale} is the default language, which the others translate.", locale=settings.locale)
        )
    return list(dict.fromkeys(filter(None, codes)))
