"""The OpenAPI spec, made from the API's own routes and bodies, and the page that shows it."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.metadata import version
from inspect import getdoc
from typing import Any

from flask import Blueprint, Response, jsonify, render_template
from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from parlance.services.permissions.access import SCOPES
from parlance.text.utterance import Json
from parlance.web.answers import Refusal
from parlance.web.routes import BOT_PATH, Auth, Route, Routes

_VARIABLE = re.compile(r"<(\w+)>")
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


def api_reference(groups: Sequence[Routes]) -> Blueprint:
    pages = Blueprint("reference", __name__)
    document = cache(lambda: spec(groups))

    @pages.get("/openapi.json")
    def as_json() -> Response:
        return jsonify(document())

    @pages.get("/docs")
    def as_page() -> str:
        return render_template("api_reference.html", spec=document())

    return pages


def spec(groups: Sequence[Routes]) -> dict[str, Json]:
    routes = [(group.name, route) for group in groups for route in group.routes if route.auth != "metrics"]
    shapes: dict[Any, JsonSchemaMode] = {Refusal: "serialization"}
    for _, route in routes:
        shapes[route.answer] = "serialization"
        if route.body:
            shapes[route.body] = "validation"
    found, shared = TypeAdapter.json_schemas(
        [(shape, mode, TypeAdapter(shape)) for shape, mode in shapes.items()],
        ref_template="#/components/schemas/{model}",
    )
    schemas = {shape: schema for (shape, _), schema in found.items()}
    paths: dict[str, Json] = {}
    for tag, route in routes:
        path = _VARIABLE.sub(r"{\1}", route.path)
        paths.setdefault(path, {})[route.method.lower()] = _operation(tag, route, schemas)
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


def _operation(tag: str, route: Route, schemas: dict[object, Json]) -> dict[str, Json]:
    def content(shape: object) -> Json:
        return {"application/json": {"schema": schemas[shape]}}

    operation = {
        "operationId": "_".join(
            [route.method.lower(), *re.findall(r"\w+", route.path.removeprefix(BOT_PATH))]
        ),
        "tags": [tag],
        "summary": route.summary,
        "description": f"{_CALLERS[route.auth]} {' '.join((getdoc(route.view) or '').split())}".rstrip(),
        "security": _security(route),
        "parameters": list(_parameters(route)),
        "responses": {
            "200": {"description": "Done.", "content": content(route.answer)},
            "4XX": {"description": "Refused. `error.code` says why.", "content": content(Refusal)},
            "503": {"description": "Unavailable for now. Try again.", "content": content(Refusal)},
        },
    }
    if route.body:
        required = any(field.is_required() for field in route.body.model_fields.values())
        operation["requestBody"] = {"required": required, "content": content(route.body)}
    return operation


def _security(route: Route) -> list[Json]:
    match route.auth:
        case None:
            return []
        case "conversation":
            return [{"conversation": []}]
        case "origin":
            return [{"key": []}, {}]
        case _:
            return [{"key": []}, {"token": []}] if route.path.startswith("/rasa/") else [{"key": []}]


def _parameters(route: Route) -> Iterator[Json]:
    for name in _VARIABLE.findall(route.path):
        schema = {"type": "string", "minLength": 1}
        yield {
            "name": name,
            "in": "path",
            "required": True,
            "description": _VARIABLES[name],
            "schema": schema,
        }
    query = route.query.model_json_schema() if route.query else {}
    for name, schema in query.get("properties", {}).items():
        required, meaning = name in query.get("required", ()), schema.pop("description", "")
        yield {"name": name, "in": "query", "required": required, "description": meaning, "schema": schema}
