"""The OpenAPI spec, made from the app's own routes and bodies, and the page that shows it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any

from flask import Blueprint, Flask, Response, jsonify, render_template
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from parlance.services.permissions.access import SCOPES
from parlance.text.utterance import Json
from parlance.web.answers import Refusal
from parlance.web.describing import Auth, Description, description_of

_BOTS = "/api/v1/bots/{bot}"
_VARIABLE = re.compile(r"<(?:[^:>]+:)?(\w+)>")
_VARIABLES = {
    "bot": "The bot's name.",
    "conversation": "The conversation's id.",
    "key": "The action's idempotency key.",
}
_SCHEMES = {
    "key": {"type": "http", "scheme": "bearer", "description": "An API key, from `parlance key create`."},
    "conversation": {"type": "http", "scheme": "bearer", "description": "The token that its start returned."},
    "token": {
        "type": "apiKey",
        "in": "query",
        "name": "token",
        "description": "An API key, as Rasa sends it.",
    },
}
_CALLERS: dict[Auth, str] = {
    **{scope: f"Needs an API key with the scope `{scope}`." for scope in SCOPES},
    "any": "Needs an API key.",
    "origin": "Needs an API key with the scope `chat`, or none from a page at an allowed origin.",
    "conversation": "Needs the conversation's token.",
    None: "Needs no credentials.",
}


@dataclass(frozen=True, slots=True)
class _Route:
    path: str
    method: str
    endpoint: str
    text: str
    description: Description


def api_reference(app: Flask) -> Blueprint:
    pages = Blueprint("reference", __name__)
    document = cache(lambda: spec(app))

    @pages.get("/openapi.json")
    def as_json() -> Response:
        return jsonify(document())

    @pages.get("/docs")
    def as_page() -> str:
        return render_template("api_reference.html", spec=document())

    return pages


def spec(app: Flask) -> dict[str, Json]:
    routes = list(_routes(app))
    shapes: dict[Any, JsonSchemaMode] = {Refusal: "serialization"}
    for route in routes:
        shapes[route.description.answer] = "serialization"
        if route.description.body:
            shapes[route.description.body] = "validation"
    found, shared = TypeAdapter.json_schemas(
        [(shape, mode, TypeAdapter(shape)) for shape, mode in shapes.items()],
        ref_template="#/components/schemas/{model}",
    )
    schemas = {shape: schema for (shape, _), schema in found.items()}
    paths: dict[str, Json] = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Parlance",
            "version": version("parlance"),
            "description": "Bodies are UTF-8 JSON. Unknown fields are ignored, and answers may gain fields.",
        },
        "paths": paths,
        "components": {"schemas": shared["$defs"], "securitySchemes": _SCHEMES},
    }


def _routes(app: Flask) -> Iterator[_Route]:
    for rule in app.url_map.iter_rules():
        view = app.view_functions[rule.endpoint]
        if description := description_of(view):
            for method in sorted((rule.methods or set()) - {"HEAD", "OPTIONS"}):
                path = _VARIABLE.sub(r"{\1}", rule.rule)
                yield _Route(path, method, rule.endpoint, getdoc(view) or "", description)


def _operation(route: _Route, schemas: dict[object, Json]) -> dict[str, Json]:
    described = route.description

    def content(shape: object) -> Json:
        return {"text/plain" if shape is str else "application/json": {"schema": schemas[shape]}}

    operation = {
        "operationId": "_".join([route.method.lower(), *re.findall(r"\w+", route.path.removeprefix(_BOTS))]),
        "tags": [route.endpoint.partition(".")[0].replace("_", "-")],
        "summary": described.summary,
        "description": f"{_CALLERS[described.auth]} {' '.join(route.text.split())}".rstrip(),
        "security": _security(route),
        "parameters": list(_parameters(route)),
        "responses": {
            "200": {"description": "Done.", "content": content(described.answer)},
            "4XX": {"description": "Refused. `error.code` says why.", "content": content(Refusal)},
            "503": {"description": "Unavailable for now. Try again.", "content": content(Refusal)},
        },
    }
    if described.body and route.method != "GET":
        required = any(field.is_required() for field in described.body.model_fields.values())
        operation["requestBody"] = {"required": required, "content": content(described.body)}
    return operation


def _security(route: _Route) -> list[Json]:
    match route.description.auth:
        case None:
            return []
        case "conversation":
            return [{"conversation": []}]
        case "origin":
            return [{"key": []}, {}]
        case _:
            return [{"key": []}, {"token": []}] if route.path.startswith("/rasa/") else [{"key": []}]


def _parameters(route: _Route) -> Iterator[Json]:
    for name in re.findall(r"{(\w+)}", route.path):
        schema = {"type": "string", "minLength": 1}
        yield {
            "name": name,
            "in": "path",
            "required": True,
            "description": _VARIABLES[name],
            "schema": schema,
        }
    query = route.description.query.model_json_schema() if route.description.query else {}
    for name, schema in query.get("properties", {}).items():
        required, meaning = name in query.get("required", ()), schema.pop("description", "")
        yield {"name": name, "in": "query", "required": required, "description": meaning, "schema": schema}
