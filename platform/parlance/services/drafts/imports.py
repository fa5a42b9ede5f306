"""One import, which changes the draft completely or not at all."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Connection

from parlance.bot import draft_validation
from parlance.bot.definition import BotDefinition, BotSettings
from parlance.bot.documents import PassageWithdrawal, is_web_address
from parlance.bot.locales import usual_settings
from parlance.bot.merging import located, merge
from parlance.bot.source import ImportSource, Remark
from parlance.bot.validation import look_alikes
from parlance.connectors.http import origin_of
from parlance.errors import ConflictError, ParlanceError
from parlance.importers.conversion.invalid_parts import drop_invalid
from parlance.importers.conversion.report import grouped
from parlance.importers.pipeline.discovery import Inputs, opened
from parlance.importers.pipeline.loading import LoadedInputs
from parlance.importers.pipeline.summary import (
    Change,
    IntentPreview,
    details,
    differences,
    how_many,
    intent_previews,
)
from parlance.importers.pipeline.three_way_merge import ThreeWayMerge
from parlance.importers.tables.rows import Options
from parlance.phrasing import all_of, gettext, joined, ngettext, some
from parlance.progress import Progress
from parlance.services.drafts import validation
from parlance.services.drafts.pair_intake import PairIntake
from parlance.services.drafts.reply_changes import ReplyChanges, changing_replies
from parlance.services.drafts.task_actions import import_remarks
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.draft import drafts, import_marks
from parlance.store.permissions import audit, connections
from parlance.store.permissions.connections import connection_secrets
from parlance.store.release import withdrawn_passages

NEW = "new"  # The stamp of a bot that does not exist yet.


@dataclass(frozen=True, slots=True)
class ImportResult:
    created: bool
    changes: dict[str, Change]  # By kind of thing, in the singular; only the kinds that changed.
    notes: tuple[str, ...]  # What was skipped or assumed.
    locale: str  # Or several, the default's first.
    has_waiting: bool  # Whether it left sentences for someone to approve.
    formats: dict[str, str] = field(default_factory=dict)  # What each path was read as.
    remarks: tuple[Remark, ...] = ()
    overwritten: dict[str, list[str]] = field(default_factory=dict)  # Names, by kind. Removed ones too.
    details: tuple[str, ...] = ()  # Sentences that name the fields which change in those.
    intent_previews: tuple[IntentPreview, ...] = ()
    documents: tuple[str, ...] = ()  # The names of those that were read.
    stamp: str = ""  # Of the draft as the import found it.

    def summary(self) -> dict[str, str]:
        """Word whatever was "added", "updated" and "removed", as in `2 intents, 1 example`."""
        worded = {}
        for verb in ("added", "updated", "removed"):
            counts = {kind: getattr(change, verb) for kind, change in self.changes.items()}
            worded[verb] = joined((how_many(kind, n) for kind, n in counts.items() if n), ", ")
        return {verb: words for verb, words in worded.items() if words}

    def report(self) -> dict[str, list[Remark]]:
        """The remarks, gathered by what is to be done about them."""
        return grouped(self.remarks)


PREVIEWED_INTENTS = 8


@dataclass(frozen=True, slots=True)
class _Merged:
    """The draft before and after. Neither holds the stored pairs, of which there may be millions."""

    bot: int | None
    stamp: str
    sources: int
    before: BotDefinition
    after: BotDefinition
    edits: ThreeWayMerge
    documents: tuple[str, ...]  # The names that those read have in the draft.


@dataclass(frozen=True, slots=True)
class Import:
    database: Database
    bot: str
    language: str | None
    approve: bool
    replace: bool
    undelete: bool
    dry_run: bool
    seen: str | None
    progress: Progress
    by: str
    as_documents: bool = False

    @property
    def _replaces_all(self) -> bool:
        """Documents replace only the draft's documents."""
        return self.replace and not self.as_documents

    def run(self, paths: Sequence[Path], options: Options, within: Path | None) -> ImportResult:
        bots.require_name(self.bot)
        self._require_allowed(options.sitemaps)
        notes: list[str] = []
        with opened(paths, options, notes.append, within) as inputs:
            found, loaded, settings = self._begin(inputs, options, notes)
            merged = None
            # A folder's mistakes show before any long read, and its locale decides how the rest is read.
            if any(source.is_authoritative for source in loaded.sources):
                with self.database.read() as c:
                    merged = self._merged(c, settings, loaded, merged)
                settings = merged.after.settings
            with changing_replies(self.database, found, replace=self._replaces_all) as replies:
                intake = PairIntake(replies, settings, approve=self.approve, progress=self.progress)
                intake.follow(
                    [source for source in loaded.sources if source.is_authoritative or source.pairs]
                )
                loaded.read_rows(settings.conventions.language, intake.take)
                formats = loaded.formats
                with self.database.read() as c:
                    merged = self._merged(c, settings, loaded, merged)
                if not self.dry_run:
                    with self.database.write() as c:
                        merged = self._merged(c, settings, loaded, merged, lock=True)
                        self._apply(c, merged, replies, loaded.sources, ", ".join(formats))

        before, after, is_new = merged.before, merged.after, merged.bot is None
        changes, overwritten = differences(before, after)
        if is_new:
            changes.pop("setting", None)
        with self.database.read() as c:
            bound = connection_secrets(c, merged.bot) if merged.bot is not None else {}
        # Another product's reader has already said what each of its actions needs.
        unanswered = [] if any(s.is_export for s in loaded.sources) else import_remarks(before, after, bound)
        if withdrawals := _withdrawals(loaded.sources):
            notes.append(
                ngettext(
                    "The files list {count} withdrawn passage, which no version will quote.",
                    "The files list {count} withdrawn passages, which no version will quote.",
                    len(withdrawals),
                )
            )
        return ImportResult(
            created=is_new,
            changes=changes | replies.counts(),
            notes=(*map(inputs.shown, notes), *intake.notes(), *_named_alike(before, after)),
            locale=", ".join(after.settings.languages),
            has_waiting=intake.has_waiting,
            formats=formats,
            remarks=(
                *loaded.remarks(after.settings, merged.edits.remarks),
                *_unfinished(before, after),
                *unanswered,
            ),
            overwritten={} if is_new else overwritten,
            details=() if is_new else tuple(details(before, after)),
            intent_previews=tuple(intent_previews(loaded.sources, after, PREVIEWED_INTENTS)),
            documents=merged.documents,
            stamp=merged.stamp,
        )

    def _require_allowed(self, sitemaps: Sequence[str]) -> None:
        if not sitemaps:
            return
        with self.database.read() as c:
            found = bots.find(c, self.bot)
            allowed = {} if found is None else connections.host_secrets(c, found)
        for url in sitemaps:
            if not is_web_address(url):
                raise ParlanceError(
                    gettext("A sitemap's address looks like https://help.example.com/sitemap.xml.")
                )
            if (origin := origin_of(url)) not in allowed:
                first = (
                    gettext("create the bot with `parlance init {bot}`, and ", bot=self.bot)
                    if found is None
                    else ""
                )
                raise ParlanceError(
                    gettext(
                        "The bot may not reach {origin}. An admin can {first}allow it under Settings, or "
                        "with `parlance host allow {bot} {origin}`.",
                        origin=origin,
                        first=first,
                        bot=self.bot,
                    )
                )

    def _begin(
        self, inputs: Inputs, options: Options, notes: list[str]
    ) -> tuple[int | None, LoadedInputs, BotSettings]:
        with self.database.read() as c:
            found = bots.find(c, self.bot)
            own = None if found is None else drafts.settings(c, found)
        if own:
            _require_language(self.bot, own, self.language)
        if own and own.stored_code(self.language) and self._replaces_all:
            raise ConflictError(
                gettext("Replacing would remove the bot's other languages too. Import without it.")
            )
        asked = self.language and (
            own.locale_of(self.language) if own else usual_settings(self.language).locale
        )
        locale, further = (own.locale, own.further_languages) if own else (asked or None, ())
        loaded = LoadedInputs(
            inputs,
            locale,
            options,
            notes.append,
            validation.mistakes,
            self.progress,
            further,
            asked if own else None,
        )
        return found, loaded, own or usual_settings(loaded.locale)

    def _merged(
        self,
        c: Connection,
        settings: BotSettings,
        loaded: LoadedInputs,
        last: _Merged | None,
        lock: bool = False,
    ) -> _Merged:
        """Reuse `last` unless the draft has changed or more was read, so the write lock is held briefly."""
        stamp = self._unchanged(c, bot := bots.find(c, self.bot, lock=lock))
        sources = loaded.sources
        if last and (last.stamp, last.sources) == (stamp, len(sources)):
            return last
        before = BotDefinition() if bot is None else drafts.load_without_replies(c, bot)
        kept = _emptied(before, sources) if self._replaces_all else before
        if self.replace:  # A file that could not be read this time is not taken for gone.
            unread = {name for source in sources for name in source.unread} & before.documents.keys()
            # Documents in one language replace only that language's.
            code = before.settings.stored_code(self.language)
            others = {n for n, each in before.documents.items() if self.language and each.language != code}
            spared = {
                name: before.documents[name] for name in unread | (others if self.as_documents else set())
            }
            kept = kept.model_copy(update={"documents": spared})
        marks = {} if bot is None or self._replaces_all else import_marks.load(c, bot)
        edits = ThreeWayMerge(kept, marks, undelete=self.undelete)
        mergeable = list(
            map(
                edits.without_conflicts,
                loaded.in_languages(kept if bot else BotDefinition(settings=settings)),
            )
        )
        for source in mergeable if kept.intents else ():
            if source.is_export:  # Its buttons may lead to something that the draft has renamed or replaced.
                edits.remarks += drop_invalid(source, kept, validation.mistakes)
        if bot is None:
            after = merge(None, [ImportSource(settings=BotSettings(locale=settings.locale)), *mergeable])
        else:
            after = merge(kept, mergeable)
        _refuse_mistakes(kept, after, mergeable)
        edits.forget_displaced(after)
        _require_language(self.bot, after.settings, self.language)
        return _Merged(
            bot,
            stamp,
            len(sources),
            before,
            after,
            edits,
            tuple(name for source in mergeable for name in source.documents),
        )

    def _apply(
        self,
        c: Connection,
        merged: _Merged,
        replies: ReplyChanges,
        sources: Sequence[ImportSource],
        paths: str,
    ) -> None:
        bot = bots.create(c, self.bot) if merged.bot is None else merged.bot
        drafts.save_without_replies(c, bot, merged.after, merged.before)
        import_marks.save(c, bot, merged.edits.marks)
        replies.apply(c, bot)
        withdrawn_passages.add_imported(c, bot, _withdrawals(sources), self.by)
        replaced = gettext("replaced the draft") if self._replaces_all else gettext("replaced the documents")
        audit.record(c, self.bot, self.by, replaced if self.replace else gettext("imported"), paths)

    def _unchanged(self, c: Connection, bot: int | None) -> str:
        stamp = NEW if bot is None else f"{bot}.{drafts.revision(c, bot)}"
        if self.seen not in (None, stamp):
            raise ConflictError(
                gettext("There is now a bot named {bot!r}. Choose another name.", bot=self.bot)
                if self.seen == NEW
                else gettext(
                    "The draft has changed since the preview, so nothing was imported. Preview it again."
                )
            )
        return stamp


def _withdrawals(sources: Sequence[ImportSource]) -> list[PassageWithdrawal]:
    return [each for source in sources for each in source.withdrawn_passages]


def _refuse_mistakes(before: BotDefinition, after: BotDefinition, sources: Sequence[ImportSource]) -> None:
    """A mistake that the draft already had stops the import only if the files have it too."""
    is_as_before = after.answers_as(before) and after.labelled_turns == before.labelled_turns
    if is_as_before and not any(source.is_authoritative for source in sources):
        return  # As after a file of examples or documents, which cannot add such a mistake.
    if not (found := [*validation.mistakes(after), *draft_validation.in_lists(after)]):
        return
    known = {
        (m.address, m.problem) for m in (*validation.mistakes(before), *draft_validation.in_lists(before))
    }
    for mistake in found:
        at = mistake.keys
        # A button's mistake may be in one of its values, which has no line of its own.
        field = at[: at.index("payloads", 2) + 2] if "payloads" in at[2:] else at
        writers = [source for source in sources if field in source.places]
        if (at, mistake.problem) not in known or any(source.is_authoritative for source in writers):
            raise located(mistake, writers or sources)


def _require_language(bot: str, settings: BotSettings, language: str | None) -> None:
    """`tr` suits any Turkish locale, and `en-GB` only itself."""
    if language is None:
        return
    asked = usual_settings(language).conventions
    if asked.language not in settings.codes or (
        len(language) > len(asked.language)
        and asked.tag != usual_settings(settings.locale_of(language)).locale
    ):
        raise ConflictError(
            gettext(
                "The language {language} contradicts {bot}, whose locale is {locales}. Give no "
                "language, add this one with `parlance translations add`, or import into another "
                "bot.",
                language=language,
                bot=bot,
                locales=all_of(settings.languages),
            )
        )


def _emptied(draft: BotDefinition, sources: Sequence[ImportSource]) -> BotDefinition:
    """Rows cannot give settings, so only a bot.yml replaces them, and never leaves the locale unset."""
    if not any(source.place_of(("settings",)) for source in sources):
        return BotDefinition(settings=draft.settings)
    return BotDefinition(
        settings=BotSettings(**draft.settings.model_dump(include={"locale", "currency", "time_zone"}))
    )


def _named_alike(before: BotDefinition, after: BotDefinition) -> list[str]:
    return [
        gettext("These are separate intents, though named alike: {names}.", names=", ".join(map(repr, names)))
        for names in look_alikes(after.intents)
        if not before.intents.keys() >= set(names)
    ]


def _unfinished(before: BotDefinition, after: BotDefinition) -> list[Remark]:
    silent = [
        name
        for name, intent in after.intents.items()
        if name not in before.intents
        and not (intent.response.says_something or intent.task or intent.hand_off)
    ]
    fix = gettext(
        "Until it has a reply or a task, the bot recognises such a message but says it has no answer yet."
    )
    return (
        [Remark("", gettext("These intents have nothing to say: {names}.", names=some(silent)), fix)]
        if silent
        else []
    )
