"""Signing in through an OpenID Connect provider, with the code flow and PKCE."""

import logging
from typing import Any

from flask import Flask, request, url_for
from flask.typing import ResponseReturnValue

from parlance.errors import AccessError, ParlanceError
from parlance.settings import Settings

TIMEOUT = 10

log = logging.getLogger(__name__)


class OidcProvider:
    def __init__(self, app: Flask, settings: Settings) -> None:
        if not (settings.oidc_issuer and settings.oidc_client_id and settings.oidc_client_secret):
            raise ParlanceError(
                "PARLANCE_OIDC_ISSUER needs PARLANCE_OIDC_CLIENT_ID and PARLANCE_OIDC_CLIENT_SECRET."
            )
        try:
            from authlib.integrations.flask_client import OAuth
        except ImportError:
            raise ParlanceError(
                "PARLANCE_OIDC_ISSUER needs the extra 'oidc': pip install '.[oidc]'."
            ) from None
        self._claim = settings.oidc_claim
        self._client: Any = OAuth(app).register(
            "provider",
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret.get_secret_value(),
            server_metadata_url=f"{settings.oidc_issuer.rstrip('/')}/.well-known/openid-configuration",
            client_kwargs={
                "scope": "openid email profile",
                "code_challenge_method": "S256",
                "default_timeout": TIMEOUT,
            },
        )

    def redirect_to_provider(self) -> ResponseReturnValue:
        try:
            away: ResponseReturnValue = self._client.authorize_redirect(
                url_for(".from_provider", _external=True)
            )
        except OSError as error:
            raise _refusal(error) from error
        return away

    def identify(self) -> tuple[str, str]:
        """Return the name and subject of whoever came back. Authlib checks state, nonce and signature."""
        from authlib.common.errors import AuthlibBaseError
        from joserfc.errors import JoseError

        if "code" not in request.args:
            raise AccessError("The identity provider did not sign you in.")
        try:
            claims = self._client.authorize_access_token().get("userinfo") or {}
        except (AuthlibBaseError, JoseError, OSError) as error:
            raise _refusal(error) from error
        if not isinstance(name := claims.get(self._claim), str):
            raise AccessError(f"The identity provider gave no {self._claim!r}. See PARLANCE_OIDC_CLAIM.")
        # Where anyone can register any address, only this says that it is theirs.
        if self._claim == "email" and claims.get("email_verified") not in (True, "true"):
            raise AccessError("The identity provider has not verified that email address.")
        return name, f"{claims['iss']} {claims['sub']}"


def _refusal(error: Exception) -> AccessError:
    log.error("Sign-in through the identity provider failed: %s: %s", type(error).__name__, str(error))
    return AccessError(
        "Sign-in through the identity provider failed. Try again; the server's log has the cause."
    )
