"""Authlib's client for the OpenID Connect provider through which people sign in to the admin pages."""

import ssl
from typing import Any

from parlance.errors import ParlanceError
from parlance.settings import Settings

TIMEOUT = 10


def provider_client(settings: Settings) -> Any:
    """It calls the provider only when it is first used."""
    if not (settings.oidc_issuer and settings.oidc_client_id and settings.oidc_client_secret):
        raise ParlanceError(
            "PARLANCE_OIDC_ISSUER needs PARLANCE_OIDC_CLIENT_ID and PARLANCE_OIDC_CLIENT_SECRET."
        )
    try:
        from authlib.integrations.flask_client import FlaskIntegration, FlaskOAuth2App
    except ImportError:
        raise ParlanceError("PARLANCE_OIDC_ISSUER needs the extra 'oidc': pip install '.[oidc]'.") from None
    return FlaskOAuth2App(
        FlaskIntegration("provider"),
        "provider",
        client_id=settings.oidc_client_id,
        client_secret=settings.oidc_client_secret.get_secret_value(),
        server_metadata_url=f"{settings.oidc_issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={
            "scope": "openid email profile",
            "code_challenge_method": "S256",
            "default_timeout": TIMEOUT,
            # By itself, requests trusts only certifi's roots, and so no private CA of the system's.
            "verify": ssl.get_default_verify_paths().cafile or True,
        },
    )
