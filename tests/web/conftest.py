"""One installation, one demo server and one browser serve all the web tests."""

import shutil
from contextlib import closing
from functools import partial

import pytest
from argon2 import PasswordHasher, profiles
from flask import Flask
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import expect, sync_playwright

from admin_pages import sign_browser_in, sign_in_path, signed_in
from admin_pages import visit as open_address
from parlance.services.installation import Installation
from parlance.services.permissions import accounts
from parlance.services.permissions.access import SCOPES
from parlance.settings import Rates, Settings
from parlance.web.app import create_app
from web_callers import ORIGIN, add_small_bot
from web_server import running


@pytest.fixture(scope="package", autouse=True)
def templates_compiled_once(tmp_path_factory):
    """Many tests make an app of their own, which would compile the same templates again."""
    cache = FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": cache})
        yield


@pytest.fixture(autouse=True)
def cheap_password_hashes(monkeypatch):
    """Argon2 is slow on purpose. A hash names its own cost, so a real server verifies these too."""
    monkeypatch.setattr(accounts, "_hasher", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture(scope="package")
def site(tmp_path_factory, bank_home, encoder_cache):
    """Shared, so a test that publishes does so on a `small_bot` of its own."""
    home = shutil.copytree(bank_home, tmp_path_factory.mktemp("site") / "home")
    with closing(Installation(Settings(home=home, database_url=None, cache=encoder_cache))) as opened:
        opened.access.allow_origin("bank-en", ORIGIN, by="tests")
        yield opened
    shutil.rmtree(home)


@pytest.fixture(scope="package")
def app(site):
    return create_app(site, rates=Rates(sign_ins=1000))  # All the tests sign in from one address.


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def admin(app, site):
    return signed_in(app, site)


@pytest.fixture(scope="package")
def key(site):
    return site.access.create_key("bank-en", scopes=SCOPES, by="tests")


@pytest.fixture
def small_bot(site, tmp_path):
    return add_small_bot(site, tmp_path / "bot")


@pytest.fixture(scope="package")
def demo(site):
    with running(site.settings, "demo") as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    """Ends with its module, because Playwright's event loop would stay running under later tests."""
    # The shell is Chromium without its windows and menus, which would double the time that a test takes.
    binary = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=binary)


@pytest.fixture
def page(browser):
    """Fails its test on a script error, a breach of the page's policy, or a request beyond loopback."""
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.goto = partial(open_address, page)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: sent.url.startswith("http://127.0.0.1:") or faults.append(sent.url))
        yield page
    assert not faults


@pytest.fixture
def visit(page, demo, site, bot):
    """Opens a page of the test module's `bot` as its editor."""
    sign_browser_in(page, demo.url + sign_in_path(site, "editor", bot))
    page.on("dialog", lambda dialog: dialog.accept())
    return lambda path: page.goto(f"{demo.url}/admin/bots/{bot}/{path}")
