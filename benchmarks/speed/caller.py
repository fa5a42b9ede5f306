"""Requests inside the app, with no network, and conversations to make them about."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any
from unittest.mock import patch
from urllib.parse import unquote, urlsplit

from flask import Response, request
from grown import BOT, BY, Grown
from watch import Failed, Watch
from werkzeug.routing import Map
from werkzeug.serving import make_server
from werkzeug.test import TestResponse

from parlance.connectors.sample_bank.ledger import Ledger
from parlance.services.installation import Installation
from parlance.services.permissions.identity import sample_customer
from parlance.web.app import create_app

PDF = b"%PDF-1.4\n" + bytes(10**6)


class Caller:
    def __init__(self, installation: Installation, watch: Watch) -> None:
        app = self._app = create_app(installation, demo_bot=BOT)
        app.after_request(self._note_route)
        rules = [rule.empty() for rule in app.url_map.iter_rules()]
        self.watch, self._client, self._routes = watch, app.test_client(), Map(rules).bind("localhost")
        self.routes = {
            f"{method} {rule.rule}" for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}
        }

    def route(self, address: str, method: str = "GET") -> str | None:
        if not self._routes.test(path := unquote(urlsplit(address).path), method):
            return None
        return f"{method} {self._routes.match(path, method, return_rule=True)[0].rule}"

    def send(self, method: str, address: str, **options: Any) -> TestResponse:
        response = self._client.open(address, method=method, buffered=True, **options)
        if response.status_code >= 400:
            raise Failed(f"{response.status_code}: {response.text[:300]}")
        return response

    @contextmanager
    def served(self) -> Iterator[str]:
        """Yield an address for a remote command. The app stays in this process, so its CPU time counts."""
        logging.getLogger("werkzeug").setLevel(logging.ERROR)
        server = make_server("127.0.0.1", 0, self._app)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.port}"
        finally:
            server.shutdown()

    def _note_route(self, response: Response) -> Response:
        if response.status_code < 400:
            self.watch.reached.append(f"{request.method} {request.url_rule}")
        return response


def converse(installation: Installation, *texts: str):
    started = installation.conversations.start(BOT, sample_customer(), trusted=True)
    for text in texts:
        installation.conversations.send(BOT, started.id, started.token, text)
    return started


def waiting(installation: Installation, bot: Grown) -> str:
    """A conversation that has asked for an agent."""
    return converse(installation, bot.small_talk, bot.call_for_help).id


def with_file(installation: Installation, bot: Grown) -> tuple[str, str]:
    """A conversation that waits for an agent, and the file that its customer has sent."""
    chat = converse(installation, bot.small_talk, bot.call_for_help)
    file = installation.conversations.upload(BOT, chat.id, chat.token, "receipt.pdf", BytesIO(PDF))["id"]
    installation.conversations.send(BOT, chat.id, chat.token, files=[file])
    return chat.id, file


def unsettled(installation: Installation, bot: Grown) -> str:
    """The key of a transfer during which the sample bank broke down."""
    started = converse(installation, *bot.transfer[:-1])
    with patch.object(Ledger, "receipt", side_effect=OSError), patch.object(logging.Logger, "handle"):
        installation.conversations.send(BOT, started.id, started.token, bot.transfer[-1])
    return installation.hand_offs.show(BOT, started.id, BY)["unknown_actions"][0]["key"]
