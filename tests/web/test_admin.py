from datetime import timedelta

import pytest

from admin_pages import submit, use_link
from parlance.services.permissions import accounts
from parlance.web.app import create_app
from web_callers import PASSWORD

COOKIE = {"key": "parlance_admin", "path": "/admin"}


@pytest.fixture
def visitor(installation):
    installation.accounts.create("ada", PASSWORD, by="tests")
    return create_app(installation).test_client()


def sign_in(client, name="ada", password=PASSWORD):
    return submit(client, "/admin/sign-in", name=name, password=password)


def is_signed_in(client):
    return client.get("/admin/").location != "/admin/sign-in"


def test_a_password_signs_in_under_a_strict_policy(visitor):
    assert "do not match" in sign_in(visitor, password="wrong").text
    assert not is_signed_in(visitor)
    page = sign_in(visitor, name=" Ada")
    assert is_signed_in(visitor)
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    cookie = visitor.get_cookie(**COOKIE)
    assert (cookie.http_only, cookie.same_site) == (True, "Lax")


def test_garbled_cookies_are_ignored(app):
    cookies = {"Cookie": "parlance_admin=ü.x; remember_token=a|ü"}
    assert app.test_client(use_cookies=False).get("/admin/", headers=cookies).location == "/admin/sign-in"


def test_the_cookie_is_secure_behind_a_tls_proxy(installation):
    client = create_app(installation, proxies=1).test_client()
    assert (
        "Secure" in client.get("/admin/sign-in", headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]
    )


@pytest.mark.parametrize("name", ["ada", "nobody"])
def test_wrong_passwords_lock_a_name_on_every_server_whether_or_not_it_exists(installation, visitor, name):
    for _ in range(accounts.MAX_ATTEMPTS):
        assert "do not match" in sign_in(visitor, name, "wrong").text
    elsewhere = create_app(installation).test_client()
    assert "Too many wrong passwords" in sign_in(elsewhere, name).text
    assert not is_signed_in(elsewhere)


def test_a_lockout_ends(visitor, monkeypatch):
    monkeypatch.setattr(accounts, "MAX_ATTEMPTS", 1)
    sign_in(visitor, password="wrong")
    assert sign_in(visitor).status_code == 403
    monkeypatch.setattr(accounts, "LOCKOUT_MINUTES", 0)
    assert sign_in(visitor).status_code == 200


def test_a_user_without_a_password_cannot_sign_in_with_an_empty_one(installation, visitor):
    installation.accounts.create("linked", None, by="tests")
    assert sign_in(visitor, "linked", "").status_code == 403


@pytest.mark.parametrize("ending", ["sign out", "new password", "removal"])
def test_a_copied_cookie_works_on_any_server_until_the_sign_in_ends(installation, visitor, ending):
    sign_in(visitor)
    copy = create_app(installation).test_client()
    copy.set_cookie(value=visitor.get_cookie(**COOKIE).value, **COOKIE)
    assert is_signed_in(copy)
    {
        "sign out": lambda: submit(visitor, "/admin/sign-out"),
        "new password": lambda: installation.accounts.set_password("ada", PASSWORD + "!", by="tests"),
        "removal": lambda: installation.accounts.remove("ada", by="tests"),
    }[ending]()
    assert not is_signed_in(copy)


def test_a_link_outlasts_a_mail_scanner_works_once_and_expires(installation, visitor, monkeypatch):
    link = f"/admin/link/{installation.accounts.link('ada', by='tests')}"
    scanner, logged = visitor.application.test_client(), installation.audit.entries(None)
    assert (scanner.head(link).status_code, scanner.get(link).status_code) == (200, 200)
    assert scanner.post(link).status_code == 400
    assert not is_signed_in(scanner) and installation.audit.entries(None) == logged
    use_link(visitor, link)
    assert is_signed_in(visitor)
    second = visitor.application.test_client()
    assert "has been used" in second.get(link).text
    monkeypatch.setitem(accounts.LIFETIMES, "link", timedelta(0))
    assert (
        "has expired" in submit(second, f"/admin/link/{installation.accounts.link('ada', by='tests')}").text
    )
    assert not is_signed_in(second)


@pytest.mark.parametrize("token", [None, "wrong", "ü\0"])
def test_a_form_without_its_csrf_token_changes_nothing(site, admin, token):
    answer = admin.post("/admin/sign-out", data={"csrf_token": token})
    assert answer.status_code == 400 and "out of date" in answer.text
    assert is_signed_in(admin)
