import gc
import hashlib
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime

import pytest
from sqlalchemy import func, select

import parlance
from parlance.errors import ConflictError, NotFoundError, ParlanceError
from parlance.services import model_registry
from parlance.services.installation import Installation
from parlance.store import bots
from parlance.store.release import parts, versions
from trained_once import add_version


def add_versions(installation, count):
    """Train once, and store the result again with one part of its own for each further version."""
    add_version(installation, "tiny")
    with installation.database.write() as c:
        manifest, contents = versions.read(c, "tiny", 1)
        for number in range(2, count + 1):
            versions.add(c, "tiny", manifest, contents | {"own": f"version {number}".encode()}, "ada")
    return installation.releases


def corrupt(installation, version):
    with installation.database.write() as c:
        own = parts.parts.c.content == f"version {version}".encode()
        c.execute(parts.parts.update().where(own).values(content=b"vers"))


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def server(tiny):
    """Another process's view of the same database."""
    with closing(Installation(tiny.settings)) as other:
        yield other.models


def test_versions_count_from_one_share_their_parts_and_wait_to_be_published(tiny):
    def stored():
        with tiny.database.read() as c:
            return c.scalar(select(func.count()).select_from(parts.parts))

    assert tiny.training.train("tiny", "softtech", by="ada") == 1
    after_one = stored()
    assert tiny.training.train("tiny", "softtech", by="bo") == 2
    assert stored() == after_one
    listed = [(v.number, v.recipe, v.created_by, v.live) for v in tiny.releases.versions("tiny")]
    assert listed == [(1, "softtech", "ada", False), (2, "softtech", "bo", False)]
    with pytest.raises(NotFoundError, match="parlance train tiny --publish"):
        tiny.models.get("tiny")


def test_others_can_write_during_training_and_a_failed_run_leaves_no_version(tiny):
    def interrupt(stage, done, total):
        with tiny.database.write() as c:
            bots.create(c, "meanwhile")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        tiny.training.train("tiny", "default", interrupt, by="tests")
    assert tiny.releases.versions("tiny") == []
    assert len(tiny.editing.bots()) == 2


def test_editing_the_draft_leaves_the_live_version_alone(tiny, tmp_path):
    add_versions(tiny, 1).publish("tiny", 1, by="tests")
    (tmp_path / "more.csv").write_text("text,category\nhello,greet")
    tiny.editing.import_paths("tiny", [tmp_path / "more.csv"], by="tests")
    assert "greet" not in parlance.load("tiny").bundle.definition.intents


def test_each_rollback_undoes_one_more_publish(tiny):
    releases = add_versions(tiny, 4)
    with pytest.raises(ConflictError, match="no version has been published"):
        releases.rollback("tiny", by="tests")
    for version in (3, 1, 1, 4):
        releases.publish("tiny", version, by="tests")
    assert releases.rollback("tiny", by="tests") == 1
    releases.publish("tiny", 2, by="ada", reason="The old answer is wrong")
    assert releases.previous("tiny") == 1
    assert [releases.rollback("tiny", by="tests"), releases.rollback("tiny", by="tests")] == [1, 3]
    with pytest.raises(ConflictError, match="nothing was live before version 3"):
        releases.rollback("tiny", by="tests")
    assert tiny.models.get("tiny").version == 3
    history = releases.history("tiny")
    assert [release.version for release in history] == [3, 1, 4, 1, 2, 1, 3]
    assert (history[4].created_by, history[4].reason) == ("ada", "The old answer is wrong")


def test_a_double_click_rolls_back_once(tiny):
    releases = add_versions(tiny, 3)
    for version in (1, 2, 3):
        releases.publish("tiny", version, by="tests")
    with ThreadPoolExecutor(2) as pool:
        clicks = [pool.submit(releases.rollback, "tiny", "ada", expected_live=3) for _ in range(2)]
    assert sorted(type(click.exception()).__name__ for click in clicks) == ["ConflictError", "NoneType"]
    assert tiny.models.get("tiny").version == 2


def test_a_corrupt_or_unknown_version_never_becomes_live(tiny):
    releases = add_versions(tiny, 3)
    releases.publish("tiny", 2, by="tests")
    releases.publish("tiny", 3, by="tests")
    corrupt(tiny, 2)
    for attempt in (
        lambda: releases.publish("tiny", 2, by="tests"),
        lambda: releases.rollback("tiny", by="tests"),
    ):
        with pytest.raises(ConflictError, match="Version 2 of tiny is corrupt"):
            attempt()
    for unknown in (0, 4, 10**30):
        with pytest.raises(NotFoundError, match="The latest is 3"):
            releases.publish("tiny", unknown, by="tests")
    assert tiny.models.get("tiny").version == 3


def test_a_server_follows_swaps_fails_no_request_and_lets_old_versions_go(tiny, server):
    releases, seen, done = add_versions(tiny, 8), [], threading.Event()
    releases.publish("tiny", 1, by="tests")
    server.start()

    def customer():
        while not done.wait(0.002):
            assert server.get("tiny").parse("I lost my card").ranking[0].intent == "lost_card"

    with ThreadPoolExecutor(2) as pool:
        customers = [pool.submit(customer) for _ in range(2)]
        try:
            for version in range(2, 9):
                seen.append(weakref.ref(server.get("tiny")))
                releases.publish("tiny", version, by="tests")
                eventually(lambda version=version: server.get("tiny").version == version)
            releases.rollback("tiny", by="tests")
            eventually(lambda: server.get("tiny").version == 7)
        finally:
            done.set()
    assert [finished.result() for finished in customers] == [None, None]
    gc.collect()
    assert sum(loaded() is not None for loaded in seen) <= model_registry.RECENT


def test_the_old_version_serves_on_until_a_damaged_one_is_mended(tiny, server, caplog, monkeypatch):
    monkeypatch.setattr(model_registry, "RETRY_SECONDS", 0)
    releases = add_versions(tiny, 2)
    releases.publish("tiny", 1, by="tests")
    assert server.ready()
    releases.publish("tiny", 2, by="tests")
    corrupt(tiny, 2)
    server.start()
    eventually(lambda: "Cannot load version 2 of tiny; version 1 serves on" in caplog.text)
    assert server.ready() and server.get("tiny").version == 1

    with tiny.database.write() as c:
        c.execute(parts.parts.update().where(parts.parts.c.content == b"vers").values(content=b"version 2"))
    eventually(lambda: server.get("tiny").version == 2)
    assert len(caplog.records) == 1


def test_a_server_with_nothing_it_can_load_is_not_ready(tiny, server):
    add_versions(tiny, 2).publish("tiny", 2, by="tests")
    corrupt(tiny, 2)
    assert not server.ready()
    with pytest.raises(ParlanceError, match="corrupt"):
        server.get("tiny")


@pytest.mark.only_on("sqlite")
def test_a_server_serves_through_a_database_outage_and_then_catches_up(tiny, server, caplog):
    def rename(old, new):
        with tiny.database.write() as c:
            c.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")

    releases = add_versions(tiny, 2)
    releases.publish("tiny", 1, by="tests")
    server.start()
    eventually(server.ready)
    rename("bots", "away")
    eventually(lambda: not server.ready())
    assert server.get("tiny").version == 1
    rename("away", "bots")
    releases.publish("tiny", 2, by="tests")
    eventually(lambda: server.ready() and server.get("tiny").version == 2)
    assert [record.getMessage()[:22] for record in caplog.records] == ["Cannot follow releases"]


def test_whoever_publishes_in_a_server_sees_it_on_their_next_request(tiny, monkeypatch):
    monkeypatch.setattr(model_registry, "POLL_SECONDS", 3600)
    releases = add_versions(tiny, 2)
    releases.publish("tiny", 1, by="tests")
    tiny.models.start()
    assert tiny.models.get("tiny").version == 1
    releases.publish("tiny", 2, by="tests")
    assert tiny.models.get("tiny").version == 2
    assert tiny.models.get("tiny", 1).version == 1


def test_the_python_api_parses_in_the_bots_time_zone(bank):
    evening_in_new_york = datetime(2027, 3, 10, 2, tzinfo=UTC)
    parse = parlance.load("bank-en").parse("send $40 to Sam tomorrow", evening_in_new_york).to_json()
    assert (parse["intent"], parse["model_version"]) == ("transfer_money", 1)
    assert [value["value"] for value in parse["values"]] == [
        {"amount": "40", "currency": "USD"},
        "2027-03-10",
    ]


def test_a_server_loads_a_version_while_it_is_checked_and_so_reads_nothing_at_the_swap(tiny, server):
    add_versions(tiny, 2).publish("tiny", 1, by="tests")
    assert server.ready()
    check = tiny.comparisons.run("tiny", 2, by="tests").summary.id
    assert server.ready() and server.get("tiny").version == 1
    tiny.releases.publish("tiny", 2, check=check, by="tests")
    corrupt(tiny, 2)
    assert server.get("tiny").version == 2


def test_an_unforeseen_fault_is_logged_once_and_the_server_goes_on_following(
    tiny, server, monkeypatch, caplog
):
    releases, tries = add_versions(tiny, 2), []
    releases.publish("tiny", 1, by="tests")
    server.start()
    eventually(server.ready)
    with monkeypatch.context() as patch:
        patch.setattr(bots, "staged", lambda c: tries.append(1) or 1 / 0)
        eventually(lambda: len(tries) > 2)
        assert not server.ready()
    releases.publish("tiny", 2, by="tests")
    eventually(lambda: server.ready() and server.get("tiny").version == 2)
    assert [record.getMessage()[:25] for record in caplog.records] == ["Following releases failed"]


def test_a_version_whose_generator_will_not_load_neither_takes_over_nor_makes_a_server_ready(tiny, server):
    add_versions(tiny, 1).publish("tiny", 1, by="tests")
    assert server.ready()
    with tiny.database.write() as c:
        manifest, contents = versions.read(c, "tiny", 1)
        name, junk = "generator/generator.json", b"{"
        hashes = manifest["parts"] | {name: hashlib.sha256(junk).hexdigest()}
        versions.add(c, "tiny", manifest | {"parts": hashes}, contents | {name: junk}, "ada")
        c.execute(bots.bots.update().values(live_version=2))
    assert server.ready()
    assert server.get("tiny").version == 1
    assert not model_registry.ModelRegistry(tiny.database, tiny.settings.cache).ready()
    with pytest.raises(ValueError):
        model_registry.load_version(tiny.database, tiny.settings.cache, "tiny", 2)
