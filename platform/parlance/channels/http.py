"""Calls to a provider, and the checks of its webhooks' signatures that several providers share."""

import hmac
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any
from weakref import finalize

import httpx
from pydantic import SecretStr

from parlance.channels.errors import DeliveryError, PermanentError, TemporaryError
from parlance.errors import AccessError, TooLargeError
from parlance.phrasing import gettext

TIMEOUT_SECONDS = 10
DOWNLOAD_SECONDS = 60
MAX_SIGNATURE_AGE_SECONDS = 300


@cache
def _trusted_roots() -> ssl.SSLContext:
    """Reading the system's certificates takes longer than most turns."""
    return ssl.create_default_context()


class ProviderClient:
    """Its errors never quote an address, which may hold a token. It takes no proxy from the environment."""

    def __init__(self, provider: str, proxy: str | None = None) -> None:
        self._provider = provider
        self._client = httpx.Client(
            verify=_trusted_roots(),
            trust_env=False,
            proxy=proxy,
            timeout=TIMEOUT_SECONDS,
            headers={"User-Agent": "Parlance"},
        )
        finalize(self, self._client.close)

    def request(self, method: str, url: str, **options: Any) -> httpx.Response:
        """`options` are httpx's. Any status is returned: pass a bad one to `failure`."""
        with self._network_errors():
            return self._client.request(method, url, **options)

    def download(self, url: str, max_bytes: int, **options: Any) -> bytes:
        content, deadline = bytearray(), time.monotonic() + DOWNLOAD_SECONDS
        with self._network_errors(), self._client.stream("GET", url, **options) as response:
            if not response.is_success:
                raise self.failure(response)
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > max_bytes:
                    raise TooLargeError(gettext("The file is over {limit:,} bytes.", limit=max_bytes))
                if time.monotonic() > deadline:
                    raise TemporaryError(
                        gettext("{provider} took too long to send a file.", provider=self._provider)
                    )
        return bytes(content)

    def failure(self, response: httpx.Response, reason: str = "", retry_after: float = 0) -> DeliveryError:
        """The error for a status. `reason` and `retry_after` are what the provider's body says."""
        status = response.status_code
        brief = reason[:200].rstrip(".")
        detail = reason if brief == reason else brief  # Only the uncut one can be translated.
        message = (
            gettext(
                "{provider} answered HTTP {status}: {detail}.",
                provider=self._provider,
                status=status,
                detail=detail,
            )
            if reason
            else gettext("{provider} answered HTTP {status}.", provider=self._provider, status=status)
        )
        if status in (408, 429) or status >= 500:
            return TemporaryError(message, max(retry_after, retry_after_of(response)))
        return PermanentError(message)

    def unrecognized_answer(self) -> TemporaryError:
        """The error for a success whose body is not the provider's, as when a proxy answers in its place."""
        return TemporaryError(
            gettext("The API URL gave an answer that is not from {provider}.", provider=self._provider)
        )

    @contextmanager
    def _network_errors(self) -> Iterator[None]:
        try:
            yield
        except httpx.HTTPError as error:
            raise TemporaryError(
                gettext(
                    "{provider} could not be reached ({kind}).",
                    provider=self._provider,
                    kind=type(error).__name__,
                )
            ) from None
        except httpx.InvalidURL:
            raise PermanentError(
                gettext("An address at {provider} is not valid.", provider=self._provider)
            ) from None


def json_of(response: httpx.Response) -> dict[str, Any]:
    """Empty unless the body is a JSON object. A proxy's error page is not."""
    with suppress(ValueError):
        if isinstance(body := response.json(), dict):
            return body
    return {}


def retry_after_of(response: httpx.Response) -> float:
    """The header gives either seconds or a date."""
    given = response.headers.get("Retry-After", "").strip()
    if given.isascii() and given.isdigit():
        return int(given[:9])
    with suppress(ValueError, OverflowError):
        return max(parsedate_to_datetime(given).timestamp() - time.time(), 0)
    return 0


def require_signature(given: str | None, expected: str) -> None:
    if not hmac.compare_digest((given or "").encode(errors="replace"), expected.encode()):
        raise AccessError(gettext("The request's signature is missing or wrong."))


def hex_signature(secret: SecretStr, body: bytes, prefix: str = "") -> str:
    """The HMAC-SHA256 of `prefix` and then the body."""
    signed = prefix.encode(errors="replace") + body
    return hmac.new(secret.get_secret_value().encode(), signed, "sha256").hexdigest()


def require_recent(timestamp: str | None) -> None:
    """`timestamp` is in seconds since 1970, and must be covered by the signature."""
    with suppress(ValueError, OverflowError):
        if abs(time.time() - int(timestamp or "")) <= MAX_SIGNATURE_AGE_SECONDS:
            return
    raise AccessError(gettext("The request's signature is too old, or a clock is wrong."))
