"""A small OpenID Connect provider on loopback: discovery, keys, /userinfo, and the code flow with PKCE.

Under /TENANT/v2.0 it has an issuer for each tenant, as Entra ID has.
"""

import base64
import hashlib
import threading
import time
from contextlib import contextmanager
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit
from uuid import uuid4

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, abort, request
from werkzeug.serving import make_server

CLIENT, SECRET = "parlance", "the client's secret"


def new_key():
    return rsa.generate_private_key(65537, 2048)


def public_jwk(key, **fields):
    kind = jwt.algorithms.RSAAlgorithm if isinstance(key, rsa.RSAPrivateKey) else jwt.algorithms.ECAlgorithm
    return kind.to_jwk(key.public_key(), as_dict=True) | fields


class IdentityProvider:
    def __init__(self):
        self.url, self._key, self._granted = None, new_key(), {}
        self.keys = [public_jwk(self._key, kid="1")]
        self.key_requests, self.is_down, self.answering = 0, False, threading.Event()
        self.answering.set()
        self._user_info = {}
        self.app = Flask("provider")
        self.app.get("/.well-known/openid-configuration")(self._discovery)
        self.app.get("/<tenant>/v2.0/.well-known/openid-configuration")(self._discovery)
        self.app.get("/userinfo")(self._describe)
        self.app.get("/keys")(self._keys)
        self.app.post("/token")(self._token)

    def let_in(self, address, key=None, user_info=None, **claims):
        """Play the person's sign-in at the address that they were sent to, and return their way back."""
        asked, code, now = dict(parse_qsl(urlsplit(address).query)), uuid4().hex, int(time.time())
        usual = {
            "iss": self.url,
            "aud": asked["client_id"],
            "nonce": asked["nonce"],
            "iat": now,
            "exp": now + 60,
        }
        token = jwt.encode(usual | claims, key or self._key, "RS256", {"kid": "1"})
        self._user_info[code] = claims if user_info is None else user_info
        self._granted[code] = asked["code_challenge"], token
        return f"{asked['redirect_uri']}?{urlencode({'code': code, 'state': asked['state']})}"

    def _discovery(self, tenant=None):
        issuer = f"{self.url}/{'{tenantid}' if tenant == 'common' else tenant}/v2.0" if tenant else self.url
        paths = {"authorization_endpoint": "/authorize", "token_endpoint": "/token", "jwks_uri": "/keys"}
        paths["userinfo_endpoint"] = "/userinfo"
        endpoints = {name: self.url + path for name, path in paths.items()}
        return {"issuer": issuer, "id_token_signing_alg_values_supported": ["RS256"], **endpoints}

    def _keys(self):
        self.key_requests += 1
        self.answering.wait(30)
        return abort(404) if self.is_down else {"keys": self.keys}

    def _describe(self):
        return self._user_info.get(request.authorization.token) or abort(401)

    def _token(self):
        client = request.authorization
        if client.username != CLIENT:  # As Okta says it.
            return {"errorCode": "invalid_client", "errorSummary": "No such client."}, 400
        if unquote(client.password) != SECRET:
            return {"error": "invalid_client"}, 401
        if request.form["code"] not in self._granted:
            return {"error": "invalid_grant"}, 400
        challenge, token = self._granted.pop(request.form["code"])
        proof = base64.urlsafe_b64encode(hashlib.sha256(request.form["code_verifier"].encode()).digest())
        if proof.decode().rstrip("=") != challenge:
            abort(401)
        return {"access_token": request.form["code"], "token_type": "Bearer", "id_token": token}


@contextmanager
def identity_provider(tls=None):
    provider = IdentityProvider()
    server = make_server("127.0.0.1", 0, provider.app, ssl_context=tls)
    provider.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.port}"
    threading.Thread(target=server.serve_forever, args=[0.02]).start()
    try:
        yield provider
    finally:
        provider.answering.set()
        server.shutdown()
