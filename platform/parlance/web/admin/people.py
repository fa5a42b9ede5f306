"""The installation's people and audit log, and each person's own account."""

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_login import current_user, login_user

from parlance.errors import ParlanceError
from parlance.services.installation import Installation
from parlance.services.permissions.accounts import MIN_PASSWORD_LENGTH
from parlance.web.admin.forms import flash_redirect, form_text, is_checked
from parlance.web.admin.settings import audit_page
from parlance.web.admin.sign_in import AdminUser


def people_pages(installation: Installation) -> Blueprint:
    pages = Blueprint("people", __name__)
    accounts = installation.accounts

    @pages.get("/people")
    def show(invited: str | None = None) -> str:
        token = invited and accounts.link(invited, by=current_user.name)
        link = token and url_for("admin.sign_in.by_link", token=token, _external=True)
        return render_template("people/show.html", people=accounts.people(), invited=invited, link=link)

    @pages.post("/people")
    def invite() -> ResponseReturnValue:
        """Answers with the page itself, so that the link passes through no cookie."""
        try:
            if "reset" in request.form:
                accounts.set_password(name := _another(form_text("reset")), None, by=current_user.name)
            else:
                name = form_text("name").lower()
                accounts.create(name, None, is_admin=is_checked("is_admin"), by=current_user.name)
        except ParlanceError as error:
            flash(str(error), "error")
            return show(), 400
        return show(name)

    @pages.post("/people/admin")
    def set_admin() -> ResponseReturnValue:
        name, is_admin = _another(form_text("name")), form_text("is_admin") == "yes"
        accounts.set_admin(name, is_admin, by=current_user.name)
        return flash_redirect(
            f"{name} is {'now' if is_admin else 'no longer'} an admin of every bot.", ".show"
        )

    @pages.post("/people/sign-out")
    def sign_out() -> ResponseReturnValue:
        accounts.end_sign_ins(name := form_text("name"), by=current_user.name)
        return flash_redirect(f"{name} is signed out everywhere.", ".show")

    @pages.post("/people/remove")
    def remove() -> ResponseReturnValue:
        accounts.remove(name := _another(form_text("name")), by=current_user.name)
        return flash_redirect(f"Removed {name}.", ".show")

    @pages.get("/people/audit")
    def audit() -> str:
        return audit_page(installation, None, "people/audit.html")

    @pages.get("/account")
    def account() -> str:
        has_password = accounts.has_password(current_user.name)
        return render_template("people/account.html", has_password=has_password, shortest=MIN_PASSWORD_LENGTH)

    @pages.post("/account/password")
    def change_password() -> ResponseReturnValue:
        old, new = request.form.get("old", ""), request.form.get("new", "")
        if new != request.form.get("again"):
            raise ParlanceError("The new password was not typed the same twice.")
        login_user(AdminUser(accounts.change_password(current_user.name, old, new)))
        return flash_redirect("Your password is set, and you are signed out everywhere else.", ".account")

    return pages


def _another(name: str) -> str:
    """An admin who could do this to themselves could leave the installation with none."""
    if name == current_user.name:
        raise ParlanceError("You cannot do that to yourself. Ask another admin.")
    return name
