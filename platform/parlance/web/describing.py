"""How a route says what it takes and answers, for the OpenAPI spec."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from flask.typing import ResponseReturnValue
from pydantic import BaseModel

from parlance.services.permissions.access import Scope

# A scope is a key that has it; "any" is any key; "origin" is a "chat" key or a page at an allowed origin.
Auth = Scope | Literal["any", "origin", "conversation"] | None
View = TypeVar("View", bound=Callable[..., ResponseReturnValue])


@dataclass(frozen=True, slots=True)
class Description:
    summary: str
    auth: Auth
    answer: object
    body: type[BaseModel] | None
    query: type[BaseModel] | None


def describe(
    summary: str,
    *,
    auth: Auth,
    answer: object,
    body: type[BaseModel] | None = None,
    query: type[BaseModel] | None = None,
) -> Callable[[View], View]:
    """Goes under the route's decorators. The view's docstring is published too.

    `answer` is any type that pydantic can describe, or `str` for plain text. A GET route has no `body`.
    """

    def mark(view: View) -> View:
        vars(view)["description"] = Description(summary, auth, answer, body, query)
        return view

    return mark


def description_of(view: object) -> Description | None:
    found: Description | None = vars(view).get("description")
    return found
