"""The headers that tell a browser what it may do with an answer. Every answer gets them."""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from parlance.web.routes import Headers

_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}


def with_safety_headers(app: WSGIApplication) -> WSGIApplication:
    def guard(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: Headers, exc_info: Any = None, /) -> Callable[[bytes], object]:
            given, added = dict(headers), [("X-Content-Type-Options", "nosniff")]
            if "Cache-Control" not in given:
                added.append(("Cache-Control", "no-store"))
            if given.get("Content-Type", "").startswith("text/html"):
                added += _PAGE_HEADERS.items()
            if environ["wsgi.url_scheme"] == "https":
                added.append(("Strict-Transport-Security", "max-age=31536000"))
            return start_response(status, headers + added, exc_info)

        return app(environ, start)

    return guard
