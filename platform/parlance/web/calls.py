"""One request to the API. Its body and query string are checked here, before a service sees them."""

from typing import TypeVar
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from gunicorn.http.errors import ParseException
from pydantic import ValidationError
from werkzeug.wsgi import get_content_length

from parlance.errors import AccessError, ParlanceError, TooLargeError
from parlance.store.permissions.access import KeyInfo
from parlance.web.bodies import MAX_BODY_BYTES, Body

B = TypeVar("B", bound=Body)
_BROKEN = "The request body is cut short, or is not valid HTTP."


class Call:
    key: KeyInfo  # Set by `require_key`.

    def __init__(self, environ: WSGIEnvironment) -> None:
        self._environ = environ
        self.method: str = environ["REQUEST_METHOD"]
        self.address: str = environ.get("REMOTE_ADDR", "")
        self.origin: str = environ.get("HTTP_ORIGIN", "")
        self.authorization: str | None = environ.get("HTTP_AUTHORIZATION")

    def bearer_token(self, kind: str) -> str:
        scheme, _, token = (self.authorization or "").partition(" ")
        if scheme.lower() != "bearer" or not (token := token.strip()):
            raise AccessError(f"Send {kind} in the header 'Authorization: Bearer …'.")
        return token

    def parameters(self) -> dict[str, str]:
        """The query string, with the first value of each name."""
        query = self._environ.get("QUERY_STRING", "").encode("latin-1").decode(errors="replace")
        return dict(reversed(parse_qsl(query, keep_blank_values=True))) if query else {}

    def query(self, shape: type[B]) -> B:
        try:
            return shape.model_validate_strings(self.parameters())
        except ValidationError as invalid:
            raise _worded(invalid, "parameter") from None

    def body(self, shape: type[B]) -> B:
        """Read the request as JSON whatever its Content-Type says. No body counts as {}."""
        try:
            # Pydantic's parser also refuses deep nesting and lone surrogates.
            return shape.model_validate_json(self._read() or b"{}")
        except ValidationError as invalid:
            raise _worded(invalid, "field") from None

    def _read(self) -> bytes:
        length = get_content_length(self._environ)  # None for a chunked body.
        if length is None and "wsgi.input_terminated" not in self._environ:
            return b""
        if length is None or length <= MAX_BODY_BYTES:
            try:
                data: bytes = self._environ["wsgi.input"].read(
                    MAX_BODY_BYTES + 1 if length is None else length
                )
            except (OSError, ParseException):  # Gunicorn parses chunks and trailers only as they are read.
                raise ParlanceError(_BROKEN) from None
            if len(data) < (length or 0):
                raise ParlanceError(_BROKEN)
            if len(data) <= MAX_BODY_BYTES:
                return data
        raise TooLargeError(f"The request body is over {MAX_BODY_BYTES:,} bytes.")


def _worded(invalid: ValidationError, kind: str) -> ParlanceError:
    # The exception's own text quotes the input, which may hold a card number.
    problem = invalid.errors(include_input=False)[0]
    field = ".".join(map(str, problem["loc"]))
    place = f"The {kind} {field!r}" if field else "The request body"
    return ParlanceError(f"{place} is not valid. {problem['msg']}.")
