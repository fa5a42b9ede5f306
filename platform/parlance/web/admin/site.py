"""Mounts the admin screens, with the checks that every one of them gets."""

from functools import partial

from flask import Blueprint, Flask, Request, Response, jsonify, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_login import LoginManager
from flask_wtf.csrf import CSRFProtect, generate_csrf

from parlance.services.installation import Installation
from parlance.services.permissions.rights import restricted
from parlance.settings import Rates
from parlance.web.addresses import ADMIN_PATH, SCRIPT_HEADER
from parlance.web.admin.actions import action_pages
from parlance.web.admin.analytics import analytics_pages
from parlance.web.admin.channels import channel_pages
from parlance.web.admin.collect import collect_pages
from parlance.web.admin.conversations import conversation_pages
from parlance.web.admin.desk import desk_pages
from parlance.web.admin.documents import document_pages
from parlance.web.admin.entities import entity_pages
from parlance.web.admin.evaluate import evaluate_pages
from parlance.web.admin.forms import current_url
from parlance.web.admin.guard import current_rights, guard
from parlance.web.admin.intents import intent_pages
from parlance.web.admin.languages import language_pages
from parlance.web.admin.navigation import go_home, template_context
from parlance.web.admin.people import people_pages
from parlance.web.admin.playground import playground_pages
from parlance.web.admin.privacy import privacy_pages
from parlance.web.admin.replies import reply_pages
from parlance.web.admin.review import review_pages
from parlance.web.admin.settings import settings_pages
from parlance.web.admin.sign_in import AdminUser, sign_in_pages
from parlance.web.admin.single_sign_on import OidcProvider
from parlance.web.admin.start import start_pages
from parlance.web.admin.tasks import task_pages
from parlance.web.admin.teams import team_pages
from parlance.web.admin.train import train_pages
from parlance.web.admin.translation import mount_translation, remember_language
from parlance.web.admin.versions import version_pages
from parlance.web.admin.webhooks import webhook_pages
from parlance.web.admin.widget import widget_pages


class AdminCookies(SecureCookieSessionInterface):
    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """Outside the admin pages there is no session, so the chat API does not pay for one."""
        return super().open_session(app, request) if request.path.startswith(ADMIN_PATH) else None

    def get_cookie_secure(self, app: Flask) -> bool:
        """Secure wherever there is TLS; a plain-HTTP trial could not sign in otherwise."""
        return request.is_secure


_SCREENS = (
    *(start_pages, intent_pages, entity_pages, action_pages, task_pages),
    *(reply_pages, document_pages, language_pages, playground_pages),
    *(train_pages, evaluate_pages, version_pages, review_pages, collect_pages),
    *(conversation_pages, desk_pages, analytics_pages),
    *(settings_pages, channel_pages, team_pages, webhook_pages, widget_pages, privacy_pages, people_pages),
)


def mount_admin(app: Flask, installation: Installation, rates: Rates) -> None:
    app.secret_key = installation.accounts.cookie_secret()
    app.session_interface = AdminCookies()
    app.config.update(
        SESSION_COOKIE_NAME="parlance_admin",
        SESSION_COOKIE_PATH=ADMIN_PATH,
        SESSION_COOKIE_SAMESITE="Lax",
        REMEMBER_COOKIE_NAME=";",  # No cookie can have this name. Flask-Login fails on a garbled one.
        WTF_CSRF_CHECK_DEFAULT=False,  # The API uses no cookies; the guard makes the check.
        WTF_CSRF_TIME_LIMIT=None,  # A form lasts as long as its sign-in.
    )
    mount_translation(app)
    app.jinja_env.globals["current_url"] = current_url
    logins = LoginManager(app)
    logins.session_protection = None

    @logins.user_loader  # type: ignore[untyped-decorator]
    def load_user(token: str) -> AdminUser | None:
        sign_in = installation.accounts.resume(token)
        remember_language(sign_in.user.language if sign_in else None)
        return AdminUser(sign_in) if sign_in else None

    services = restricted(installation, current_rights)
    admin = Blueprint("admin", __name__, url_prefix=ADMIN_PATH)
    admin.before_request(partial(guard, services, CSRFProtect(app)))
    admin.after_request(_tell_scripts_where_to_go)
    admin.context_processor(partial(template_context, services))

    @admin.get("/")
    @admin.get("/bots/<bot>/")
    def home(bot: str | None = None) -> ResponseReturnValue:
        return go_home(services, bot)

    @admin.get("/form-token")
    def form_token() -> Response:
        """For a page that was opened under an earlier sign-in, and still holds an edit."""
        return jsonify(token=generate_csrf())

    provider = OidcProvider(installation.settings) if installation.settings.oidc_issuer else None
    # Not restricted: these pages establish who the visitor is, and vouch for what the provider says.
    admin.register_blueprint(sign_in_pages(installation.accounts, rates, provider))
    for pages in _SCREENS:
        admin.register_blueprint(pages(services))
    app.register_blueprint(admin)


def _tell_scripts_where_to_go(response: Response) -> Response:
    """A script's request would follow the redirect itself, and use up the message meant for the page."""
    if response.status_code == 303 and SCRIPT_HEADER in request.headers:
        return jsonify(location=response.location)
    return response
