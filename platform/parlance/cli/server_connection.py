"""Requests to a server's management API. Every failure becomes an error that names its cause."""

import ipaddress
import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from parlance.errors import NotFoundError, OverloadedError, ParlanceError
from parlance.services.management.interface import NotReleasedError

# The server gives up on a request after an hour.
TIMEOUT = httpx.Timeout(connect=15, write=120, read=3660, pool=15)
_PASSING = (429, 502, 503, 504)
_NO_ROUTE = "The requested URL was not found"  # Werkzeug's words.

Answer = TypeVar("Answer", bound=BaseModel)


class ServerConnection:
    def __init__(self, address: str, key: str) -> None:
        url = httpx.URL()
        with suppress(httpx.InvalidURL):
            url = httpx.URL(address)
        if url.scheme not in ("http", "https") or not url.host or url.userinfo or url.query or url.fragment:
            raise ParlanceError("PARLANCE_SERVER must be an address such as https://parlance.example.com.")
        if not key or not all("!" <= character <= "~" for character in key):
            raise ParlanceError(
                "With PARLANCE_SERVER, set PARLANCE_KEY to a key from "
                "'parlance key create BOT --scope manage' on that server."
            )
        self._url = url
        headers = {"Authorization": f"Bearer {key}"}
        self._http = httpx.Client(base_url=url, headers=headers, timeout=TIMEOUT, verify=_trusted_roots())

    @property
    def is_exposed(self) -> bool:
        """Whether the key would cross a network unencrypted."""
        is_loopback = self._url.host == "localhost"
        with suppress(ValueError):
            is_loopback = ipaddress.ip_address(self._url.host).is_loopback
        return self._url.scheme == "http" and not is_loopback

    def close(self) -> None:
        self._http.close()

    def call(self, method: str, bot: str, path: str, answer: type[Answer], **request: Any) -> Answer:
        with self.stream(method, bot, path, **request) as response:
            try:
                return answer.model_validate_json(response.read())
            except ValidationError:
                raise ParlanceError(
                    f"The answer from {self._url} is not understood. Check PARLANCE_SERVER, and that the "
                    "server runs this release of Parlance."
                ) from None

    @contextmanager
    def stream(self, method: str, bot: str, path: str, **request: Any) -> Iterator[httpx.Response]:
        """Raises `OverloadedError` for a failure that may pass."""
        if not bot or "/" in bot:  # No route would match.
            raise NotFoundError("There is no bot with that name.")
        name = quote(bot, safe="", errors="replace").replace(".", "%2E")
        try:
            with self._http.stream(method, f"api/v1/bots/{name}/manage/{path}", **request) as response:
                if response.status_code != 200:
                    raise self._refusal(response)
                yield response
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            problem = f"Cannot connect to {self._url}: {_cause(error)}."
            if "CERTIFICATE_VERIFY_FAILED" in problem:
                problem += " For a private CA, set SSL_CERT_FILE to its certificate's file."
            raise OverloadedError(problem) from error
        except httpx.HTTPError as error:
            unknown = "" if method == "GET" else " The server may still have carried the command out."
            raise OverloadedError(f"The call to {self._url} broke off: {_cause(error)}.{unknown}") from error

    def _refusal(self, response: httpx.Response) -> ParlanceError:
        response.read()
        kind = OverloadedError if response.status_code in _PASSING else ParlanceError
        try:
            error = response.json()["error"]
            message = str(error["message"])
        except (ValueError, KeyError, TypeError):
            return kind(f"{self._url} answered {response.status_code}. {_advice(response)}")
        if message.startswith(_NO_ROUTE):
            return NotFoundError(
                f"{self._url} has no such route. Give PARLANCE_SERVER no path, and check that the server "
                "runs this release of Parlance."
            )
        return NotReleasedError(message, error["checks"]) if "checks" in error else kind(message)


def _trusted_roots() -> ssl.SSLContext:
    """Those in SSL_CERT_FILE, or else httpx's and the system's, where a company installs its own CA."""
    named = os.environ.get("SSL_CERT_FILE")
    try:
        context = httpx.create_ssl_context()
    except OSError:
        raise ParlanceError(
            f"SSL_CERT_FILE must be a file of PEM certificates, and {named} is not."
        ) from None
    if not named:
        context.load_default_certs()
    return context


def _advice(response: httpx.Response) -> str:
    """For an answer that is not Parlance's own."""
    if response.is_redirect:
        return f"It redirects to {response.headers.get('Location')}. Give PARLANCE_SERVER the final address."
    if response.status_code == 413:
        return "Raise the proxy's limit on the size of a request."
    if response.status_code in _PASSING:
        unknown = "" if response.request.method == "GET" else " The command may have been carried out."
        return f"The server is away, or a proxy stopped waiting for it.{unknown}"
    return "Check that PARLANCE_SERVER is the address of a Parlance server, with its scheme and no path."


def _cause(error: httpx.HTTPError) -> str:
    return str(error).rstrip(".") or type(error).__name__
