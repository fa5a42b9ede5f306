"""The app factory: the chat API, the widget and the admin pages over one installation."""

from typing import Any

from flask import Flask, redirect, request, url_for
from flask.json.provider import DefaultJSONProvider
from flask.typing import ResponseReturnValue

from parlance.resources import folder
from parlance.services.installation import Installation
from parlance.web.admin.site import mount_admin
from parlance.web.api import require_printable, with_api
from parlance.web.assistance import assistance_api
from parlance.web.bodies import MAX_BODY_BYTES
from parlance.web.chat import conversation_api, parse_api
from parlance.web.contributing import contributor_pages
from parlance.web.demo import demo_pages
from parlance.web.errors import answer_error
from parlance.web.hand_offs import hand_off_api
from parlance.web.health import health_checks
from parlance.web.monitoring import metrics_api, monitored, note_route
from parlance.web.openapi import api_reference
from parlance.web.proxies import behind_proxies
from parlance.web.rasa import rasa_api
from parlance.web.rates import DEFAULT_RATES, Rates
from parlance.web.routes import Routes
from parlance.web.safety import with_safety_headers
from parlance.web.widget import widget_api, widget_scripts


class _OrderedJson(DefaultJSONProvider):
    sort_keys = False


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        """`answer_error` logs it. Flask's own line has the path, which may be a sign-in link."""


def create_app(
    installation: Installation, *, demo_bot: str | None = None, proxies: int = 0, rates: Rates = DEFAULT_RATES
) -> Flask:
    """`demo_bot` adds the sample bank's page. `proxies` is how many stand in front and are believed."""
    ui, api = folder("admin_ui"), api_routes(installation, rates)
    app = _App("parlance", template_folder=ui / "templates", static_folder=ui / "static")
    app.json = _OrderedJson(app)
    app.config["MAX_CONTENT_LENGTH"] = MAX_BODY_BYTES
    app.before_request(_begin_page)
    app.register_error_handler(Exception, answer_error)

    app.register_blueprint(contributor_pages(installation, rates))
    app.register_blueprint(widget_scripts())
    app.register_blueprint(api_reference(api))
    mount_admin(app, installation, rates)
    if demo_bot:
        app.register_blueprint(demo_pages(installation, demo_bot, rates))
    else:
        app.add_url_rule("/", "home", _to_admin)

    site = with_safety_headers(with_api(app.wsgi_app, api))
    site = monitored(site, counting=installation.settings.metrics_token is not None)
    app.wsgi_app = behind_proxies(site, proxies)  # type: ignore[method-assign, assignment]
    return app


def api_routes(installation: Installation, rates: Rates = DEFAULT_RATES) -> list[Routes]:
    return [
        parse_api(installation),
        conversation_api(installation, rates),
        hand_off_api(installation),
        assistance_api(installation),
        rasa_api(installation),
        health_checks(installation),
        widget_api(installation, rates),
        metrics_api(installation),
    ]


def _to_admin() -> ResponseReturnValue:
    return redirect(url_for("admin.home"))


def _begin_page() -> None:
    if request.url_rule:
        note_route(request.environ, request.url_rule.rule, (request.view_args or {}).get("bot"))
    require_printable(request.path)
