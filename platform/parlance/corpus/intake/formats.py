"""Other products' formats that hold a whole bot: how each is recognised, read and written."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from parlance.corpus.definition import Corpus
from parlance.corpus.dialogflow.agent import is_agent
from parlance.corpus.dialogflow.reading import read_dialogflow
from parlance.corpus.files import folder
from parlance.corpus.files.text_files import Note
from parlance.corpus.importers import clu, luis
from parlance.corpus.rasa.finding import is_project
from parlance.corpus.rasa.reading import read_rasa
from parlance.corpus.rasa.writing import write_rasa
from parlance.corpus.source import Source
from parlance.corpus.tables.workbook_export import write_workbook


@dataclass(frozen=True, slots=True)
class Reader:
    name: str  # Completes "Read bot.zip as ...".
    # It gets any file or folder that exists, and neither raises nor reads much.
    recognises: Callable[[Path], bool]
    # It also gets the bot's locale, such as en-GB, or None if the export is to decide that.
    read: Callable[[Path, str | None, Note], Source]


@dataclass(frozen=True, slots=True)
class Writer:
    label: str
    suffix: str  # Of the one file that it writes. Without one, it writes a folder.
    write: Callable[[Corpus, Path, Note], None]  # It notes whatever the format cannot hold.


OWN = Reader("a bot's folder", folder.is_bot_folder, folder.read_source)
RASA = Reader("a Rasa project", is_project, read_rasa)

READERS: tuple[Reader, ...] = (
    Reader("a LUIS app", luis.is_luis, luis.read_luis),
    Reader("a CLU project", clu.is_clu, clu.read_clu),
    Reader("a Dialogflow agent", is_agent, read_dialogflow),
    RASA,
)

WRITERS: dict[str, Writer] = {
    "xlsx": Writer("Excel workbook", ".xlsx", write_workbook),
    "rasa": Writer("Rasa NLU YAML", ".yml", write_rasa),
}
