"""How the API's routes are declared. Both the dispatcher and the OpenAPI spec read them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from parlance.services.permissions.access import Scope
from parlance.web.bodies import Body
from parlance.web.calls import Call

BOT_PATH = "/api/v1/bots/<bot>"

# A scope is a key that has it; "any" is any key; "origin" is a "chat" key or a page at an allowed origin.
# A route for the "metrics" token is the operator's own, and stays out of the spec.
Auth = Scope | Literal["any", "origin", "conversation", "metrics"] | None
Headers = list[tuple[str, str]]
View = TypeVar("View", bound=Callable[..., object])


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    view: Callable[..., object]
    summary: str
    auth: Auth
    answer: object
    body: type[Body] | None
    query: type[Body] | None


@dataclass(frozen=True, slots=True)
class Routes:
    """A group of routes. `admit` and `share` get the call and the bot's name.

    `admit` runs before each view, and refuses by raising. `share` gives the CORS headers of every answer,
    errors and preflights included; without it the group is closed to other origins.
    """

    name: str
    prefix: str = ""
    admit: Callable[[Call, str], None] | None = None
    share: Callable[[Call, str], Headers] | None = None
    routes: list[Route] = field(default_factory=list)

    def add(
        self,
        method: str,
        path: str,
        summary: str,
        *,
        auth: Auth,
        answer: object,
        body: type[Body] | None = None,
        query: type[Body] | None = None,
    ) -> Callable[[View], View]:
        """The view gets the call and the path's variables. Its docstring is published.

        It returns what to send as JSON, which `answer` describes, or else a Werkzeug response.
        """

        def register(view: View) -> View:
            self.routes.append(Route(method, self.prefix + path, view, summary, auth, answer, body, query))
            return view

        return register
