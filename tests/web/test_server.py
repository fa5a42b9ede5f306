import json
import os
import re
import signal
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler

import pytest
from click.testing import CliRunner

from admin_pages import use_link
from parlance.cli.main import cli
from parlance.web.server import listen
from parlance.web.worker import ConnectionCounts
from web_callers import add_small_bot, bearer
from web_server import eventually, running, serving_pages

SLOW_TASK = """
rates:
  examples: [exchange rates, what is the rate, rates today, the dollar rate, show me the rates]
  task: {action: rates, public: true, read_only: true, reply: "It is {{ result.rate }}."}
"""


def test_a_server_follows_a_publish_and_a_rollback_then_stops_without_orphans(installation, tmp_path):
    bot = add_small_bot(installation, tmp_path / "bot")
    key = bearer(installation.access.create_key(bot, by="tests"))
    with running(installation.settings, "serve", "--workers", "2") as server:

        def versions():
            # A new connection each time, so that both workers are asked.
            headers, path = {**key, "Connection": "close"}, f"/api/v1/bots/{bot}/parse"
            answers = [server.http.post(path, headers=headers, json={"text": "hi"}) for _ in range(10)]
            return {answer.json()["model_version"] for answer in answers}

        assert server.url.startswith("http://127.0.0.1:")
        assert versions() == {1}
        installation.releases.publish(bot, 2, by="tests")
        eventually(lambda: versions() == {2})
        installation.releases.rollback(bot, by="tests")
        eventually(lambda: versions() == {1})

        server.process.terminate()
        assert server.process.wait() == 0
        with pytest.raises(ProcessLookupError):
            os.killpg(server.process.pid, 0)


def test_slow_bank_calls_hold_up_nobody_are_capped_and_finish_despite_ctrl_c(installation, tmp_path):
    callers, waiting, answer_now = 80, [], threading.Event()

    class Bank(BaseHTTPRequestHandler):
        def do_POST(self):
            waiting.append(self.rfile.read(int(self.headers["Content-Length"])))
            answer_now.wait(60)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"status": "done", "result": {"rate": "7"}}')

    with serving_pages(Bank) as bank, ThreadPoolExecutor(callers) as pool:
        bot = add_small_bot(installation, tmp_path / "bot")
        (tmp_path / "bot" / "intents" / "rates.yml").write_text(SLOW_TASK)
        (tmp_path / "bot" / "bot.yml").write_text(f"actions:\n  rates: {{url: '{bank}', timeout: 30}}\n")
        installation.editing.import_paths(bot, [tmp_path / "bot"], None, False, by="tests")
        installation.releases.publish(
            bot, installation.training.train(bot, "softtech", by="tests"), by="tests"
        )
        installation.connections.allow_host(bot, bank, by="tests")
        key, path = (
            bearer(installation.access.create_key(bot, by="tests")),
            f"/api/v1/bots/{bot}/conversations",
        )

        with running(installation.settings, "serve", PARLANCE_MAX_WAITING_TURNS=str(callers)) as server:

            def ask(text):
                started = server.http.post(path, headers=key).json()
                url, token = f"{path}/{started['id']}/messages", bearer(started["token"])
                answer = server.http.post(url, headers=token, json={"text": text})
                return answer.json()["replies"][0]["text"] if answer.is_success else answer.status_code

            slow = [pool.submit(ask, "exchange rates") for _ in range(callers)]
            eventually(lambda: len(waiting) == callers)
            assert ask("opening hours") == "We open at ten."
            assert (ask("exchange rates"), len(waiting)) == (503, callers)
            assert not any(call.done() for call in slow)
            os.killpg(server.process.pid, signal.SIGINT)
            eventually(lambda: not accepts_connections(server))
            answer_now.set()
            assert {call.result() for call in slow} == {"It is 7."}
            assert server.process.wait() == 0


def accepts_connections(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.http.base_url.port)) == 0


@pytest.mark.parametrize(("padding", "status"), [(10, 200), (70_000, 413)])
def test_a_chunked_body_is_read_whole_or_refused(demo, key, padding, status):
    chunks = iter([b'{"text": "hello"}', b" " * padding])
    assert (
        demo.http.post("/api/v1/bots/bank-en/parse", headers=bearer(key), content=chunks).status_code
        == status
    )


@pytest.mark.parametrize("chunks", [b"zz\r\n{}\r\n", b"2\r\n{}\r\n0\r\nnot a trailer\r\n\r\n"])
def test_a_broken_chunked_body_is_a_bad_request(demo, key, chunks):
    with closing(HTTPConnection("127.0.0.1", demo.http.base_url.port)) as connection:
        headers = {**bearer(key), "Transfer-Encoding": "chunked"}
        connection.request("POST", "/api/v1/bots/bank-en/conversations", chunks, headers)
        assert connection.getresponse().status == 400


def connect(server):
    return socket.create_connection(("127.0.0.1", server.http.base_url.port), timeout=30)


def parse_head(key, *headers):
    lines = ("POST /api/v1/bots/bank-en/parse HTTP/1.1", "Host: a", f"Authorization: Bearer {key}", *headers)
    return "\r\n".join((*lines, "", "")).encode()


def test_a_body_that_ends_early_is_a_bad_request(demo, key):
    with connect(demo) as caller:
        caller.sendall(parse_head(key, "Content-Length: 99") + b'{"text": "hello"}')
        caller.shutdown(socket.SHUT_WR)
        assert b" 400 " in caller.recv(100)


def test_a_caller_may_wait_for_leave_to_send_its_body_and_may_send_requests_back_to_back(demo, key):
    with connect(demo) as caller, caller.makefile("rb") as answers:
        caller.sendall(parse_head(key, "Content-Length: 14", "Expect: 100-continue"))
        assert b" 100 " in answers.readline()
        last = parse_head(key, "Content-Length: 14", "Connection: close")
        caller.sendall(b'{"text": "hi"}' + last + b'{"text": "ho"}')
        assert re.findall(rb'{"text":"(\w+)"', answers.read()) == [b"hi", b"ho"]


def test_callers_that_do_not_hang_up_hold_up_nobody(demo):
    with ExitStack() as stack:
        callers = [stack.enter_context(connect(demo)) for _ in range(40)]
        for caller in callers:
            caller.sendall(b"GET /healthz HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n")
        assert all(b" 200 " in caller.recv(1000) for caller in callers)
        assert demo.http.get("/healthz", timeout=30).status_code == 200


def test_more_busy_connections_than_threads_are_all_served(demo):
    everybody, served = 72, set()

    def call(name):
        with closing(HTTPConnection("127.0.0.1", demo.http.base_url.port, timeout=30)) as connection:
            while len(served) < everybody and not given_up.is_set():
                connection.request("GET", "/healthz")
                connection.getresponse().read()
                served.add(name)

    given_up = threading.Event()
    with ThreadPoolExecutor(everybody) as pool:
        try:
            list(pool.map(call, range(everybody), timeout=60))
        finally:
            given_up.set()
    assert len(served) == everybody


def test_a_key_that_another_process_revokes_stops_working_at_once(site, demo):
    key = site.access.create_key("bank-en", by="tests")
    assert demo.http.get("/rasa/bank-en/version", headers=bearer(key)).status_code == 200
    site.access.revoke_key("bank-en", key, by="tests")
    assert demo.http.get("/rasa/bank-en/version", headers=bearer(key)).status_code == 401


@pytest.mark.parametrize("command", ["serve", "demo"])
def test_a_busy_port_is_named_before_any_other_work(installation, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(cli, [command, "--port", port])
    assert result.exit_code == 1 and f"Port {port} is already in use" in result.stderr
    assert installation.editing.bots() == []


def test_the_demo_trains_a_bot_that_is_not_live_and_prints_a_working_sign_in(installation, tmp_path):
    add_small_bot(installation, tmp_path / "bot")
    installation.editing.import_paths("bank-en", [tmp_path / "bot"], None, False, by="tests")
    with running(installation.settings, "demo") as server:
        link = next(line.split()[-1] for line in server.process.stdout if "/admin/link/" in line)
        assert "v1 live" in use_link(server.http, link, follow_redirects=True).text
        assert 'data-bot="bank-en"' in server.http.get("/").text


def test_the_widget_is_small_and_can_be_cached(demo):
    script = demo.http.get("/widget.js")
    assert script.headers["Content-Encoding"] == "gzip" and script.num_bytes_downloaded < 20_000
    assert demo.http.get("/widget.js", headers={"If-None-Match": script.headers["ETag"]}).status_code == 304


def test_a_worker_gives_way_only_to_a_running_one_with_fewer_connections():
    counts = ConnectionCounts()
    first = counts.free_index([])
    second = counts.free_index([first])
    counts.set(first, 3)
    assert not counts.another_has_fewer(first)
    counts.set(second, 0)
    assert (counts.another_has_fewer(first), counts.another_has_fewer(second)) == (True, False)
    counts.remove(second)
    assert not counts.another_has_fewer(first)


def test_a_connection_made_before_any_worker_starts_does_not_delay_its_answers():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_an_offer_to_upgrade_the_connection_does_not_lose_the_body(demo, key):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    answer = demo.http.post("/api/v1/bots/bank-en/parse", headers=bearer(key) | offer, json={"text": "hi"})
    assert answer.json()["text"] == "hi"


def test_headers_without_end_are_refused(demo):
    with connect(demo) as caller:
        caller.sendall(b"GET /healthz HTTP/1.1\r\nX-Long: " + b"a" * 66_000)
        assert b" 400 " in caller.recv(100)


def test_unfinished_requests_hold_up_nobody(demo, key):
    with ExitStack() as stack:
        for start in (b"GET /healthz HT", parse_head(key, "Content-Length: 99") + b"{") * 100:
            stack.enter_context(connect(demo)).sendall(start)
        answer = demo.http.post("/api/v1/bots/bank-en/parse", headers=bearer(key), json={"text": "hi"})
        assert answer.status_code == 200


def message_bytes(started, text, *headers):
    body = json.dumps({"text": text})
    path = f"/api/v1/bots/bank-en/conversations/{started['id']}/messages"
    head = (f"POST {path} HTTP/1.1", "Host: a", f"Authorization: Bearer {started['token']}", *headers)
    return "\r\n".join((*head, f"Content-Length: {len(body)}", "", body)).encode()


def statuses_of_actions(caller):
    with caller.makefile("rb") as answers:
        return re.findall(rb'"status":"(\w+)"', answers.read())


TRANSFER, CLOSE = "send $1 to Sam from checking", "Connection: close"


def test_a_yes_pipelined_behind_its_request_confirms_nothing_but_a_prompt_one_does(demo):
    started = demo.http.post("/demo/conversations").json()
    with connect(demo) as caller:
        caller.sendall(message_bytes(started, TRANSFER) + message_bytes(started, "yes", CLOSE))
        assert statuses_of_actions(caller) == []
    with connect(demo) as caller:
        caller.sendall(message_bytes(started, "yes", CLOSE))
        assert statuses_of_actions(caller) == [b"done"]


@pytest.mark.parametrize("followed", [False, True])
def test_a_yes_that_waited_to_be_accepted_does_not_confirm_a_later_read_back(site, demo, followed):
    started = demo.http.post("/demo/conversations").json()
    with connect_while_stopped(demo) as (caller, resume):
        caller.sendall(message_bytes(started, "yes", *([] if followed else [CLOSE])))
        time.sleep(0.1)
        turn = site.conversations.send("bank-en", started["id"], started["token"], TRANSFER)
        assert turn["task"]["awaiting"] == "confirmation"
        if followed:  # These later bytes must not lend their time to the yes.
            time.sleep(0.1)
            caller.sendall(message_bytes(started, "one moment", CLOSE))
        resume()
        assert statuses_of_actions(caller) == []


@contextmanager
def connect_while_stopped(server):
    os.killpg(server.process.pid, signal.SIGSTOP)
    try:
        with connect(server) as caller:
            yield caller, lambda: os.killpg(server.process.pid, signal.SIGCONT)
    finally:
        os.killpg(server.process.pid, signal.SIGCONT)
