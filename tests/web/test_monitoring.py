import errno
import json
import logging
import socket
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

from admin_pages import sign_in_path
from parlance.services.backups import archive
from parlance.services.installation import Installation
from parlance.services.logs import JsonLines
from parlance.settings import Settings
from parlance.web.app import create_app
from web_callers import add_small_bot, bearer
from web_server import eventually, running

TOKEN = "a token for prometheus"
WORDS = "zebra-4471"


def samples(page, name, **labels):
    families = text_string_to_metric_families(page)
    found = (sample for family in families for sample in family.samples if sample.name == name)
    return [sample.value for sample in found if labels.items() <= sample.labels.items()]


@pytest.fixture
def lines(caplog):
    """Reads the log so far, as a server would have written it."""
    caplog.set_level(logging.INFO, "parlance")
    caplog.handler.setFormatter(JsonLines())
    return lambda: [json.loads(line) for line in caplog.text.splitlines()]


def test_two_workers_count_together_log_no_secret_and_follow_a_restore(installation, tmp_path):
    bot, log = add_small_bot(installation, tmp_path / "bot"), tmp_path / "log"
    key, link, api = (
        installation.access.create_key(bot, by="tests"),
        sign_in_path(installation),
        f"/api/v1/bots/{bot}",
    )
    archive.back_up(installation.database, tmp_path / "backup.zip", "tests")
    serve = installation.settings, "serve", "--workers", "2", "--no-worker"
    with log.open("w") as stderr, running(*serve, stderr=stderr, PARLANCE_METRICS_TOKEN=TOKEN) as server:
        fresh = {**bearer(key), "Connection": "close"}  # So that both workers are asked.
        asked = []

        def parse():
            asked.append(server.http.post(f"{api}/parse", headers=fresh, json={"text": "opening hours"}))
            return asked[-1].json()

        def logged():
            return [json.loads(line) for line in log.read_text().split("\n")[:-1] if line.startswith("{")]

        eventually(lambda: parse() and len({line["pid"] for line in logged() if line.get("bot")}) == 2)
        started = server.http.post(f"{api}/conversations", headers=fresh).json()
        path, token = f"{api}/conversations/{started['id']}/messages", started["token"]
        turn = server.http.post(path, headers=bearer(token), json={"text": f"opening hours {WORDS}"})
        for path in (link, f"/{WORDS}?token={key}", f"/api/v1/bots/{WORDS}/queue"):
            server.http.get(path)
        with socket.create_connection(("127.0.0.1", server.http.base_url.port)) as caller:
            caller.sendall(f"GET / HTTP/1.1\r\nAuthorization Bearer {key}\r\n\r\n".encode())
            assert b" 400 " in caller.recv(100)

        assert server.http.get("/metrics", headers=bearer(key)).status_code == 401
        page = server.http.get("/metrics", headers=bearer(TOKEN)).text
        assert samples(page, "parlance_requests_total", route="/api/v1/bots/<bot>/parse") == [len(asked)]
        assert samples(page, "parlance_turns_total", bot=bot) == [1]
        assert samples(page, "parlance_served_version", bot=bot) == [1]
        assert [
            line["status"] for line in logged() if line.get("request_id") == turn.headers["X-Request-ID"]
        ] == [200]

        # After the restore, another version 1 stands under the same name and number.
        with closing(Installation(Settings(home=tmp_path / "other"))) as other:
            (tmp_path / "other.csv").write_text(
                "text,category\nopening hours,times\nopen today,times\nhi,hi\nhey,hi"
            )
            other.editing.import_paths(bot, [tmp_path / "other.csv"], by="tests")
            other.releases.publish(bot, other.training.train(bot, "softtech", by="tests"), by="tests")
            fresh.update(bearer(other.access.create_key(bot, by="tests")))
            archive.back_up(other.database, tmp_path / "other.zip", "tests")
        archive.restore(
            installation.database, tmp_path / "other.zip", installation.home, "tests", replace=True
        )
        eventually(lambda: all(parse()["ranking"][0]["intent"] == "times" for _ in range(10)))
        server.process.terminate()
        assert server.process.wait() == 0
    for secret in (WORDS, key, token, link.rpartition("/")[2], TOKEN):
        assert secret not in log.read_text() + page


def test_metrics_are_off_until_there_is_a_token(client):
    assert client.get("/metrics", headers=bearer(TOKEN)).status_code == 404


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("41111111-1111-1111-8111-111111111111", True),
        ("edge.7", True),
        ("4111111111111111", False),
        ("a b", False),
    ],
)
def test_a_callers_request_id_is_kept_if_it_is_only_an_id(client, lines, given, kept):
    answered = client.get("/nowhere", headers={"X-Request-ID": given}).headers["X-Request-ID"]
    assert (answered == given) == kept
    assert [line["request_id"] for line in lines()] == [answered]


@pytest.mark.parametrize(
    ("cause", "status", "told"), [(ValueError, 500, "under the request id"), (OSError, 503, "disk is full")]
)
def test_a_fault_is_logged_with_its_place_but_not_its_words(installation, lines, cause, status, told):
    app = create_app(installation)

    @app.get("/fails/<words>")
    def fails(words):
        try:
            {}[words]
        except KeyError as error:
            logging.getLogger("parlance").warning("Met %s, in %s.", error, "4111 1111 1111 1111")
            raise cause(errno.ENOSPC, "No space", words) from error

    answer = app.test_client().get(f"/fails/{WORDS}")
    assert answer.status_code == status and told in answer.json["error"]["message"]
    warning, fault, _ = lines()
    assert warning["message"] == "Met KeyError, in •••• •••• •••• ••••."
    assert fault["request_id"] == answer.headers["X-Request-ID"]
    assert "in fails" in fault["traceback"] and "KeyError" in fault["traceback"]
    assert WORDS not in str(lines()) + answer.text
