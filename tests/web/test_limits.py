"""What one visitor without a key can use, and what a server does when it has no capacity left."""

import asyncio
import json
import random
import resource
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from parlance.errors import ConflictError
from parlance.services import watchdog
from parlance.services.chat import waiting
from parlance.settings import Rates, Settings
from parlance.web import gateway
from parlance.web.app import create_app
from parlance.web.server import fit_to_file_limit
from web_callers import ORIGIN, bearer, identity_signer
from web_server import eventually

START = "/api/v1/bots/bank-en/conversations"
LONG, URGENT, PERSON = "when are you open? " * 60, "my card was stolen", "I want to talk to a person"


class Widget:
    def __init__(self, client, **body):
        started = client.post(START, headers={"Origin": ORIGIN}, json=body).json
        self.client, self.path = client, f"{START}/{started['id']}/messages"
        self.headers = bearer(started["token"])

    def say(self, text):
        return self.client.post(self.path, headers=self.headers, json={"text": text}).status_code

    def read(self, after=0):
        return self.client.get(f"{self.path}?after={after}", headers=self.headers)


def limited(site, **rates):
    return create_app(site, proxies=1, rates=Rates(**rates)).test_client()


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("192.0.2.1:5000", "192.0.2.1:5001", "192.0.2.2:5000"),
        ("192.0.2.1", "::ffff:192.0.2.1", "::ffff:192.0.2.2"),
        ("2001:db8::1", "[2001:db8::ffff:2]:443", "2001:db8:0:1::1"),
    ],
)
def test_another_port_or_address_in_one_ipv6_network_is_the_same_visitor(site, first, same, other):
    client = limited(site, starts=1)
    answers = [
        client.post(START, headers={"Origin": ORIGIN, "X-Forwarded-For": each})
        for each in (first, same, other)
    ]
    assert [answer.status_code for answer in answers] == [200, 429, 200]
    assert "Retry-After" in answers[1].access_control_expose_headers


def test_limits_are_set_in_the_environment(monkeypatch):
    monkeypatch.setenv("PARLANCE_RATES_DAILY_MESSAGES", "7")
    assert Settings().rates == Rates(daily_messages=7)


def test_polling_for_an_agent_has_its_own_allowance(site):
    widget = Widget(limited(site, conversation_requests=3, polls=10))
    widget.say(PERSON)
    assert [widget.read(after=3).status_code for _ in range(11)] == [200] * 10 + [429]
    assert [widget.say(URGENT), widget.say("please hurry")] == [200, 200]


@pytest.mark.parametrize("limit", ["characters", "daily_characters"])
def test_long_messages_run_out_while_short_ones_still_get_through(site, limit):
    widget = Widget(limited(site, **{limit: 2000}))
    assert [widget.say(text) for text in (LONG, LONG, "hello", URGENT)] == [200, 429, 200, 200]


def test_a_neighbour_who_uses_up_the_messages_cannot_stop_one_short_one(site):
    client = limited(site, conversation_requests=2)
    flooder, victim = Widget(client), Widget(client)
    assert [flooder.say("hello") for _ in range(5)] == [200, 200, 200, 429, 429]
    assert victim.say(URGENT) == 200


def test_turns_use_up_an_address_s_processor_time(site):
    widget = Widget(limited(site, cpu_seconds=0.001))
    assert [widget.say(text) for text in (LONG, LONG, URGENT, "hello")] == [200, 429, 200, 429]


def test_past_the_daily_limit_messages_slow_to_a_trickle(site):
    widget = Widget(limited(site, daily_messages=1))
    assert [widget.say("hello") for _ in range(24)].count(429) == 2


def test_one_address_cannot_fill_the_queue_with_anonymous_visitors(site):
    client = limited(site, hourly_hand_offs=1)
    first, second = Widget(client), Widget(client)
    assert [first.say(PERSON), second.say(PERSON)] == [200, 429]
    assert (second.read().json["hand_off"], len(second.read().json["messages"])) == (None, 1)
    assert [first.say("are you there?"), second.say(URGENT)] == [200, 200]
    assert Widget(client, identity=identity_signer(site, "bank-en")("ann")).say(PERSON) == 200


def test_only_so_many_messages_wait_for_one_busy_conversation(monkeypatch):
    messages, asleep, wake = waiting.WaitingMessages(), threading.Semaphore(0), threading.Event()
    monkeypatch.setattr(waiting, "MAX_FOR_CONVERSATION", 1)
    monkeypatch.setattr(waiting, "release_slot", lambda: asleep.release() or wake.wait(30))
    with ThreadPoolExecutor() as pool:
        first = pool.submit(messages.pause, "busy", 0, time.monotonic())
        assert asleep.acquire(timeout=30)
        with pytest.raises(ConflictError):
            messages.pause("busy", 0, time.monotonic())
        wake.set()
        first.result()
    messages.pause("busy", 0, time.monotonic())


def test_a_low_limit_on_open_files_lowers_the_caps_and_says_so(monkeypatch, caplog):
    monkeypatch.setattr(resource, "getrlimit", lambda _: (1024, 1024))
    settings, connections = fit_to_file_limit(Settings())
    assert settings.max_waiting_turns < connections < 1024 - settings.max_waiting_turns
    assert "Only 1024 files" in caplog.text


def test_a_database_that_stops_answering_fails_the_readiness_check_until_it_is_back(
    installation, monkeypatch, caplog
):
    client, thawed, read = (
        create_app(installation).test_client(),
        threading.Event(),
        installation.watchdog.database.read,
    )

    @contextmanager
    def frozen():
        thawed.wait(60)
        with read() as c:
            yield c

    monkeypatch.setattr(watchdog, "STALL_SECONDS", 0.05)
    monkeypatch.setattr(installation.watchdog.database, "read", frozen)
    installation.watchdog.start()
    eventually(lambda: "has not answered" in caplog.text)
    assert [client.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
    assert client.post(START).status_code == 503
    thawed.set()
    eventually(lambda: client.get("/readyz").status_code == 200)


def asgi_scope(path):
    scope = {"method": "POST", "path": path, "raw_path": path.encode(), "query_string": b"", "headers": []}
    return scope | {"server": ("127.0.0.1", 80), "client": ("127.0.0.1", 1), "http_version": "1.1"}


def through_gateway(app, path, *, body_ends):
    """Return the status and the error's code."""
    sent, events = [], asyncio.Queue()
    events.put_nowait({"type": "http.request", "body": b"{", "more_body": not body_ends})

    async def send(event):
        sent.append(event)

    asyncio.run(gateway.Gateway(app)(asgi_scope(path), events.get, send))
    return sent[0]["status"], json.loads(sent[1]["body"])["error"]["code"]


def test_a_body_that_never_ends_is_refused_at_its_deadline(app, monkeypatch):
    monkeypatch.setattr(gateway, "BODY_SECONDS", 0.01)
    assert through_gateway(app, START, body_ends=False) == (408, "timeout")


def test_a_caller_whose_request_is_stuck_is_told_to_retry(installation, monkeypatch):
    app, unstuck = create_app(installation), threading.Event()
    app.add_url_rule("/api/stuck", "stuck", lambda: str(unstuck.wait(60)), methods=["POST"])
    monkeypatch.setattr(gateway, "RESPONSE_SECONDS", 0.01)
    assert through_gateway(app, "/api/stuck", body_ends=True) == (503, "unavailable")
    unstuck.set()


def test_an_upload_and_a_download_larger_than_the_server_s_buffers_arrive_whole():
    def echo(environ, start_response):
        start_response("200 OK", [])
        return iter(lambda: environ["wsgi.input"].read(50_000), b"")

    async def exchange(data):
        pieces, sent = [data[at : at + 70_000] for at in range(0, len(data), 70_000)], []

        async def receive():
            return {"type": "http.request", "body": pieces.pop(0), "more_body": bool(pieces)}

        async def send(event):
            sent.append(event)

        await gateway.Gateway(echo)(asgi_scope("/admin/upload"), receive, send)
        return sent

    data = random.Random(0).randbytes(1_000_000)
    _, *bodies = asyncio.run(exchange(data))
    assert len(bodies) > 1 and b"".join(event["body"] for event in bodies) == data
