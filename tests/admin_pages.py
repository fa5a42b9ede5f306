"""Using the admin pages as someone signed in: through Flask's client, or in the browser."""

import re
from uuid import uuid4

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Page

DESKTOP, PHONE = {"width": 1280, "height": 860}, {"width": 390, "height": 844}


def sign_in_path(installation, role=None, bot=None):
    """Add a person with this role in the bot, or else an admin of everything, and return their link."""
    name = f"{role or 'admin'}-{uuid4().hex[:6]}"
    installation.accounts.create(name, None, is_admin=role is None, by="tests")
    if role:
        installation.accounts.set_role(name, bot, role, by="tests")
    return f"/admin/link/{installation.accounts.link(name, by='tests')}"


def signed_in(app, installation, role=None, bot=None):
    client = app.test_client()
    use_link(client, sign_in_path(installation, role, bot))
    return client


def use_link(client, link, **options):
    """Open a sign-in link with Flask's or httpx's client, and press its button."""
    return client.post(link, data={"csrf_token": _token_in(client.get(link).text)}, **options)


def sign_browser_in(page, link):
    """Use a sign-in link with the browser's cookies, without drawing its page or the one that follows."""
    assert page.request.post(link, form={"csrf_token": _token_in(page.request.get(link).text())}).ok


def _token_in(html):
    return re.search(r'"csrf_token" value="(.+?)"', html)[1]


def visit(page, address, **options):
    """Open an address in the browser. If it is a sign-in link, also press the button that signs in."""
    response = Page.goto(page, address, **options)
    if "/admin/link/" in address:
        with page.expect_navigation():
            page.get_by_role("button", name="Sign in").click()
    return response


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def form_token(client):
    answer = client.get("/admin/form-token", follow_redirects=True)
    return answer.json["token"] if answer.is_json else _token_in(answer.text)


def submit(client, path, /, **fields):
    """Send a form as a browser with no script would, and return the page that follows."""
    page = client.post(path, data={"csrf_token": form_token(client), **fields}, follow_redirects=True)
    for response in (*page.history, page):
        response.request.input_stream.close()  # The test client holds a large upload in a temporary file.
    return page


def assert_accessible(page):
    """Axe finds nothing serious, and at a phone's width nothing sticks out sideways."""
    page.evaluate(AXE_SCRIPT)
    # The rest of the report is large, and slow to copy out of the browser.
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(report => report.violations)")
    serious = [found for found in violations if found["impact"] in ("serious", "critical")]
    assert not [(found["id"], [node["html"] for node in found["nodes"][:3]]) for found in serious]
    before = page.viewport_size
    page.set_viewport_size(PHONE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    page.set_viewport_size(before)
