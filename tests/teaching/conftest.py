"""The workshop's bot is trained once, and copied for each test."""

import shutil
from contextlib import closing

import pytest

from parlance.services.installation import Installation
from parlance.settings import Settings
from repair_bot import add_repair_bot


@pytest.fixture(scope="session")
def repair_home(tmp_path_factory, encoder_cache):
    home = tmp_path_factory.mktemp("repairs")
    with closing(
        Installation(Settings(home=home / "home", database_url=None, cache=encoder_cache))
    ) as opened:
        add_repair_bot(opened, home / "bot")
    return home / "home"


@pytest.fixture
def shop(private_environment, repair_home):
    shutil.copytree(repair_home, Settings().home)
    with closing(Installation(Settings())) as opened:
        yield opened
