"""Signing in through an OpenID Connect provider, with the code flow and PKCE."""

import logging
from collections.abc import Mapping
from typing import Any

from flask import request, url_for
from flask.typing import ResponseReturnValue

from parlance.connectors.oidc import provider_client
from parlance.errors import AccessError
from parlance.phrasing import gettext
from parlance.settings import Settings

_PERSONAL_ACCOUNTS = "9188040d-6c67-4c5b-b112-36a304b66dad"  # The tenant of Microsoft's own consumers.
_TRUE = (True, "true", "1")

Claims = Mapping[str, Any]

log = logging.getLogger(__name__)


class OidcProvider:
    def __init__(self, settings: Settings) -> None:
        self._client, self._claim = provider_client(settings), settings.oidc_claim

    def redirect_to_provider(self) -> ResponseReturnValue:
        from authlib.common.errors import AuthlibBaseError

        try:
            away: ResponseReturnValue = self._client.authorize_redirect(
                url_for(".from_provider", _external=True)
            )
        except (AuthlibBaseError, OSError) as error:
            raise _refusal(error) from error
        return away

    def identify(self) -> tuple[str, str]:
        """Return the name and subject of whoever came back. Authlib checks state, nonce and signature."""
        from authlib.common.errors import AuthlibBaseError
        from joserfc.errors import JoseError

        if "code" not in request.args:
            raise AccessError(gettext("The identity provider did not sign you in."))
        try:
            tokens = self._client.authorize_access_token()
            if "id_token" not in tokens or not (claims := tokens.get("userinfo")):
                raise AccessError(gettext("The identity provider gave no ID token."))
            return self._name_in(claims, tokens), f"{claims['iss']} {claims['sub']}"
        except (AuthlibBaseError, JoseError, OSError) as error:
            raise _refusal(error) from error

    def _name_in(self, claims: Claims, tokens: Claims) -> str:
        """`claims` are the ID token's."""
        is_email = self._claim == "email"
        if is_email and _is_from_entra(claims) and "email_verified" not in claims:
            return _verified_by_entra(claims)
        # Okta, among others, keeps these for /userinfo. An address and its mark must come from one place.
        if claims.get(self._claim) is None or (is_email and claims.get("email_verified") is None):
            claims = self._user_info(tokens) or claims
        if not isinstance(name := claims.get(self._claim), str):
            raise AccessError(
                gettext(
                    "The identity provider gave no {_claim!r}. See PARLANCE_OIDC_CLAIM.", _claim=self._claim
                )
            )
        # Where anyone can register any address, only this says that it is theirs.
        if is_email and claims.get("email_verified") not in _TRUE:
            raise AccessError(gettext("The identity provider has not verified that email address."))
        return name

    def _user_info(self, tokens: Claims) -> Claims | None:
        """Authlib checks that it describes the ID token's subject."""
        is_offered = self._client.load_server_metadata().get("userinfo_endpoint")
        return self._client.userinfo(token=tokens) if is_offered else None


def _is_from_entra(claims: Claims) -> bool:
    """Its issuer names the tenant, and Authlib has checked that against the configured one."""
    return isinstance(tenant := claims.get("tid"), str) and tenant in claims["iss"].split("/")[3:4]


def _verified_by_entra(claims: Claims) -> str:
    """Entra's `email` may be any address, unless the optional claim `xms_edov` vouches for its domain.

    Without that claim, a member of the tenant goes by their sign-in name, which only its admins can set. A
    guest's comes from another directory, which `idp` then names.
    """
    is_guest = claims.get("idp", claims["iss"]) != claims["iss"] or claims.get("acct") in _TRUE
    if "xms_edov" in claims:
        name = claims.get("email") if claims["xms_edov"] in _TRUE else None
    else:
        is_member = not is_guest and claims["tid"] != _PERSONAL_ACCOUNTS
        name = claims.get("upn", claims.get("preferred_username")) if is_member else None
    if not isinstance(name, str):
        raise AccessError(
            gettext(
                "Entra ID has not verified that email address. An admin can add the optional claims "
                "email and xms_edov to the ID token, or set PARLANCE_OIDC_CLAIM to oid."
            )
        )
    return name


def _refusal(error: Exception) -> AccessError:
    log.error("Sign-in through the identity provider failed: %s: %s", type(error).__name__, str(error))
    if getattr(error, "error", None) == "mismatching_issuer":
        return AccessError(
            "PARLANCE_OIDC_ISSUER is not the issuer that the provider names. For Entra ID it is "
            "https://login.microsoftonline.com/TENANT-ID/v2.0, with your own tenant's id."
        )
    return AccessError(
        gettext("Sign-in through the identity provider failed. Try again; the server's log has the cause.")
    )
