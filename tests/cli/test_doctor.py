import re
import shutil
import socket
import sqlite3
import ssl
from contextlib import closing
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

import command_line
import identity_provider
from certificates import write_certificates
from llm_server import LlmServer
from mock_api import MockApi
from parlance.cli.doctor import doctor
from parlance.connectors.connection import ConnectionSettings
from parlance.generation.curves import DEVICE_PART
from parlance.services.model_cache import NamedModel
from parlance.store import bots, webhooks
from parlance.store.permissions.identity_providers import IdentityProvider
from parlance.store.release.parts import parts
from parlance.training.devices import trained_on
from postgres_server import SCHEMA
from stand_in import stand_in_for

SECRET = "s3cret-that-must-not-show"


def run(*arguments):
    done = CliRunner().invoke(doctor, arguments, catch_exceptions=False)
    assert SECRET not in done.output
    return done.exit_code, " ".join(done.stdout.split())


def test_a_new_machine_has_no_fault_and_is_left_untouched(tmp_path):
    code, said = run()
    assert code == 0 and "There is no database" in said and "ok device" in said
    assert run("--strict")[0] == 1
    assert not (tmp_path / "home").exists()


def test_an_old_database_is_not_upgraded_and_a_damaged_one_is_a_fault(tiny):
    tiny.close()
    with closing(sqlite3.connect(file := tiny.home / "parlance.db", isolation_level=None)) as c:
        c.execute("UPDATE alembic_version SET version_num = '0004'")
        code, said = run("database", "workers")
        assert code == 0 and "Its schema is 0004" in said and "skipped workers" in said
        assert c.execute("SELECT * FROM alembic_version").fetchall() == [("0004",)]
    file.write_bytes(b"not a database" * 100)
    code, said = run("channels")
    assert code == 1 and "restore a backup" in said


def test_a_live_version_must_load(tiny):
    tiny.releases.publish("tiny", tiny.training.train("tiny", "softtech", by="tests"), by="tests")
    code, said = run("models", "workers")
    assert code == 0 and "Version 1 of tiny is live, and loads" in said and "`parlance worker`" in said
    with tiny.database.write() as c:
        c.execute(parts.update().values(content=b"cut"))
    code, said = run("models")
    assert code == 1 and "does not load" in said and "parlance rollback tiny" in said


def test_a_damaged_or_missing_encoder_is_named(tiny, tmp_path, encoder_cache, monkeypatch):
    model = NamedModel("sentence-transformers/all-MiniLM-L6-v2", "sentence encoder")
    model.fetch(encoder_cache)
    monkeypatch.setenv("PARLANCE_CACHE", str(cache := tmp_path / "cache"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    code, said = run("models")
    assert code == 1 and "parlance models fetch FOLDER --recipe default --language en" in said
    copy = shutil.copytree(model.place_in(encoder_cache), model.place_in(cache))
    assert run("models")[0] == 0
    (copy / "encoder.json").write_text("{")
    code, said = run("models")
    assert code == 1 and f"Delete {copy}" in said


def test_a_bot_in_several_languages_needs_the_multilingual_encoder(tiny, tmp_path, monkeypatch):
    tiny.languages.add("tiny", "tr", by="tests")
    monkeypatch.setenv("PARLANCE_CACHE", str(tmp_path / "cache"))
    said = run("models")[1]
    assert "paraphrase-multilingual" in said and "--language en --language tr" in said


def test_connections_and_channels_are_only_read_and_no_secret_is_shown(tiny):
    with MockApi((200, {}), (401, {"error": SECRET})) as api, stand_in_for("telegram") as telegram:
        settings = ConnectionSettings(f"{api.url}/{SECRET}", (("X-Key", SECRET),))
        tiny.bindings.set("tiny", "core", settings, by="tests")
        tiny.channels.add("tiny", "telegram", telegram.settings(), by="tests")
        code, said = run("connections", "channels", "key")
        assert code == 0 and "HTTP 200" in said and "telegram works" in said
        code, said = run("connections")
        assert code == 1 and "parlance connection set tiny core" in said
    assert [each.method for each in api.received] == ["GET", "GET"] and not telegram.shown
    code, said = run("connections", "channels")
    assert code == 1 and said.count("fault") == 2 and telegram.settings()["token"] not in said


def test_a_webhook_s_host_is_tried_and_its_last_failure_is_told(tiny, monkeypatch):
    with MockApi((404, "")) as receiver:
        tiny.webhooks.add("tiny", f"{receiver.url}/in?token={SECRET}", by="tests")
        code, said = run("webhooks")
        assert code == 0 and "has had no event yet" in said
        [webhook] = tiny.webhooks.listing("tiny")
        with tiny.database.write() as c:
            webhooks.note_error(
                c, bots.bot_id(c, "tiny"), webhook.id, "401.", datetime.now(UTC), gave_up=True
            )
        code, said = run("webhooks")
        assert code == 1 and "failed its last delivery. 401. Queued: 0. Given up: 1." in said
    assert {(each.method, each.target) for each in receiver.received} == {("HEAD", "/")}
    assert f"parlance webhook remove tiny {webhook.id}" in (said := run("webhooks")[1])
    assert "No connection could be made" in said
    tiny.cipher.key_file.unlink()
    assert "skipped" in run("webhooks")[1] and not tiny.cipher.key_file.exists()
    monkeypatch.setenv("PARLANCE_STATE_KEY", SECRET * 2)
    assert "under another key" in run("webhooks")[1]


def test_single_sign_on_is_tried_as_the_servers_would_with_a_private_ca(tmp_path, monkeypatch):
    def finding(**changes):
        given = {"issuer": provider.url, "client_id": identity_provider.CLIENT} | changes
        for name, value in {"client_secret": identity_provider.SECRET, **given}.items():
            monkeypatch.setenv(f"PARLANCE_OIDC_{name.upper()}", value)
        return run("sso")[1]

    (tls := write_certificates(tmp_path)).verify_mode = ssl.CERT_NONE
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    with identity_provider.identity_provider(tls) as provider:
        assert "SSL_CERT_FILE" in finding()
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        assert finding().startswith(f"ok sso {provider.url} gives its signing keys")
        assert "may have expired" in finding(client_secret=SECRET)
        assert "refuses the client" in finding(client_id="another")
        assert "needs PARLANCE_OIDC_CLIENT_ID" in finding(client_id="")
        assert "does not describe a provider" in finding(issuer=f"{provider.url}/common/v2.0")
        assert "HTTP 404" in finding(issuer=f"{provider.url}/.well-known/openid-configuration")
        assert "single sign-on is off" in finding(issuer="")
    assert "cannot be reached" in finding() and not (tmp_path / "home").exists()


def test_the_keys_of_customers_identity_provider_must_be_there(tiny):
    with identity_provider.identity_provider() as provider:
        trusted = IdentityProvider(f"{provider.url}/keys", "https://login.example", "tiny")
        tiny.connections.set_identity_provider("tiny", trusted, "tests")
        assert run("identity") == (0, "ok identity tiny: https://login.example gives its signing keys.")
        provider.is_down = True
        code, said = run("identity")
    assert code == 1 and "status 404" in said and "parlance identity trust tiny" in said


def test_an_llm_must_answer_in_time_and_under_the_schema(monkeypatch):
    def finding(**changes):
        for name, value in server.environment(**changes).items():
            monkeypatch.setenv(name, value)
        return run("llm")

    with LlmServer() as server:
        assert "does not fit the schema" in finding()[1]
        server.content = '{"ready": true}'
        code, said = finding()
        assert code == 0 and "small answered in" in said
        code, said = finding(key=SECRET)
        assert code == 1 and "status 401" in said and "PARLANCE_LLM_KEY" in said
        server.answering.clear()
        assert "Raise PARLANCE_LLM_TIMEOUT" in finding(timeout="0.05")[1]


def test_a_lost_key_is_a_fault_and_no_new_one_is_made(tiny, monkeypatch):
    tiny.connections.adopt_key()
    tiny.bindings.set("tiny", "core", ConnectionSettings("http://127.0.0.1:9"), by="tests")
    tiny.cipher.key_file.unlink()
    code, said = run("key", "connections")
    assert code == 1 and "there is none here" in said and not tiny.cipher.key_file.exists()
    monkeypatch.setenv("PARLANCE_STATE_KEY", SECRET * 2)
    code, said = run("key")
    assert code == 1 and "is not the key of the server" in said and "connection set tiny core" in said


def test_an_unreachable_postgresql_is_a_fault_that_hides_the_password(monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        monkeypatch.setenv(
            "PARLANCE_DATABASE_URL", f"postgresql://ada:{SECRET}@{address}/db?password={SECRET}"
        )
        code, said = run("database")
    assert code == 1 and address in said


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_a_role_s_missing_rights_are_mended_by_the_remedy(postgres, database_url, monkeypatch):
    assert "has the rights that it needs" in run("database")[1]
    name = make_url(database_url).database
    postgres.execute(f"CREATE ROLE examined LOGIN PASSWORD '{postgres.password}'")
    postgres.execute(f"ALTER ROLE examined SET search_path = {SCHEMA}")
    monkeypatch.setenv("PARLANCE_DATABASE_URL", postgres.url(name, "examined"))
    assert "may use no schema" in run("database")[1]
    postgres.execute(f"GRANT USAGE ON SCHEMA {SCHEMA} TO examined", name)
    done = CliRunner().invoke(doctor, ["database"], catch_exceptions=False)
    assert done.exit_code == 1 and "cannot read and write" in done.stdout
    for grant in re.findall("run: (.*)", done.stdout):
        postgres.execute(grant, name)
    code, said = run("database")
    assert code == 0 and "does not own" in said and "cannot create" not in said


def test_a_version_names_the_device_that_trained_it(tiny, tmp_path):
    assert "Device: CPU" in command_line.run("train", "tiny", "--recipe", "softtech").stderr
    command_line.run("pack", "tiny", 1, file := tmp_path / "tiny.zip")
    command_line.run("unpack", file, "--bot", "copy")
    assert "CPU" in command_line.run("versions", "copy").stdout.splitlines()[1].split()
    assert trained_on({DEVICE_PART: b"NVIDIA L4"}, None) == "NVIDIA L4 (generator), CPU"
