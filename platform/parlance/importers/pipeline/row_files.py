"""A file of rows: a table, a workbook, JSON Lines, or a known corpus."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from parlance.bot.definition import Example, Pair
from parlance.bot.example_validation import in_pair
from parlance.bot.files.text_files import Note, TextFile, ignore_note, require_small
from parlance.bot.source import ImportSource, SourceLocation
from parlance.errors import ParlanceError
from parlance.importers import archives
from parlance.importers.language_detection import SAMPLE
from parlance.importers.pairs import cornell, questions, squad, support_tweets
from parlance.importers.tables import columns, table
from parlance.importers.tables.json_lines import read_json_lines
from parlance.importers.tables.rows import Cells, LocatedRows, Options, Skipped
from parlance.importers.tables.sheet import Sheets
from parlance.phrasing import gettext, joined

if TYPE_CHECKING:
    from parlance.importers.tables.workbook import Workbook

SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".jsonl", ".ndjson", ".json")

_WRONG_KINDS = {
    (".yml", ".yaml"): gettext("Name the bot's folder, not one file of it."),
    (".xls", ".xlsb", ".ods", ".numbers"): gettext("Save it as .xlsx or CSV."),
    (".parquet",): gettext("Save it as CSV or JSON Lines."),
    (".lu",): gettext("Export the LUIS app as JSON."),
    (".gz", ".tgz", ".bz2", ".xz", ".tar", ".7z", ".rar"): gettext("Unpack it first, or make it a zip."),
}


def refuse_wrong_kind(path: Path) -> None:
    for suffixes, advice in _WRONG_KINDS.items():
        if path.suffix.lower() in suffixes:
            raise ParlanceError(gettext("Cannot import {path}. {advice}", path=path, advice=advice))
    if path.suffix.lower() == ".xlsx" and not archives.is_archive(path):
        raise ParlanceError(
            gettext("{path} is not a workbook, or has a password. Save it again as .xlsx or CSV.", path=path)
        )


class RowFile:
    def __init__(self, path: Path, options: Options) -> None:
        self.path, self._options = path, options
        self.kind = ""  # Known once it has been read.

    def sample(self) -> list[str]:
        """Return some of its messages, to tell its language by. The public corpora are English."""
        # Turkish's code page differs from the Western one in only a few letters.
        rows = self._rows("tr", ignore_note, Skipped(), corpora=False)
        sampled = [row for _, row in islice(rows, SAMPLE)]
        stated = [row.get("language") if isinstance(row, dict) else None for row in sampled]
        return [
            f"{_message(row)} {row.get('answer', '') if isinstance(row, dict) else ''}"
            for row, language in zip(sampled, stated, strict=True)
            if language == stated[0]  # An exported workbook begins in the bot's default language.
        ]

    def read(self, language: str, note: Note, take: Callable[[Pair], None]) -> ImportSource:
        """Its pairs, which may be millions, are checked and handed on one by one. The rest is returned."""
        source, skipped, has_pairs, is_small = ImportSource(), Skipped(), False, False
        sheets = Sheets(source)
        for place, row in self._rows(language, note, skipped):
            if isinstance(row, dict) and "reply" in row:
                row = Pair(query=row["query"], reply=row["reply"])
            if not is_small and not isinstance(row, Pair):  # Only pairs do not stay in memory.
                require_small(self.path)
                is_small = True
            if isinstance(row, dict):
                sheets.add(place, row)
            elif not _message(row).strip():
                skipped.add(gettext("with no text"), place.line)
            elif isinstance(row, Example):
                source.add_example(row, place)
            else:
                for mistake in in_pair(row):
                    raise place.error(mistake.problem, mistake.fix)
                take(row)
                has_pairs = True
        sheets.finish()

        if not (has_pairs or source.examples or source.entities):
            why = [
                *(gettext("It {message}", message=message) for message in skipped.notes()),
                *(r.what for r in source.remarks),
            ]
            raise ParlanceError(joined([gettext("{path} has no rows to import.", path=self.path), *why]))
        for message in skipped.notes():
            note(joined([str(self.path), message], ": "))
        return source

    def _rows(self, language: str, note: Note, skipped: Skipped, *, corpora: bool = True) -> LocatedRows:
        path, options = self.path, self._options
        if files := cornell.cornell_files(path):
            self._recognised(gettext("the Cornell movie dialogues"))
            return cornell.read_cornell(*files, note, skipped) if corpora else iter(())
        if archives.is_archive(path):
            self._recognised("a workbook")
            return self._from_table(self._workbook.rows(options.columns, note), skipped)

        file = TextFile(path, language, note)
        if not (start := file.head.lstrip()):
            return iter(())
        if path.suffix.lower() in (".jsonl", ".ndjson", ".json") or start.startswith(("{", "[{")):
            if squad.is_squad(file):
                self._recognised("SQuAD")
                return squad.read_squad(file, skipped) if corpora else iter(())
            self._recognised(gettext("JSON rows"))
            if options.as_pairs:
                return questions.read_question_objects(file, options.columns, skipped)
            return read_json_lines(file, options.columns)
        if header := table.find_header(file, partial(columns.named, names=support_tweets.COLUMNS)):
            self.kind = gettext("support tweets")
            return support_tweets.read_tweets(file, header, options, skipped) if corpora else iter(())
        self._recognised("a table")
        header = self._header(file)
        header.note_unread(note)
        return self._from_table(table.read_table(file, header), skipped)

    def _header(self, file: TextFile) -> table.Header:
        asked = self._options.columns
        if header := table.find_header(file, partial(columns.recognise, asked=asked)):
            return header
        cornell.refuse_stray(file)
        separator, row = table.first_row(file)
        if (layout := columns.numbered(asked)) and max(layout.values()) < len(row):
            return table.Header(SourceLocation(file.path), [""] * len(row), layout, separator)
        raise columns.no_header(SourceLocation(file.path, 1), row)

    def _from_table(self, rows: Iterator[tuple[SourceLocation, Cells]], skipped: Skipped) -> LocatedRows:
        return questions.read_question_table(rows, skipped) if self._options.as_pairs else rows

    @cached_property
    def _workbook(self) -> "Workbook":
        from parlance.importers.tables.workbook import Workbook  # openpyxl is slow to import.

        return Workbook(self.path)

    def _recognised(self, kind: str) -> None:
        self.kind = kind
        if self._options.company is not None or self._options.later_turns:
            raise ParlanceError(
                gettext(
                    "--company and --later-turns are for support tweets, and {path} lacks their "
                    "columns: {names}.",
                    path=self.path,
                    names=", ".join(support_tweets.COLUMNS),
                )
            )


def _message(row: Example | Pair | Cells) -> str:
    if isinstance(row, dict):
        return row.get("text") or row.get("query", "")
    return row.text if isinstance(row, Example) else row.query
