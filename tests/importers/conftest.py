from types import SimpleNamespace

import pytest

from parlance.bot.locales import usual_settings
from parlance.bot.merging import merge
from parlance.importers.pipeline.discovery import opened
from parlance.importers.pipeline.loading import LoadedInputs
from parlance.importers.tables.rows import Options


@pytest.fixture
def bring(tmp_path):
    """Import a file of this name and content, with no database. Without content, it is there already."""

    def imported(name, content=None, locale=None, draft=None, **options):
        if content is not None:
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        notes, pairs = [], []
        with opened([tmp_path / name], Options(**options), notes.append, tmp_path) as inputs:
            gathering = LoadedInputs(inputs, locale, Options(**options), notes.append)
            settings = usual_settings(gathering.locale)
            gathering.read_rows(settings.conventions.language, pairs.append)
            definition = merge(draft, gathering.sources)
        return SimpleNamespace(
            definition=definition,
            locale=settings.locale,
            pairs=pairs,
            answers={e.text: e.intent and definition.intents[e.intent].reply for e in definition.examples},
            told="\n".join([*map(inputs.shown, notes), *map(str, gathering.remarks(settings))]),
        )

    return imported
