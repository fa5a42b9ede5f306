"""The two starter banks as loaded versions, for tests that step the dialogue without a database."""

import pickle
from contextlib import closing

import pytest

from parlance.bundle.bundle import Bundle
from parlance.services.installation import Installation
from parlance.services.loaded_version import LoadedVersion
from parlance.settings import Settings
from talking import Talk


@pytest.fixture(scope="session")
def english(bank_home):
    with closing(Installation(Settings(home=bank_home, database_url=None))) as opened:
        return opened.models.get("bank-en")


@pytest.fixture(scope="session")
def turkish(packed_turkish_bank):
    return LoadedVersion("bank-tr", 1, Bundle.unpack(pickle.loads(packed_turkish_bank.read_bytes())))


@pytest.fixture
def talk(english, tmp_path):
    return Talk(english, tmp_path)


@pytest.fixture
def talk_turkish(turkish, tmp_path):
    return Talk(turkish, tmp_path)
