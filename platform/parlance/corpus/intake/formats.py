"""The formats that hold a whole bot: how each is recognised and read."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from parlance.corpus.azure import clu, luis
from parlance.corpus.dialogflow.agent import is_agent
from parlance.corpus.dialogflow.reading import read_dialogflow
from parlance.corpus.files import folder
from parlance.corpus.files.text_files import Note
from parlance.corpus.rasa.finding import is_project
from parlance.corpus.rasa.reading import read_rasa
from parlance.corpus.source import Source


@dataclass(frozen=True, slots=True)
class Reader:
    name: str  # Completes "Read bot.zip as ...".
    # It gets any file or folder that exists, and neither raises nor reads much.
    recognises: Callable[[Path], bool]
    # It also gets the bot's locale, such as en-GB, or None if the export is to decide that.
    read: Callable[[Path, str | None, Note], Source]


OWN = Reader("a bot's folder", folder.is_bot_folder, folder.read_source)
RASA = Reader("a Rasa project", is_project, read_rasa)

READERS: tuple[Reader, ...] = (
    Reader("a LUIS app", luis.is_luis, luis.read_luis),
    Reader("a CLU project", clu.is_clu, clu.read_clu),
    Reader("a Dialogflow agent", is_agent, read_dialogflow),
    RASA,
)
