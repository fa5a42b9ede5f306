"""The two starter banks as loaded versions, for tests that step the dialogue without a database."""

from contextlib import closing

import pytest

from bot_folders import read_folder
from parlance import resources
from parlance.bundle.recipe import load_recipe
from parlance.services.installation import Installation
from parlance.services.loaded_version import LoadedVersion
from parlance.settings import Settings
from parlance.training.train import train
from talking import Talk


@pytest.fixture(scope="session")
def english(bank_home):
    with closing(Installation(Settings(home=bank_home, database_url=None))) as opened:
        return opened.models.get("bank-en")


@pytest.fixture(scope="session")
def turkish(encoder_cache):
    definition = read_folder(resources.folder("corpora") / "bank-tr").model_copy(update={"approved": ()})
    return LoadedVersion("bank-tr", 1, train(definition, load_recipe("default"), encoder_cache))


@pytest.fixture
def talk(english, tmp_path):
    return Talk(english, tmp_path)


@pytest.fixture
def talk_turkish(turkish, tmp_path):
    return Talk(turkish, tmp_path)
