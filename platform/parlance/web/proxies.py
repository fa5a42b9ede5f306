"""Life behind a proxy that ends TLS: whose address, scheme and host a request really has."""

import logging
from collections.abc import Iterable
from functools import cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

log = logging.getLogger(__name__)


def behind_proxies(app: WSGIApplication, proxies: int) -> WSGIApplication:
    if proxies:
        # Each proxy adds to X-Forwarded-For, but passes on or replaces the other two.
        return ProxyFix(app, x_for=proxies, x_proto=1, x_host=1)

    @cache
    def warn_once() -> None:
        log.warning(
            "A request has X-Forwarded-For, which is ignored. Behind a proxy, serve with --proxies 1."
        )

    def unproxied(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if "HTTP_X_FORWARDED_FOR" in environ:
            warn_once()
        return app(environ, start_response)

    return unproxied
