"""Each role, on every route that the app has."""

import re

import pytest

from admin_pages import form_token, signed_in
from parlance.services.permissions.rights import ROLES
from parlance.web.admin.guard import need_of

STAFF, EDITORS = {"admin", "editor", "viewer"}, {"admin", "editor"}
# For each screen, the most roles that any of its routes may let look, and change. It is written apart from
# the views' own marks, so that a wrong mark fails here.
ALLOWED = {
    **dict.fromkeys(("intents", "entities", "tasks", "replies", "train", "evaluate"), (STAFF, EDITORS)),
    **dict.fromkeys(("trying", "review", "collect"), (EDITORS, EDITORS)),
    **dict.fromkeys(("settings", "widget", "privacy"), ({"admin"}, {"admin"})),
    "start": (STAFF, EDITORS),
    "versions": (STAFF, EDITORS),
    "conversations": (EDITORS, EDITORS),
    "desk": ({"admin", "agent"}, {"admin", "agent"}),
    "analytics": (STAFF, set()),
    "people": (set(), set()),
}
OWN = {"admin.home", "admin.form_token", "admin.people.account", "admin.people.change_password"}


def routes(app, bot):
    urls = app.url_map.bind("localhost")
    for rule in app.url_map.iter_rules():
        if rule.endpoint.startswith("admin.") and not rule.endpoint.startswith("admin.sign_in."):
            values = {
                name: min(getattr(kind, "items", None) or ["1"]) for name, kind in rule._converters.items()
            }
            values |= {"bot": bot} if "bot" in values else {}
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                yield rule.endpoint, method, urls.build(rule.endpoint, values, method=method)


def test_a_stranger_is_sent_to_sign_in_from_every_route(app, client):
    found = list(routes(app, "bank-en"))
    assert len(found) > 60
    assert {client.open(path, method=method).location for _, method, path in found} == {"/admin/sign-in"}


@pytest.mark.parametrize("role", ROLES)
def test_a_role_is_refused_whatever_it_may_not_do_in_its_bot(app, site, role):
    client = signed_in(app, site, role, "bank-en")
    token, refused = form_token(client), 0
    for endpoint, method, path in routes(app, "bank-en"):
        if endpoint in OWN:
            continue
        with app.app_context():
            has_right = need_of(endpoint).right in ROLES[role]
        if has_right:
            assert role in ALLOWED[endpoint.split(".")[1]][method != "GET"], (endpoint, method)
        else:
            assert client.open(path, method=method, data={"csrf_token": token}).status_code == 403, path
            refused += 1
    assert refused


def test_only_an_admin_releases(app):
    with app.app_context():
        for view in ("publish", "rollback"):
            assert need_of(f"admin.versions.{view}").right == "manage"


def test_an_admin_of_one_bot_has_no_right_in_another(app, site, small_bot):
    client = signed_in(app, site, "admin", small_bot)
    token = form_token(client)
    for endpoint, method, path in routes(app, "bank-en"):
        if endpoint not in OWN:
            assert client.open(path, method=method, data={"csrf_token": token}).status_code == 403, path
    assert "bank-en" not in client.get("/admin/", follow_redirects=True).text


def test_no_route_changes_anything_without_the_form_token(app, admin):
    for _, method, path in routes(app, "bank-en"):
        if method != "GET":
            assert "out of date" in admin.open(path, method=method).text, path


@pytest.mark.parametrize("role", ROLES)
def test_each_role_lands_on_a_screen_and_its_menu_leads_nowhere_forbidden(app, site, role):
    client = signed_in(app, site, role, "bank-en")
    page = client.get("/admin/", follow_redirects=True)
    links = re.findall(r'<a href="([^"]+)" data-key="g ', page.text)
    assert len(links) == {"admin": 14, "editor": 12, "agent": 1, "viewer": 8}[role]
    assert [link for link in links if client.get(link, follow_redirects=True).status_code != 200] == []


def test_a_role_that_is_taken_away_ends_at_once(app, site):
    client = signed_in(app, site, "viewer", "bank-en")
    assert client.get("/admin/bots/bank-en/versions").status_code == 200
    name = site.audit.entries("bank-en", limit=1)[0].subject.partition(":")[0]
    site.accounts.set_role(name, "bank-en", None, by="tests")
    assert client.get("/admin/bots/bank-en/versions").status_code == 403
    assert "no role here" in client.get("/admin/").text
