"""The commands against servers. Each server is the real app on a thread, over an installation of its own."""

import io
import json
import ssl
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from werkzeug.serving import make_server

from certificates import write_certificates
from command_line import run
from foreign_bots import write
from manual import blocks, pasted
from mock_api import MockApi
from parlance.cli import remote
from parlance.cli.main import COMMAND_MODULES
from parlance.errors import ForbiddenError
from parlance.services.background import queues
from parlance.services.background.job_process import run_job
from parlance.services.installation import Installation
from parlance.services.management.for_keys import KeyManagement
from parlance.services.management.models import ConversationTestOptions, ExportOptions
from parlance.services.permissions.rights import Rights, restricted
from parlance.services.versions.second_person import SecondPersonNeeded
from parlance.settings import Settings
from parlance.store.release import jobs
from parlance.store.release import second_person as rule
from parlance.web.api import management
from parlance.web.app import create_app
from shop_versions import HOURS, add_shop, chat, set_draft, shop
from web_callers import bearer

PAGE = "docs/pipeline.md"
LIBRARY = dict(code.removeprefix("# ").split("\n", 1) for code in blocks(PAGE, "yaml")[:3])


@contextmanager
def serving(home, cache):
    with closing(Installation(Settings(home=home, database_url=None, cache=cache))) as site:
        app = create_app(site)
        server = make_server("127.0.0.1", 0, app, threaded=True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield SimpleNamespace(site=site, http=app.test_client(), url=f"http://127.0.0.1:{server.port}")
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def staging(tmp_path_factory, encoder_cache):
    with serving(tmp_path_factory.mktemp("staging"), encoder_cache) as server:
        yield server


@pytest.fixture
def worker(staging, monkeypatch):
    """Runs each job as it is queued, without DBOS and a child process."""

    def work(database, queue, name, workflow):
        with database.write() as c:
            jobs.update(c, jobs.find(c, workflow=workflow), status="running", run=workflow)
        run_job(database, staging.site.settings, workflow)

    monkeypatch.setattr(queues, "enqueue", work)


@pytest.fixture
def connect(staging, monkeypatch, tmp_path):
    """Points the command line at staging, with a new key for a bot, and returns that key."""

    def to(bot, scopes=("manage",), by="tests"):
        key = staging.site.access.create_key(bot, scopes=scopes, by=by)
        monkeypatch.setenv("PARLANCE_SERVER", staging.url)
        monkeypatch.setenv("PARLANCE_KEY", key)
        return key

    monkeypatch.chdir(tmp_path)
    return to


def refusal(*arguments):
    done = run(*arguments)
    assert done.exit_code == 1, done.output
    return done.stderr


def zipped(files):
    with ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_the_page_s_pipeline_takes_one_version_file_to_production(
    staging, worker, tmp_path, encoder_cache, monkeypatch
):
    set_up, *scripts = blocks(PAGE, "sh")
    write(tmp_path, LIBRARY)
    with serving(tmp_path / "production", encoder_cache) as production:
        for server, script, count in zip((staging, production), scripts, (7, 900), strict=True):
            with MockApi((200, {"count": count})) as catalogue:
                with monkeypatch.context() as on_server:
                    on_server.setenv("PARLANCE_HOME", str(server.site.home))
                    lines = set_up.replace("https://catalogue.example.com", catalogue.url).splitlines()
                    key = [run(*line.split()[1:]) for line in lines][-1].stdout.strip()
                variables = f"export PARLANCE_SERVER={server.url} PARLANCE_KEY={key}"
                with pasted([variables, script.replace("default", "softtech")], tmp_path) as printed:
                    assert "Version 1 of library is live." in printed
                assert chat(server.site, "library")("books on loan")["said"] == f"{count} books are on loan."
            entries = server.site.audit.entries("library", actor=f"key {key[:12]}")
            assert "published" in [entry.action for entry in entries]
    assert ElementTree.parse(tmp_path / "tests.xml").getroot().get("failures") == "0"
    assert not (tmp_path / "home").exists()


def test_a_command_prints_the_same_here_and_against_a_server(
    installation, staging, worker, connect, tmp_path, monkeypatch
):
    for site in (installation, staging.site):
        add_shop(site, shop(), shop("We open at ten."), shop(confused=True), name="twin")
    rows = {"rows.csv": "text,intent\nhowdy,greet\nloans,loan\n", "broken/bot.yml": "locale: en\nlocal: x\n"}
    write(tmp_path, rows | {"odd.csv": "a,b\n1,2\n", "mine.yml": "encoders: 3\n"})
    commands = f"""versions twin
        test twin --version 2 --strict
        test twin
        evaluate twin {tmp_path}/rows.csv
        diff twin 3
        publish twin 3
        publish twin 3 --strict --force Meant
        publish twin 9
        canary start twin 2 --share 5
        canary stop twin
        publish twin 2
        rollback twin --from 2
        rollback twin --from 2
        rollback twin
        pack twin 9 dist/twin.parlance
        import twin rows.csv --dry-run --language en
        import twin ../{tmp_path.name}/rows.csv --as tests
        import twin {tmp_path}/broken
        import twin odd.csv
        import twin missing.csv
        restore-draft twin 1
        restore-draft twin 1 --discard
        export twin out
        export twin out.yml --format rasa
        train twin --recipe none
        train twin --recipe mine.yml
        train twin --recipe softtech --strict --quiet
        unpack rows.csv"""

    def outcomes():
        for line in commands.splitlines():
            done = run(*line.split())
            told = [each for each in done.stderr.splitlines() if not each.endswith("...")]  # Progress.
            shown = [each.split()[:2] for each in done.stdout.splitlines()]  # The times may differ.
            yield line, done.exit_code, shown if line.startswith("versions") else done.stdout, told
        for file in sorted(tmp_path.glob("out*")):
            files = sorted(file.rglob("*.yml")) if file.is_dir() else [file]
            yield [each.read_bytes() for each in files]
            file.rename(file.with_name(f"{len(list(tmp_path.iterdir()))}{file.name}{id(files)}"))

    here = list(outcomes())
    connect("twin")
    assert list(outcomes()) == here
    assert {outcome[1] for outcome in here[:-2]} == {0, 1}
    first, retried = (outcome for outcome in here[:-2] if "--from" in outcome[0])
    assert first[1] == 0 and retried[3] == ["Error: Version 1 of twin is live now, not 2."]
    assert (tmp_path / "dist").is_dir()


def test_strict_stops_a_first_publish_and_junit_names_each_fault(installation, tmp_path):
    failing = LIBRARY["bot/tests/library.yml"] + '"<a> & ş":\n  turns: [{customer: open today, says: ten}]\n'
    run("import", "library", write(tmp_path, LIBRARY | {"bot/tests/library.yml": failing}) / "bot")
    told = refusal("train", "library", "--recipe", "softtech", "--publish", "--strict")
    assert "The test '<a> & ş' fails" in told and "The connection catalogue is not set" in told
    assert installation.releases.current("library") is None
    assert run("test", "library", "--strict", "--junit", tmp_path / "out/tests.xml").exit_code == 1
    cases = ElementTree.parse(tmp_path / "out/tests.xml").iter("testcase")
    failures = {case.get("name"): len(case) for case in cases}
    assert failures == {"loans are counted": 0, "<a> & ş": 1, "find_loans": 1}

    run("pack", "library", 1, tmp_path / "file")
    run("init", "fresh")
    run("unpack", tmp_path / "file", "--bot", "fresh")
    assert "The test '<a> & ş' fails" in refusal("publish", "fresh", 1, "--strict")


def test_a_key_reaches_its_own_bot_and_no_customer_s_message(staging, connect):
    site = staging.site
    bot, other = add_shop(site, shop(), shop("We open at ten.")), add_shop(site, shop())
    chat(site, bot)(f"{HOURS} please")
    connect(bot, scopes=["parse", "chat", "agent"])
    assert "--scope manage" in refusal("versions", bot)
    connect(bot)
    assert "belongs to another bot" in refusal("versions", other)
    for done in (run("diff", bot, 2), run("publish", bot, 2)):
        assert "1 of 1 get another answer" in done.output and "please" not in done.output
    own = KeyManagement(site, bot, "key")
    for call, options in ((own.exported, ExportOptions()), (own.test, ConversationTestOptions())):
        with pytest.raises(ForbiddenError):
            call(other, options)
    access = restricted(site, lambda: Rights(is_admin=False, roles={bot: "admin"})).access
    with pytest.raises(ForbiddenError):
        access.create_key(bot, "", ["manage"], by="ada")
    assert access.create_key(bot, by="ada")


def test_under_the_second_person_rule_a_key_only_asks(staging, connect, request):
    site = staging.site
    bot = add_shop(site, shop(), shop("We open at ten."))
    for name in ("ada", "bo"):
        site.accounts.create(name, None, by="tests")
    site.second_person.require("ada")

    @request.addfinalizer
    def lift():
        with site.database.write() as c:
            rule.set_rule(c, rule.Rule(is_on=False))

    def asks_with_new_key():
        key = connect(bot, by="ada")
        assert "another admin confirms" in refusal("publish", bot, 2)
        return key

    def only_asks(name):
        with pytest.raises(SecondPersonNeeded):
            site.releases.publish(bot, 2, name)

    asks_with_new_key()
    site.access.revoke_key(bot, asks_with_new_key(), by="ada")
    only_asks("bo")
    asks_with_new_key()
    assert site.second_person.request(bot).created_by == "bo"
    site.second_person.decline(bot, "bo")
    asks_with_new_key()
    only_asks("ada")
    site.second_person.decline(bot, "bo")
    key = asks_with_new_key()
    site.releases.publish(bot, 2, "bo")
    assert f"key {key[:12]} and bo" in run("versions", bot, "--history").stdout


def test_an_upload_stays_in_its_folder_and_within_its_limits(staging, connect, tmp_path, monkeypatch):
    bot = add_shop(staging.site, shop())
    own = str(write(tmp_path, {"own.csv": "text,intent\nhowdy,greet\n"}) / "own.csv")
    headers = bearer(connect(bot))

    def post(path, **request):
        return staging.http.post(f"/api/v1/bots/{bot}/manage/{path}", headers=headers, **request)

    for said, answer in {
        "outside its folder": post("import", data=zipped({"../rows.csv": "x"})),
        f"holds no '{own[:20]}": post("import", data=zipped({".paths.json": json.dumps([own])})),
        "holds no '../": post("evaluate?file=../upload.zip", data=zipped({"a": ""})),
        "damaged": post("import", data=b"text"),
        "no usable version file": post("versions", data=b"text"),
        "There is no recipe": post("jobs", json={"recipe": own}),
        "no folder": post("jobs", json={"recipe": "a", "recipe_text": f"encoders: {{en: {tmp_path}}}"}),
        "'dry' is not valid": post("import?dry=true", data=zipped({})),
    }.items():
        assert said in answer.json["error"]["message"] and "/parlance-" not in answer.text
    assert staging.site.editing.draft(bot) == shop()
    assert post("import", data=zipped({"rows.csv": Path(own).read_text()})).json["has_changes"]

    (write(tmp_path, {"data/rows.csv": "text,intent\nyo,greet\n"}) / "data/link.csv").symlink_to(own)
    monkeypatch.chdir(tmp_path / "data")
    done = run("import", bot, ".")
    assert "link.csv is a link" in done.stderr and "Read rows.csv as" in done.stderr
    monkeypatch.setattr(management, "MAX_UPLOAD_BYTES", 100)
    assert post("import", data=bytes(101)).status_code == post("import", data=bytes(500)).status_code == 413


def test_a_training_that_no_worker_takes_is_cancelled(staging, connect, monkeypatch):
    connect(bot := add_shop(staging.site, shop()))
    for name in ("enqueue", "cancel"):
        monkeypatch.setattr(queues, name, lambda *arguments: None)
    monkeypatch.setattr(remote, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(remote, "POLL_SECONDS", 0)
    assert "No worker is running" in refusal("train", bot)
    assert staging.site.jobs.overview(bot).jobs[0].status == "cancelled"


def test_a_training_that_the_command_loses_sight_of_may_go_on(connect, monkeypatch):
    job = {"id": 7, "status": "running", "stages": [], "stalled": False}
    monkeypatch.setattr(remote, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(remote, "POLL_SECONDS", 0)
    with MockApi((200, job | dict.fromkeys(["percent", "version", "error"])), (502, "")) as proxy:
        monkeypatch.setenv("PARLANCE_SERVER", proxy.url)
        monkeypatch.setenv("PARLANCE_KEY", "plk_x")
        told = refusal("train", "a")
    assert "Job 7 could not be cancelled" in told and "The server is away" in told


def test_a_wrong_address_or_a_missing_ca_is_named(staging, connect, tmp_path, monkeypatch):
    connect(bot := add_shop(staging.site, shop()))
    monkeypatch.setenv("PARLANCE_SERVER", f"{staging.url}/api/v1")
    assert "Give PARLANCE_SERVER no path" in refusal("versions", bot)
    (tls := write_certificates(tmp_path)).verify_mode = ssl.CERT_NONE
    with MockApi((200, {"versions": []}), tls=tls) as proxy:
        monkeypatch.setenv("PARLANCE_SERVER", proxy.url)
        monkeypatch.delenv("SSL_CERT_FILE", raising=False)
        assert "set SSL_CERT_FILE" in refusal("versions", bot)
        with monkeypatch.context() as system:
            system.setattr(
                ssl.SSLContext, "load_default_certs", lambda it: it.load_verify_locations("ca.pem")
            )
            assert run("versions", bot).exit_code == 0
        for file in ("missing.pem", "ca.key"):
            monkeypatch.setenv("SSL_CERT_FILE", file)
            assert f"PEM certificates, and {file} is not" in refusal("versions", bot)
        monkeypatch.setenv("SSL_CERT_FILE", "ca.pem")
        assert run("versions", bot).exit_code == 0


def test_a_job_that_lacks_its_variables_does_not_pass_on_the_local_installation(tmp_path, monkeypatch):
    for script in blocks(PAGE, "sh")[1:]:
        done = subprocess.run(["sh", "-ec", script], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode and "PARLANCE_SERVER" in done.stderr and not (tmp_path / "home").exists()
    monkeypatch.setenv("PARLANCE_SERVER", "")
    assert "acts on the local installation" in run("versions", "a").stderr


def test_a_server_cross_validates_in_a_child_process(staging, connect):
    connect(bot := add_shop(staging.site, shop()))
    set_draft(staging.site, bot, shop(examples=shop().examples[::5]))
    assert "differently worded" in refusal("evaluate", bot, "--recipe", "softtech")


def test_a_remote_command_needs_only_the_libraries_that_the_page_names():
    modules = " ".join(f"cli.{name}" for name in COMMAND_MODULES)  # --help imports them all.
    modules += " cli.remote cli.upload bundle.version_file services.management.reports"
    program = f"""
import sys
import click, httpx
from pydantic import BaseModel, Field
class Model(BaseModel):
    field: int = Field(ge=0)
before = set(sys.modules)
import {", ".join(f"parlance.{name}" for name in modules.split())}
added = {{name.partition(".")[0] for name in sys.modules.keys() - before}}
print(*added - sys.stdlib_module_names - {{name.partition(".")[0] for name in before}})
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["parlance"]


def test_a_library_that_a_ci_machine_lacks_is_named(staging, monkeypatch):
    monkeypatch.setenv("PARLANCE_SERVER", staging.url)
    monkeypatch.setenv("PARLANCE_KEY", "plk_x")
    monkeypatch.delitem(sys.modules, "parlance.bot.files.folder_export", raising=False)
    monkeypatch.setitem(sys.modules, "yaml", None)
    assert "needs the library yaml" in refusal("export", "a", "out")


def test_with_a_server_named_nothing_acts_on_the_local_home(tmp_path, monkeypatch):
    monkeypatch.setenv("PARLANCE_KEY", "plk_x")
    assert "PARLANCE_SERVER is not" in refusal("rollback", "a")
    monkeypatch.setenv("PARLANCE_SERVER", "example")
    for line in ("init a", "bots", "key create a", "import a --hand-offs", "publish a 1 --as ada"):
        assert "does not work through PARLANCE_SERVER" in refusal(*line.split())
    for answer, said in (((200, "<html>"), "not understood"), ((413, "<html>"), "proxy's limit")):
        with MockApi(answer) as proxy:
            monkeypatch.setenv("PARLANCE_SERVER", proxy.url)
            assert said in refusal("versions", "a")
    assert "Cannot connect" in refusal("versions", "a")
    monkeypatch.setenv("PARLANCE_SERVER", "example")
    assert "must be an address" in refusal("versions", "a")
    monkeypatch.setenv("PARLANCE_SERVER", proxy.url)
    monkeypatch.delenv("PARLANCE_KEY")
    assert "set PARLANCE_KEY" in refusal("versions", "a")
    assert not (tmp_path / "home").exists()
