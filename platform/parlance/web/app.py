"""The app factory: the API, the widget and the admin pages over one installation."""

from importlib.metadata import version
from typing import Any

from apiflask import APIFlask, HTTPError
from flask import Flask, redirect, request, url_for
from flask.json.provider import DefaultJSONProvider
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound, RequestTimeout

from parlance.errors import OverloadedError
from parlance.resources import folder
from parlance.services.installation import Installation
from parlance.settings import Rates
from parlance.store.database import StoreError
from parlance.web.addresses import MAX_BODY_BYTES, PROBE_PATHS, REFUSAL
from parlance.web.admin.site import mount_admin
from parlance.web.api.agents import assistance_api, hand_off_api
from parlance.web.api.blueprint import JsonRequest
from parlance.web.api.chat import conversation_api, parse_api
from parlance.web.api.management import management_api
from parlance.web.api.openapi import mount_openapi
from parlance.web.api.operations import health_api, metrics_api
from parlance.web.api.rasa import rasa_api
from parlance.web.channels import channel_routes
from parlance.web.contributing import contributor_pages
from parlance.web.demo import demo_pages
from parlance.web.errors import error_response
from parlance.web.middleware import behind_proxies, with_security_headers
from parlance.web.monitoring import monitored, note_route
from parlance.web.static_files import mount_static_files
from parlance.web.widget import widget_api, widget_scripts


class _OrderedJson(DefaultJSONProvider):
    sort_keys = False


class _App(APIFlask):
    request_class = JsonRequest
    json_provider_class = _OrderedJson

    def log_exception(self, exc_info: Any) -> None:
        """`error_response` logs it. Flask's own line has the path, which may be a sign-in link."""


def create_app(
    installation: Installation, *, demo_bot: str | None = None, proxies: int = 0, rates: Rates | None = None
) -> Flask:
    """`demo_bot` adds the sample bank's page. `proxies` is how many stand in front and are believed.

    `rates` replaces the limits in the installation's settings.
    """
    rates = rates or installation.settings.rates
    app = _App(
        "parlance",
        title="Parlance",
        version=version("parlance"),
        docs_path=None,
        json_errors=False,
        template_folder=str(folder("admin_ui") / "templates"),
        static_folder=None,  # type: ignore[arg-type]  # Flask allows it; APIFlask annotates it too narrowly.
    )
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.before_request(lambda: _begin_request(installation))
    app.register_error_handler(Exception, error_response)
    app.register_error_handler(HTTPError, error_response)

    for blueprint in (
        parse_api(installation),
        conversation_api(installation, rates),
        hand_off_api(installation),
        assistance_api(installation),
        management_api(installation),
        rasa_api(installation),
        health_api(installation),
        widget_api(installation, rates),
        metrics_api(installation),
        widget_scripts(),
        channel_routes(installation),
        contributor_pages(installation, rates),
    ):
        app.register_blueprint(blueprint)
    installation.connections.adopt_key()
    mount_static_files(app)
    mount_admin(app, installation, rates)
    if demo_bot:
        app.register_blueprint(demo_pages(installation, demo_bot, rates))
    else:
        app.add_url_rule("/", "home", _to_admin)
    mount_openapi(app)

    counting = installation.settings.metrics_token is not None
    site = monitored(with_security_headers(app.wsgi_app), counting=counting)
    app.wsgi_app = behind_proxies(site, proxies)  # type: ignore[method-assign, assignment]
    return app


def _to_admin() -> ResponseReturnValue:
    return redirect(url_for("admin.home"))


def _begin_request(installation: Installation) -> None:
    environ, path = request.environ, request.path
    if rule := request.url_rule:
        note_route(environ, rule.rule, (request.view_args or {}).get("bot"))
    if environ.get(REFUSAL) == RequestTimeout.code:
        raise RequestTimeout("The request's body did not arrive in time.")
    if REFUSAL in environ:
        raise OverloadedError("The server is too busy to answer.")
    if not path.isprintable():  # Parts of a path end up in queries, and PostgreSQL fails on a NUL.
        raise NotFound
    if installation.watchdog.is_stalled and path not in PROBE_PATHS:
        raise StoreError("The database does not answer.")
