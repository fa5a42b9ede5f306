"""Reads a bot's folder without an installation, for benchmarks and tests."""

from pathlib import Path

from parlance.bot.definition import BotDefinition
from parlance.bot.files.folder import read_source
from parlance.bot.files.text_files import ignore_note
from parlance.bot.merging import merge


def read_folder(path: Path) -> BotDefinition:
    """Return the whole bot that the folder defines, checked."""
    return merge(None, [read_source(path, None, ignore_note)])
