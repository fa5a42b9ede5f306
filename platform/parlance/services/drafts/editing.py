"""Changes to drafts. Nothing here changes what customers see."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from parlance import resources
from parlance.corpus.definition import Corpus
from parlance.corpus.files import archives
from parlance.corpus.files import folder as bot_folder
from parlance.corpus.files.exporting import write_folder
from parlance.corpus.files.text_files import unheard
from parlance.corpus.importers.transcripts import transcript_pairs
from parlance.corpus.intake.formats import WRITERS
from parlance.corpus.intake.merging import in_order, merge
from parlance.corpus.intake.reading import Options, Skipped
from parlance.errors import NotFoundError, ParlanceError, suggest
from parlance.progress import Progress, unreported
from parlance.services.drafts.imports import Import, Imported, reply_changes
from parlance.services.drafts.intake import Intake
from parlance.services.drafts.reply_changes import changing_replies
from parlance.store import bots
from parlance.store.bots import BotInfo
from parlance.store.chat import origins, transcripts
from parlance.store.database import Database
from parlance.store.draft import drafts
from parlance.store.draft.replies import withdrawn
from parlance.store.permissions import audit

FOLDER = "folder"  # The format that holds everything.


class Editing:
    def __init__(self, database: Database) -> None:
        self._database = database

    def bots(self) -> list[BotInfo]:
        with self._database.read() as c:
            return bots.listing(c)

    def starters(self) -> list[str]:
        return sorted(file.parent.name for file in resources.folder("corpora").glob("*/bot.yml"))

    def create(self, bot: str, starter: str, *, by: str) -> None:
        if starter not in self.starters():
            raise NotFoundError(f"There is no starter named {starter!r}. {suggest(starter, self.starters())}")
        source = bot_folder.read_source(resources.folder("corpora") / starter, None, unheard)
        corpus = merge(None, [source])
        with changing_replies(self._database, None) as replies:
            replies.follow([source])
            with self._database.write() as c:
                created = bots.create(c, bot)
                drafts.save_without_replies(c, created, corpus)
                replies.land(c, created)
                audit.record(c, bot, by, "created the bot", f"from the starter {starter}")

    def draft(self, bot: str) -> Corpus:
        with self._database.read() as c:
            return in_order(drafts.load(c, bots.bot_id(c, bot)))

    def export(self, bot: str, path: Path, format: str = FOLDER, *, by: str) -> list[str]:
        """Return notes on what the format cannot hold, and on the files in a folder that were left alone."""
        suffix, path = _suffix(format), Path(path)
        if suffix and path.is_dir():
            raise ParlanceError(f"{path} is a folder. Name the file to write, as in {path / bot}{suffix}.")
        notes: list[str] = []
        with self._database.read() as c:
            found = bots.bot_id(c, bot)
            draft, marked = drafts.load(c, found), withdrawn(c, found)
        with self._database.write() as c:
            audit.record(c, bot, by, "exported the draft", format)
        if format == FOLDER:
            write_folder(draft, path, notes.append, marked)
            return notes
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            WRITERS[format].write(in_order(draft), path, notes.append)
        except OSError as error:
            raise ParlanceError(f"Cannot export to {path}: {error.strerror}.") from error
        return notes

    def download(self, bot: str, format: str, *, by: str) -> tuple[str, bytes]:
        """Return an export as one file, with its name. A folder is zipped."""
        bots.require_name(bot)
        with TemporaryDirectory(prefix="parlance-") as scratch:
            path = Path(scratch, bot + _suffix(format))
            self.export(bot, path, format, by=by)
            if path.is_dir():
                archives.pack(
                    path, path := Path(scratch, f"{bot}{'' if format == FOLDER else '-' + format}.zip")
                )
            return path.name, path.read_bytes()

    def import_paths(
        self,
        bot: str,
        paths: Sequence[Path],
        language: str | None = None,
        approve: bool = False,
        *,
        replace: bool = False,
        options: Options | None = None,
        dry_run: bool = False,
        seen: str | None = None,
        within: Path | None = None,
        progress: Progress = unreported,
        by: str,
    ) -> Imported:
        """Add all of the paths to the draft, or none. With `replace`, the draft keeps nothing else.

        Given a dry run's `stamp` as `seen`, it refuses if the draft has changed since. Messages name the
        paths relative to `within`.
        """
        job = Import(self._database, bot, language, approve, replace, dry_run, seen, progress, by)
        return job.run(paths, options or Options(), within)

    def import_hand_offs(self, bot: str, progress: Progress = unreported, *, by: str) -> Imported:
        """Add what agents answered, as it was stored. It was meant for one customer, so none is approved."""
        with self._database.read() as c:
            found = bots.bot_id(c, bot)
            settings = drafts.settings(c, found)
        skipped, made = Skipped(), []
        with changing_replies(self._database, found) as replies:
            intake = Intake(replies, settings.conventions, approve=False, progress=progress)
            with self._database.read() as c:
                for id, customer, lines in transcripts.answered_by_agents(c, found):
                    for pair in transcript_pairs(lines, skipped):
                        intake.take(pair)
                        query, context = origins.marks_of(pair)
                        made.append(origins.Origin(id, customer, query, context_likeness=context))
            with self._database.write() as c:
                replies.land(c, bots.bot_id(c, bot, lock=True))
                origins.add(c, found, made)
                audit.record(c, bot, by, "imported", "what agents answered")
        notes = [f"Hand-offs: {message}" for message in skipped.notes()] + intake.notes(bot, "See")
        if not made:
            notes.append(f"No agent has answered a customer of {bot} yet.")
        return Imported(False, reply_changes(replies), tuple(notes), settings.locale)


def _suffix(format: str) -> str:
    if format != FOLDER and format not in WRITERS:
        raise NotFoundError(
            f"There is no format named {format[:40]!r}. {suggest(format, [FOLDER, *WRITERS])}"
        )
    return "" if format == FOLDER else WRITERS[format].suffix
