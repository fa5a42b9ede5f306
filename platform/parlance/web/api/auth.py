"""The API's ways to authenticate a caller: an API key, an allowed origin, or a conversation's token."""

import hmac
from functools import cache

from flask import g, request
from werkzeug.exceptions import Forbidden, NotFound

from parlance.errors import AccessError
from parlance.services.permissions.access import Access, Scope
from parlance.settings import Settings
from parlance.web.api.blueprint import Auth
from parlance.web.rates import RateLimit

SECURITY_SCHEMES = {
    "key": {"type": "http", "scheme": "bearer", "description": "An API key, from `parlance key create`."},
    "conversation": {"type": "http", "scheme": "bearer", "description": "The token that its start returned."},
    "token": {
        "type": "apiKey",
        "in": "query",
        "name": "token",
        "description": "An API key, as Rasa sends it.",
    },
}

_key_limit = cache(RateLimit)


def api_key(access: Access, scope: Scope) -> Auth:
    """Sets `g.key`, the key's `KeyInfo`."""

    def check(bot: str, **_: str) -> None:
        _require_key(access, bot, scope, _bearer_token("an API key"))

    return Auth(check, _needs_key(scope), [{"key": []}])


def rasa_key(access: Access, scope: Scope | None) -> Auth:
    """An API key that may also come as `?token=`. Sets `g.token` to the key's text."""

    def check(bot: str) -> None:
        if not (key := request.args.get("token")) and "Authorization" not in request.headers:
            raise AccessError("Send an API key as '?token=…', or in the header 'Authorization: Bearer …'.")
        g.token = key or _bearer_token("an API key")
        _require_key(access, bot, scope, g.token)

    return Auth(check, _needs_key(scope), [{"key": []}, {"token": []}])


def key_or_origin(access: Access) -> Auth:
    """Sets `g.trusted`: whether the caller showed a key."""

    def check(bot: str) -> None:
        g.trusted = "Authorization" in request.headers
        if g.trusted:
            _require_key(access, bot, "chat", _bearer_token("an API key"))
        elif not request.origin:
            raise AccessError("Send an API key, or call from a page at an allowed origin.")
        elif not access.accepts_origin(bot, request.origin):
            access.require_bot(bot)
            raise Forbidden("This origin may not use the bot. Allow it with 'parlance origin allow'.")

    needs = "Needs an API key with the scope `chat`, or none from a page at an allowed origin."
    return Auth(check, needs, [{"key": []}, {}])


def conversation_token(access: Access, failures: RateLimit) -> Auth:
    """Sets `g.token`, and `g.trusted`: whether the conversation was started with a key."""

    def check(bot: str, conversation: str) -> None:
        g.token = _bearer_token("the conversation's token")
        try:
            g.trusted = access.open_conversation(bot, conversation, g.token)
        except AccessError:
            failures.spend()
            access.require_bot(bot)
            raise

    return Auth(check, "Needs the conversation's token.", [{"conversation": []}])


def metrics_token(settings: Settings) -> Auth:
    def check() -> None:
        if settings.metrics_token is None:
            raise NotFound("Metrics are off. Set PARLANCE_METRICS_TOKEN.")
        given = _bearer_token("the metrics token")
        if not hmac.compare_digest(given.encode(), settings.metrics_token.get_secret_value().encode()):
            raise AccessError("The metrics token is wrong.")

    return Auth(check, "Needs the metrics token.", [])


def _needs_key(scope: Scope | None) -> str:
    return f"Needs an API key with the scope `{scope}`." if scope else "Needs an API key."


def _bearer_token(kind: str) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not (token := token.strip()):
        raise AccessError(f"Send {kind} in the header 'Authorization: Bearer …'.")
    return token


def _require_key(access: Access, bot: str, scope: Scope | None, key: str) -> None:
    found = access.find_key(bot, key)
    if found is None:
        access.require_bot(bot)
        raise AccessError("The API key is wrong, revoked or belongs to another bot.")
    if scope and scope not in found.scopes:
        raise Forbidden(f"The API key lacks the scope {scope!r}. Create one with --scope {scope}.")
    if found.per_minute:
        _key_limit(found.per_minute).spend(f"{bot} {found.prefix}")
    g.key = found
