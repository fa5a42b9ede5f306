"""Every admin view says which right it needs, and one check before each request holds it to that."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from flask import current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user
from flask_wtf.csrf import CSRFError, CSRFProtect
from werkzeug.exceptions import Forbidden, RequestEntityTooLarge

from parlance.errors import AccessError, ParlanceError, TooLargeError
from parlance.services.installation import Installation
from parlance.services.permissions.rights import Right
from parlance.web.addresses import SCRIPT_HEADER

MAX_FORM_BYTES = 4 * 2**20
MAX_FORM_FIELDS = 5000

View = TypeVar("View", bound=Callable[..., ResponseReturnValue])


@dataclass(frozen=True, slots=True)
class Need:
    right: Right | None  # In the bot that the path names. None lets in anyone who is signed in.
    max_bytes: int


def needs(right: Right | None, *, max_bytes: int = MAX_FORM_BYTES) -> Callable[[View], View]:
    """Goes under the route's decorator. A view without it is open to nobody."""

    def mark(view: View) -> View:
        vars(view)["need"] = Need(right, max_bytes)
        return view

    return mark


def need_of(endpoint: str) -> Need:
    need: Need = vars(current_app.view_functions[endpoint])["need"]
    return need


def guard(installation: Installation, csrf: CSRFProtect) -> ResponseReturnValue | None:
    if request.blueprint != "admin.sign_in":
        if not current_user.is_authenticated:
            return _to_sign_in()
        need, bot = need_of(request.endpoint or ""), (request.view_args or {}).get("bot")
        if need.right and not current_user.may(need.right, bot):
            raise Forbidden("Your role does not allow that. An admin can change it under Settings.")
        if bot is not None:
            installation.access.require_bot(bot)
        request.max_content_length, request.max_form_parts = need.max_bytes, MAX_FORM_FIELDS
        request.max_form_memory_size = MAX_FORM_BYTES
    try:
        csrf.protect()
    except CSRFError as error:
        if "referrer" in (error.description or ""):
            raise CSRFError(
                "The form came from another address than the server sees. "
                "A proxy must pass on the Host header, or set X-Forwarded-Host."
            ) from error
        raise CSRFError("That form was out of date. Go back, reload the page and try again.") from error
    except RequestEntityTooLarge:
        raise TooLargeError(
            f"That is more than this form takes: {request.max_content_length:,} bytes."
        ) from None
    if any("\0" in value for _, value in (*request.args.items(True), *request.form.items(True))):
        raise ParlanceError("The text holds a NUL character.")
    return None


def _to_sign_in() -> ResponseReturnValue:
    if SCRIPT_HEADER in request.headers:  # A redirect would lose what is typed on the page.
        raise AccessError("Your sign-in has ended. Sign in again in another tab, then repeat this here.")
    return redirect(url_for("admin.sign_in.form"), code=303)
