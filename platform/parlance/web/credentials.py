"""What a caller of the API must show: a key, or an allowed origin."""

from functools import cache

from werkzeug.exceptions import Forbidden

from parlance.errors import AccessError, NotFoundError
from parlance.services.installation import Installation
from parlance.services.permissions.access import Scope
from parlance.web.calls import Call
from parlance.web.rates import RateLimit

_key_limit = cache(RateLimit)


def require_bot(installation: Installation, bot: str) -> None:
    """Unlike the services' own error, this one does not repeat what was asked for."""
    if not installation.access.knows_bot(bot):
        raise NotFoundError("There is no bot with that name.")


def require_key(
    installation: Installation, call: Call, bot: str, scope: Scope | None, key: str | None = None
) -> None:
    """Check the key given, or else the bearer token, and count the request against its limit."""
    found = installation.access.find_key(bot, key or call.bearer_token("an API key"))
    if found is None:
        require_bot(installation, bot)
        raise AccessError("The API key is wrong, revoked or belongs to another bot.")
    if scope and scope not in found.scopes:
        raise Forbidden(f"The API key lacks the scope {scope!r}. Create one with --scope {scope}.")
    if found.per_minute:
        _key_limit(found.per_minute).spend(f"{bot} {found.prefix}")
    call.key = found


def require_origin(installation: Installation, call: Call, bot: str) -> None:
    if not installation.access.accepts_origin(bot, call.origin):
        require_bot(installation, bot)
        raise Forbidden("This origin may not use the bot. Allow it with 'parlance origin allow'.")
