"""Installations for every layer's tests. The starter bank is trained once, and copied for each test.

Tests in tests/store that use an installation run on SQLite and on PostgreSQL. Of those in tests/services, a
third take PostgreSQL, to save time; `--database both` runs each on both. PostgreSQL is reached through
PgBouncer by the store's tests and by half of the rest; `--pgbouncer always` or `never` changes that.
"""

import gc
import os
import pickle
import shutil
from contextlib import closing, contextmanager
from pathlib import Path
from zlib import crc32

import pytest
from filelock import FileLock

from bot_folders import starter_without_documents
from mock_bank import MockBank
from parlance.bundle.recipe import load_recipe
from parlance.progress import unreported
from parlance.services.installation import Installation
from parlance.services.model_cache import fit_general_models
from parlance.settings import Settings
from parlance.store import copying
from parlance.store.database import Database
from parlance.text.masking import prepare_masking
from parlance.training.train import train
from postgres_server import MISSING, MISSING_PGBOUNCER, binaries, pgbouncer, throwaway_postgres

DATABASES = ("sqlite", "postgresql")
STORE, SERVICES = (Path(__file__).parent / folder for folder in ("store", "services"))
# Workers take files in this order. The first two folders give them work while the starter is trained, and
# the next have the longest files. The web tests come last, as their servers run on until the end.
FOLDER_ORDER = ("interpreter", "training", "docs", "cli", "dialogue", "services", "any other", "web")


def pytest_addoption(parser):
    parser.addoption("--bank-home", type=Path, help="A home with bank-en published, to save training it.")
    parser.addoption("--database", choices=(*DATABASES, "both", "in-turn"), default="in-turn")
    parser.addoption("--pgbouncer", choices=("always", "never", "in-turn"), default="in-turn")


def pytest_configure(config):
    config.addinivalue_line("markers", "only_on(database): the test concerns one kind of database.")
    gc.set_threshold(50_000)  # With so much imported, collecting every 700 objects takes much of the run.


def pytest_generate_tests(metafunc):
    test, chosen = metafunc.definition, metafunc.config.option.database
    if test.path.parent in (STORE, SERVICES) and {"installation", "bank"} & {*metafunc.fixturenames}:
        if chosen == "in-turn" and test.path.parent == SERVICES:
            chosen = DATABASES[crc32(test.name.encode()) % 3 == 0]
        only = test.get_closest_marker("only_on")
        kinds = only.args if only else [chosen] if chosen in DATABASES else DATABASES
        metafunc.parametrize("database_url", kinds, indirect=True)


def pytest_collection_modifyitems(config, items):
    if hasattr(config, "workerinput"):
        served = {item.path for item in items if {"browser", "demo"} & {*item.fixturenames}}

        def place(item):
            folder = item.path.parent.name
            rank = FOLDER_ORDER.index(folder if folder in FOLDER_ORDER else "any other")
            return rank, folder == "web" and item.path not in served  # These are the short ones.

        items.sort(key=place)
    gc.freeze()  # No later collection need walk all that has been imported.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"In CI a skip is a failure. {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    if binaries() is None:
        pytest.skip(MISSING)
    with throwaway_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def empty_template(postgres):
    with closing(Database(postgres.create("empty"))) as database, database.read():
        return "empty"


@pytest.fixture(scope="session")
def bank_template(postgres, empty_template, bank_home, tmp_path_factory):
    file = shutil.copy(bank_home / "parlance.db", tmp_path_factory.mktemp("template"))
    with (
        closing(Database(f"sqlite:///{file}")) as source,
        closing(Database(postgres.create("bank", empty_template))) as target,
        source.read() as reading,
        target.write() as writing,
    ):
        copying.copy(reading, writing, copying.all_tables())
    Path(file).unlink()
    return "bank"


@pytest.fixture
def database_url(request):
    """None stands for the SQLite file in the test's home."""
    if getattr(request, "param", "sqlite") == "sqlite":
        yield None
        return
    template = request.getfixturevalue(
        "bank_template" if "bank" in request.fixturenames else "empty_template"
    )
    is_its_turn = request.path.parent == STORE or bool(crc32(request.node.name.encode()) & 2)
    pooled = {"always": True, "never": False}.get(request.config.option.pgbouncer, is_its_turn)
    if pooled and pgbouncer() is None:
        pytest.skip(MISSING_PGBOUNCER)
    with request.getfixturevalue("postgres").database(template, pooled=pooled) as url:
        yield url


@pytest.fixture(scope="session")
def encoder_cache(pytestconfig):
    """Converted encoders, kept between runs because converting one takes longer than most tests."""
    return Path(pytestconfig.cache.mkdir("encoders"))


@pytest.fixture(autouse=True)
def private_environment(monkeypatch, tmp_path, encoder_cache, database_url):
    """Point the CLI at the test's own home, which is also that of `installation` and `bank`."""
    for name in list(os.environ):
        if name.startswith("PARLANCE_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PARLANCE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PARLANCE_CACHE", str(encoder_cache))
    if database_url:
        monkeypatch.setenv("PARLANCE_DATABASE_URL", database_url)


@pytest.fixture(scope="session")
def empty_home(tmp_path_factory):
    """A home whose database has been through the migrations. Copy it; never change it."""
    home = tmp_path_factory.mktemp("empty") / "home"
    with closing(Installation(Settings(home=home, database_url=None))) as opened, opened.database.read():
        return home


@pytest.fixture
def installation(private_environment, empty_home):
    settings = Settings()
    if not (settings.database_url or settings.home.exists()):
        shutil.copytree(empty_home, settings.home)
    with closing(Installation(settings)) as opened:
        yield opened


@pytest.fixture(scope="session")
def run_folder(tmp_path_factory):
    """Shared by xdist's workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def shared_models(request, encoder_cache):
    """Each worker begins with its own part of what all will need, so that none waits for another."""
    match os.environ.get("PYTEST_XDIST_WORKER"):
        case "gw0":
            request.getfixturevalue("bank_home")
        case "gw1":
            prepare_masking(encoder_cache)
            request.getfixturevalue("packed_turkish_bank")
        case "gw2":
            recipes = [load_recipe("default"), load_recipe("softtech")]
            fit_general_models(recipes, ["en"], encoder_cache, unreported)
    prepare_masking(encoder_cache)  # The tests' subprocesses find it there.


@pytest.fixture(scope="session")
def packed_turkish_bank(run_folder, encoder_cache):
    """The Turkish starter, without its generator."""
    with FileLock((file := run_folder / "bank-tr.pickle").with_suffix(".lock")):
        if not file.exists():
            starter = starter_without_documents("bank-tr")
            definition = starter.model_copy(update={"approved": ()})
            file.write_bytes(pickle.dumps(train(definition, load_recipe("default"), encoder_cache).pack()))
    return file


@pytest.fixture(scope="session")
def bank_home(pytestconfig, run_folder, tmp_path_factory, encoder_cache):
    """A home in which bank-en is published as version 1. Copy it; never change it."""
    if given := pytestconfig.getoption("bank_home"):
        return given
    home = run_folder / "bank"
    with FileLock(home.with_suffix(".lock")):  # The first of xdist's workers trains it for them all.
        if not home.exists():
            draft = tmp_path_factory.mktemp("training")
            with closing(
                Installation(Settings(home=draft, database_url=None, cache=encoder_cache))
            ) as opened:
                opened.editing.create("bank-en", "bank-en", by="tests")
                version = opened.training.train("bank-en", "default", by="tests")
                opened.releases.publish("bank-en", version, by="tests")
            draft.rename(home)
    return home


@pytest.fixture(scope="session")
def loaded_bank(bank_home, tmp_path_factory, encoder_cache):
    """While this is held, each copy of the version is checked against its hashes but not loaded again."""
    home = tmp_path_factory.mktemp("loading") / "home"
    with _opened_copy(bank_home, Settings(home=home, database_url=None, cache=encoder_cache)) as opened:
        return opened.models.get("bank-en").bundle


@pytest.fixture
def bank(private_environment, bank_home, loaded_bank):
    with _opened_copy(bank_home, Settings()) as opened:
        yield opened


@contextmanager
def _opened_copy(home, settings):
    # SQLite's log files come and go while another worker reads the original.
    left_out = "*.db*" if settings.database_url else "*.db-*"
    shutil.copytree(home, settings.home, ignore=shutil.ignore_patterns(left_out))
    with closing(Installation(settings)) as opened:
        yield opened
    shutil.rmtree(settings.home)  # Each copy holds an encoder, and pytest keeps its last three runs.


@pytest.fixture
def mock():
    with MockBank() as started:
        yield started


@pytest.fixture
def tiny(installation, tmp_path):
    """The installation, with a draft `tiny` that the softtech recipe trains at once, with no encoder."""
    things = ("card", "debit card", "credit card", "new card", "wallet", "bank card")
    rows = [f"I lost my {thing},lost_card\nwhen will my {thing} arrive,delivery\n" for thing in things]
    (tmp_path / "tiny.csv").write_text("text,category\n" + "".join(rows), encoding="utf-8")
    installation.editing.import_paths("tiny", [tmp_path / "tiny.csv"], by="tests")
    return installation
