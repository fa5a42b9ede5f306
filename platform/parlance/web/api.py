"""Answers the JSON API, in front of Flask, whose contexts and hooks would cost as much as a parse."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from pydantic_core import to_json
from werkzeug import Response
from werkzeug.exceptions import MethodNotAllowed, NotFound
from werkzeug.routing import Map, Rule
from werkzeug.wsgi import get_path_info

from parlance.web.calls import Call
from parlance.web.errors import answer_json_error
from parlance.web.monitoring import note_route
from parlance.web.routes import Headers, Routes


def with_api(pages: WSGIApplication, groups: Sequence[Routes]) -> WSGIApplication:
    """A path that no group has goes on to `pages`."""
    found = [(group, route) for group in groups for route in group.routes]
    rules = [Rule(r.path, methods=[r.method, "OPTIONS"], endpoint=n) for n, (_, r) in enumerate(found)]
    urls = Map(rules, strict_slashes=False, merge_slashes=False).bind("")
    match = lru_cache(1024)(urls.match)

    def dispatch(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path, call = get_path_info(environ), Call(environ)
        try:
            require_printable(path)
            number, variables = match(path, call.method)
        except MethodNotAllowed as error:
            return answer_json_error(error)(environ, start_response)
        except NotFound:
            number = None
        if number is None:
            return pages(environ, start_response)

        (group, route), bot = found[number], variables.get("bot", "")
        note_route(environ, route.path, bot)
        shared: Headers = []
        try:
            if group.share:
                shared = group.share(call, bot)
            if call.method == "OPTIONS":
                answer: Response | bytes = Response(
                    headers={"Allow": ", ".join(sorted(urls.allowed_methods(path)))}
                )
            else:
                if group.admit:
                    group.admit(call, bot)
                answer = _sendable(route.view(call, **variables))
        except Exception as error:
            answer = answer_json_error(error)
        return _send(answer, shared, environ, start_response)

    return dispatch


def require_printable(path: str) -> None:
    # Parts of a path end up in queries, and PostgreSQL fails on a NUL.
    if not path.isprintable():
        raise NotFound


def _sendable(answer: object) -> Response | bytes:
    return answer if isinstance(answer, Response) else to_json(answer) + b"\n"


def _send(
    answer: Response | bytes, shared: Headers, environ: WSGIEnvironment, start_response: StartResponse
) -> Iterable[bytes]:
    if isinstance(answer, Response):
        answer.headers.extend(shared)
        return answer(environ, start_response)
    start_response(
        "200 OK", [("Content-Type", "application/json"), ("Content-Length", str(len(answer))), *shared]
    )
    return [] if environ["REQUEST_METHOD"] == "HEAD" else [answer]
