from types import SimpleNamespace

import pytest

from parlance.corpus.intake.gathering import Gathering
from parlance.corpus.intake.importing import opened
from parlance.corpus.locales import usual_settings
from parlance.corpus.merging import merge
from parlance.corpus.tables.rows import Options


@pytest.fixture
def bring(tmp_path):
    """Import a file of this name and content, with no database. Without content, it is there already."""

    def imported(name, content=None, locale=None, draft=None, **options):
        if content is not None:
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        notes, pairs = [], []
        with opened([tmp_path / name], Options(**options), notes.append, tmp_path) as inputs:
            gathering = Gathering(inputs, locale, Options(**options), notes.append)
            settings = usual_settings(gathering.locale)
            gathering.read_rows(settings.conventions.language, pairs.append)
            corpus = merge(draft, gathering.sources)
        return SimpleNamespace(
            corpus=corpus,
            locale=settings.locale,
            pairs=pairs,
            answers={e.text: e.intent and corpus.intents[e.intent].reply for e in corpus.examples},
            told="\n".join([*map(inputs.shown, notes), *map(str, gathering.remarks(settings))]),
        )

    return imported
