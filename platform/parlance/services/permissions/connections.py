"""A bot's links to the operator's systems: the hosts it may call, and the secret behind its sign-ins."""

from parlance.connectors.http import origin_of
from parlance.dialogue.message import Customer
from parlance.errors import AccessError, NotFoundError
from parlance.services.encryption import Cipher
from parlance.services.permissions.identity import read_token
from parlance.services.permissions.tokens import new_token
from parlance.store import bots
from parlance.store.database import Database
from parlance.store.permissions import audit, connections


class Connections:
    def __init__(self, database: Database, cipher: Cipher) -> None:
        self._database, self._cipher = database, cipher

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

    def host_secret(self, bot_id: int, origin: str) -> str | None:
        """The secret that signs calls to a host, or None if the bot may not call it."""
        with self._database.autocommit() as c:
            return connections.host_secrets(c, bot_id).get(origin)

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
