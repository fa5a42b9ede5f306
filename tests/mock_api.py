"""A REST API on loopback that records its requests and gives the answers that a test has lined up."""

import json
import select
import socket
import threading
from datetime import UTC, datetime
from email.message import Message
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from parlance.bot.action_validation import faults
from parlance.bot.actions import ActionDefinition
from parlance.connectors.action import ActionRequest, Customer
from parlance.connectors.execution import run
from parlance.connectors.remote import RemoteAction, is_repeatable
from parlance.connectors.rest import RestCodec
from parlance.text.locale import Locale

HANG_UP, STALL = object(), object()


class Received(NamedTuple):
    method: str
    target: str
    headers: Message
    body: bytes


class MockApi(ThreadingHTTPServer):
    """An answer is a status and a body, with any headers after them. The last one is given again and again.

    It is also a proxy that tunnels to ports on loopback.
    """

    def __init__(self, *answers, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.answers, self.received, self.closing = list(answers or [(200, {})]), [], threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A caller that timed out has hung up."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        api, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        api.received.append(Received(self.command, self.path, self.headers, body))
        answer = api.answers.pop(0) if api.answers[1:] else api.answers[0]
        if answer is STALL:
            api.closing.wait(60)
        elif answer is not HANG_UP:
            status, content, *headers = answer
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            if self.command == "CONNECT" and status == 200:
                return self._tunnel(int(self.path.rpartition(":")[2]))
            self.wfile.write((content if isinstance(content, str) else json.dumps(content)).encode())
        return None

    do_HEAD = do_POST = do_PUT = do_DELETE = do_CONNECT = do_GET

    def _tunnel(self, port):
        with socket.create_connection(("127.0.0.1", port)) as far:
            other = {far: self.connection, self.connection: far}
            while data := (ready := select.select(list(other), [], [])[0][0]).recv(65536):
                other[ready].sendall(data)

    def log_message(self, *args):
        pass


def action_request(slots=None, **fields):
    given = {"bot": "bot", "action": "act", "customer": Customer("c1"), "locale": Locale()} | fields
    now = datetime(2027, 3, 9, 12, tzinfo=UTC)
    return ActionRequest(
        slots=slots or {}, conversation="talk", idempotency_key="key-1", now=now, home=Path(), **given
    )


def declared(request, **keys):
    action = ActionDefinition(connection="core", request=request, **keys)
    assert not list(faults(action))
    return action


def call(transport, action, request=None, *, writes=False):
    remote = RemoteAction(action, transport, partial(RestCodec, action), is_repeatable(action, writes=writes))
    return run(remote.run, request or action_request(), action.timeout)
