"""Requests inside the app, with no network, and conversations to make them about."""

import logging
from typing import Any
from unittest.mock import patch
from urllib.parse import unquote, urlsplit

from grown import BOT, BY, Grown
from watch import Failed, Watch
from werkzeug.routing import Map
from werkzeug.test import TestResponse

from parlance.connectors.sample_bank.ledger import Ledger
from parlance.services.installation import Installation
from parlance.services.permissions.identity import sample_customer
from parlance.web.app import create_app


class Caller:
    def __init__(self, installation: Installation, watch: Watch) -> None:
        app = create_app(installation, demo_bot=BOT)
        rules = [rule.empty() for rule in app.url_map.iter_rules()]
        self.watch, self._client, self._routes = watch, app.test_client(), Map(rules).bind("localhost")
        self.routes = {
            f"{method} {rule.rule}" for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}
        }

    def route(self, address: str, method: str = "GET") -> str | None:
        if not self._routes.test(path := unquote(urlsplit(address).path), method):
            return None
        return f"{method} {self._routes.match(path, method, return_rule=True)[0].rule}"

    def send(self, method: str, address: str, **request: Any) -> TestResponse:
        response = self._client.open(address, method=method, buffered=True, **request)
        if response.status_code >= 400:
            raise Failed(f"{response.status_code}: {response.text[:300]}")
        self.watch.reached.append(self.route(address, method))
        return response


def converse(installation: Installation, *texts: str):
    started = installation.conversations.start(BOT, sample_customer(), trusted=True)
    for text in texts:
        installation.conversations.send(BOT, started.id, started.token, text)
    return started


def waiting(installation: Installation, bot: Grown) -> str:
    """A conversation that has asked for an agent."""
    return converse(installation, bot.small_talk, bot.call_for_help).id


def unsettled(installation: Installation, bot: Grown) -> str:
    """The key of a transfer during which the sample bank broke down."""
    started = converse(installation, *bot.transfer[:-1])
    with patch.object(Ledger, "receipt", side_effect=OSError), patch.object(logging.Logger, "handle"):
        installation.conversations.send(BOT, started.id, started.token, bot.transfer[-1])
    return installation.hand_offs.show(BOT, started.id, BY)["unknown_actions"][0]["key"]
