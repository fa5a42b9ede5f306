"""Checks of the identity providers: the one for the admin pages, and each bot's for its customers."""

import secrets
from collections.abc import Iterator
from typing import Any

from parlance.errors import ParlanceError
from parlance.services.doctor.database import has_key
from parlance.services.doctor.finding import NO_KEY, Finding
from parlance.services.installation import Installation

_ISSUER = (
    "Set PARLANCE_OIDC_ISSUER to the provider's issuer, without /.well-known. For Entra ID it is "
    "https://login.microsoftonline.com/TENANT-ID/v2.0, with your own tenant's id."
)
_CLIENT_REFUSALS = ("invalid_client", "unauthorized_client")  # RFC 6749, section 5.2.


def check_single_sign_on(installation: Installation) -> Iterator[Finding]:
    from parlance.connectors.oidc import provider_client

    settings = installation.settings
    if not settings.oidc_issuer:
        if settings.oidc_client_id or settings.oidc_client_secret:
            yield Finding("warning", "A client is set but no issuer, so single sign-on is off.", _ISSUER)
        else:
            yield Finding("ok", "Single sign-on is off.")
        return
    yield (found := _try_provider(provider_client(settings)))
    if found.level == "ok" and not settings.oidc_issuer.lower().startswith("https:"):
        text = "The issuer is plain HTTP, so anyone on the way could sign in as an admin."
        yield Finding("warning", text, "Set PARLANCE_OIDC_ISSUER to its https address.")


def _try_provider(client: Any) -> Finding:
    """Make the calls of a sign-in, with the servers' own client. An error's words may quote a secret."""
    import requests
    from authlib.common.errors import AuthlibBaseError

    try:
        issuer = client.load_server_metadata()["issuer"]
        if not client.fetch_jwk_set()["keys"]:
            return Finding("fault", "The provider lists no signing key.", "Give it one.")
        if refusal := _refusal_of(client):
            remedy = (
                "Check PARLANCE_OIDC_CLIENT_ID and PARLANCE_OIDC_CLIENT_SECRET. The secret may have expired. "
                "In Entra ID, take its value and not its id."
            )
            return Finding("fault", f"The provider refuses the client ({refusal}).", remedy)
    except requests.exceptions.SSLError:
        remedy = "Add its CA to the system's, to SSL_CERT_FILE, or to REQUESTS_CA_BUNDLE if that is set."
        return Finding("fault", "TLS with the provider failed. Its certificate may not be trusted.", remedy)
    except (requests.ConnectionError, requests.Timeout):
        remedy = "Check PARLANCE_OIDC_ISSUER, the route to it, and HTTPS_PROXY if it needs a proxy."
        return Finding("fault", "The provider cannot be reached.", remedy)
    except requests.HTTPError as error:
        assert error.response is not None
        return Finding("fault", f"The provider answered HTTP {error.response.status_code}.", _ISSUER)
    except (AuthlibBaseError, OSError, ValueError, LookupError, TypeError, AttributeError, RuntimeError):
        return Finding("fault", "That address does not describe a provider with this issuer.", _ISSUER)
    return Finding("ok", f"{issuer} gives its signing keys, and does not refuse the client.")


def _refusal_of(client: Any) -> str | None:
    """Offer a made-up code. The provider refuses it either way, and says if the client is the cause."""
    from authlib.integrations.base_client import OAuthError

    try:
        answer = client.fetch_access_token(code=secrets.token_urlsafe(), grant_type="authorization_code")
        code = answer.get("errorCode")  # Okta's form, for a client id that it does not know.
    except OAuthError as error:
        code = error.error
    return str(code) if code in _CLIENT_REFUSALS else None


def check_identity_providers(installation: Installation) -> Iterator[Finding]:
    connections = installation.connections
    providers = {bot.name: connections.identity_provider(bot.name) for bot in installation.editing.bots()}
    if not any(providers.values()):
        yield Finding("ok", "No bot has an identity provider.")
    for bot, provider in providers.items():
        if provider is None:
            continue
        if provider.connection and not has_key(installation):
            yield Finding("skipped", f"{bot}: its identity provider {NO_KEY}")
            continue
        try:
            connections.require_provider_keys(bot, provider)
        except ParlanceError as error:
            remedy = f"Check the route to it, or give its address again with `parlance identity trust {bot}`."
            yield Finding("fault", f"{bot}: customers cannot sign in. {error}", remedy)
        else:
            yield Finding("ok", f"{bot}: {provider.issuer} gives its signing keys.")
