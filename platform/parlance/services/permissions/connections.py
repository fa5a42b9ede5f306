"""A bot's links to the operator's systems: the hosts it may call, and the secret behind its sign-ins."""

from functools import partial

from parlance.connectors.action import Action
from parlance.connectors.http import origin_of, post
from parlance.connectors.plugins import find_plugin
from parlance.connectors.running import PLUGIN_TIMEOUT
from parlance.corpus.definition import BotSettings
from parlance.dialogue.message import Customer
from parlance.errors import AccessError, NotFoundError
from parlance.services.permissions.identity import read_token
from parlance.services.permissions.tokens import new_token
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.permissions import audit, connections


class Connections:
    def __init__(self, database: Database) -> None:
        self._database = database

    def allow_host(self, bot: str, url: str, by: str) -> str:
        """Let the bot call a host, and return the secret that signs its calls there."""
        origin = origin_of(url)
        with self._database.write() as c:
            bot_id = bots.bot_id(c, bot, lock=True)
            if (secret := connections.host_secrets(c, bot_id).get(origin)) is None:
                connections.add_host(c, bot_id, origin, secret := new_token())
            audit.record(c, bot, by, "allowed an action host, or saw its secret", origin)
        return secret

    def remove_host(self, bot: str, url: str, by: str) -> None:
        with self._database.write() as c:
            if not connections.remove_host(c, bots.bot_id(c, bot), origin_of(url)):
                raise NotFoundError(f"{origin_of(url)} is not one of the bot's hosts.")
            audit.record(c, bot, by, "removed an action host", origin_of(url))

    def hosts(self, bot: str) -> list[str]:
        with self._database.read() as c:
            return list(connections.host_secrets(c, bots.bot_id(c, bot)))

    def resolve(self, bot_id: int, settings: BotSettings, action: str) -> tuple[Action, float]:
        """Return what runs an action, and the seconds that it may take."""
        target = settings.actions.get(action)
        if target is None:
            return find_plugin(action), PLUGIN_TIMEOUT
        origin = origin_of(target.url)
        with self._database.glance() as c:
            secret = connections.host_secrets(c, bot_id).get(origin)
        if secret is None:
            raise AccessError(f"The action {action!r} may not call {origin}. See 'parlance host allow'.")
        return partial(post, target, secret), target.timeout

    def create_identity_secret(self, bot: str, by: str) -> str:
        """Replace the secret with which the operator's site signs identity tokens."""
        with self._database.write() as c:
            connections.set_identity_secret(c, bots.bot_id(c, bot, lock=True), secret := new_token())
            audit.record(c, bot, by, "made a new identity secret")
        return secret

    def has_identity_secret(self, bot: str) -> bool:
        with self._database.read() as c:
            return connections.identity_secret(c, bots.bot_id(c, bot)) is not None

    def identify(self, bot: str, token: str) -> Customer:
        with self._database.read() as c:
            secret = connections.identity_secret(c, bots.bot_id(c, bot))
        if secret is None:
            raise AccessError("The bot has no identity secret yet. See 'parlance identity create'.")
        return read_token(token, secret, bot)
