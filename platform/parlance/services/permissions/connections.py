"""A bot's links to the operator's systems: the hosts it may call, and who may sign its customers in."""

import logging
from contextlib import suppress
from datetime import UTC, datetime

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from parlance.connectors import jwks
from parlance.connectors.connection import ConnectionSettings
from parlance.connectors.http import origin_of
from parlance.dialogue.context import Customer
from parlance.errors import AccessError, NotFoundError
from parlance.phrasing import gettext
from parlance.services.encryption import Cipher
from parlance.services.permissions import bindings, identity, stored_secrets
from parlance.services.permissions.rights import operator_only, public, requires
from parlance.services.permissions.tokens import new_token
from parlance.store import bots, vacuum
from parlance.store.database import Database
from parlance.store.permissions import audit, connections, identity_providers
from parlance.store.permissions.identity_providers import IdentityProvider

log = logging.getLogger(__name__)


class Connections:
    def __init__(self, database: Database, cipher: Cipher) -> None:
        self._database, self._cipher = database, cipher

    @operator_only
    def adopt_key(self) -> None:
        """Called as a server starts. Its key becomes the one that new secrets must be encrypted under.

        Secrets that an earlier release stored in clear are encrypted now, and unreadable ones are logged.
        """
        with self._database.read() as c:
            is_due = stored_secrets.key_fingerprint(c) != stored_secrets.fingerprint_of(self._cipher)
            is_due = is_due or bool(stored_secrets.in_clear(c))
        if is_due:
            # Where several servers start at once, the first one does the work.
            with suppress(IntegrityError), self._database.write() as c:
                stored_secrets.set_key_fingerprint(c, stored_secrets.fingerprint_of(self._cipher))
                if stored_secrets.encrypt_all(c, self._cipher):
                    vacuum.schedule(c, datetime.now(UTC))
        for problem in self.problems():
            log.error("%s", problem)

    @requires("manage")
    def problems(self, bot: str | None = None) -> list[str]:
        """A sentence for each secret that this process's key cannot decrypt, with what to do about it."""
        with self._database.read() as c:
            lost = stored_secrets.unreadable(c, self._cipher)
        return [
            stored_secrets.problem(it.bot, it.origin, it.connection) for it in lost if bot in (None, it.bot)
        ]

    @requires("manage")
    def allow_host(self, bot: str, url: str, by: str) -> str:
        """Let the bot call a host, and return the secret that signs its calls there.

        A host keeps the secret that it has, unless that can no longer be decrypted.
        """
        origin = origin_of(url)
        with self._database.write() as c:
            bot_id = bots.bot_id(c, bot, lock=True)
            stored = connections.host_secrets(c, bot_id).get(origin)
            if not (secret := stored and stored_secrets.decrypted(self._cipher, stored)):
                stored_secrets.require_servers_key(c, self._cipher)
                connections.set_host(c, bot_id, origin, self._cipher.encrypt(secret := new_token()))
            audit.record(c, bot, by, gettext("allowed an action host, or saw its secret"), origin)
        return secret

    @requires("manage")
    def remove_host(self, bot: str, url: str, by: str) -> None:
        with self._database.write() as c:
            if not connections.remove_host(c, bots.bot_id(c, bot), origin_of(url)):
                raise NotFoundError(gettext("{origin} is not one of the bot's hosts.", origin=origin_of(url)))
            audit.record(c, bot, by, gettext("removed an action host"), origin_of(url))

    @requires("manage")
    def hosts(self, bot: str) -> list[str]:
        with self._database.read() as c:
            return list(connections.host_secrets(c, bots.bot_id(c, bot)))

    @operator_only
    def host_secret(self, bot_id: int, origin: str) -> str | None:
        """The secret that signs calls to a host, or None if the bot may not call it.

        Raises AccessError if the secret cannot be decrypted.
        """
        with self._database.autocommit() as c:
            stored = connections.host_secrets(c, bot_id).get(origin)
            if stored and (secret := stored_secrets.decrypted(self._cipher, stored)):
                return secret
            for each in connections.all_secrets(c) if stored else ():
                if each.secret == stored:
                    raise AccessError(stored_secrets.problem(each.bot, origin))
        return None

    @operator_only
    def settings(self, bot_id: int, name: str) -> ConnectionSettings:
        """Read for each call, so that a change binds every server at once. Raises if it cannot be used."""
        with self._database.autocommit() as c:
            return bindings.require_settings(c, self._cipher, bot_id, name)

    @requires("manage")
    def create_identity_secret(self, bot: str, by: str) -> str:
        """Replace the secret with which the operator's site signs identity tokens."""
        with self._database.write() as c:
            bot_id, secret = bots.bot_id(c, bot, lock=True), new_token()
            stored_secrets.require_servers_key(c, self._cipher)
            connections.set_identity_secret(c, bot_id, self._cipher.encrypt(secret))
            audit.record(c, bot, by, gettext("made a new identity secret"))
        return secret

    @requires("manage")
    def has_identity_secret(self, bot: str) -> bool:
        with self._database.read() as c:
            return connections.identity_secret(c, bots.bot_id(c, bot)) is not None

    @requires("manage")
    def remove_identity_secret(self, bot: str, by: str) -> None:
        with self._database.write() as c:
            if not connections.remove_identity_secret(c, bots.bot_id(c, bot)):
                raise NotFoundError(gettext("{bot} has no identity secret.", bot=bot))
            audit.record(c, bot, by, gettext("removed the identity secret"))

    @requires("manage")
    def set_identity_provider(self, bot: str, provider: IdentityProvider, by: str) -> None:
        """Accept the tokens that this provider signs, in place of any other's. Its keys must be there now."""
        identity.check_provider(provider)
        self.require_provider_keys(bot, provider)
        with self._database.write() as c:
            identity_providers.put(c, bots.bot_id(c, bot, lock=True), provider)
            audit.record(c, bot, by, gettext("set the identity provider"), origin_of(provider.jwks_url))

    @requires("manage")
    def require_provider_keys(self, bot: str, provider: IdentityProvider) -> None:
        """Fetch them afresh, and raise an error that says why if none can be used."""
        with self._database.read() as c:
            route = self._route_to(c, bots.bot_id(c, bot), provider)
        jwks.require_keys(route)

    @requires("manage")
    def identity_provider(self, bot: str) -> IdentityProvider | None:
        with self._database.read() as c:
            return identity_providers.find(c, bots.bot_id(c, bot))

    @requires("manage")
    def remove_identity_provider(self, bot: str, by: str) -> None:
        with self._database.write() as c:
            if not identity_providers.remove(c, bots.bot_id(c, bot)):
                raise NotFoundError(gettext("{bot} has no identity provider.", bot=bot))
            audit.record(c, bot, by, gettext("removed the identity provider"))

    @public
    def identify(self, bot: str, token: str) -> Customer:
        """Call it outside any transaction: it may wait for the identity provider's keys."""
        if identity.needs_secret(token):
            return identity.read_token(token, self._identity_secret(bot), bot)
        with self._database.read() as c:
            if (provider := identity_providers.find(c, bot_id := bots.bot_id(c, bot))) is None:
                raise AccessError(
                    gettext("The bot has no identity provider yet. See 'parlance identity trust'.")
                )
            try:
                route = self._route_to(c, bot_id, provider)
            except (AccessError, NotFoundError) as error:  # Its words are for the operator.
                log.error("%s: no customer can sign in through the identity provider. %s", bot, error)
                raise AccessError(gettext("The identity provider's connection cannot be used.")) from None
        return identity.read_providers_token(token, provider, jwks.key_set_for(route))

    def _identity_secret(self, bot: str) -> str:
        with self._database.read() as c:
            stored = connections.identity_secret(c, bots.bot_id(c, bot))
        if stored is None:
            raise AccessError(gettext("The bot has no identity secret yet. See 'parlance identity create'."))
        if (secret := stored_secrets.decrypted(self._cipher, stored)) is None:
            log.error("%s: %s", bot, problem := stored_secrets.problem(bot, None))
            raise AccessError(problem)
        return secret

    def _route_to(self, c: Connection, bot_id: int, provider: IdentityProvider) -> ConnectionSettings:
        name = provider.connection
        lender = bindings.require_settings(c, self._cipher, bot_id, name) if name else None
        return identity.route_to(provider, lender)
