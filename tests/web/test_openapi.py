import pytest
import schemathesis
from pydantic import TypeAdapter
from werkzeug.routing import Map, Rule

from admin_pages import assert_accessible
from parlance.services.permissions.access import SCOPES
from parlance.web import bodies
from parlance.web.addresses import PAGE_PATHS
from parlance.web.answers import Refusal
from parlance.web.app import api_routes
from web_callers import bearer, identity_signer

NOT_THE_API = ("/", "/docs", "/openapi.json", "/static/<path:filename>")
API = "/api/v1/bots/bank-en"


def operations(client):
    paths = client.get("/openapi.json").json["paths"]
    return [(method, path, operation) for path, item in paths.items() for method, operation in item.items()]


@pytest.fixture(scope="module")
def routes(site):
    return [route for group in api_routes(site) for route in group.routes if route.path != "/metrics"]


def test_every_route_of_the_api_is_in_a_valid_spec(app, client, routes):
    for rule in app.url_map.iter_rules():
        assert rule.rule in NOT_THE_API or rule.rule.startswith(PAGE_PATHS) or rule.rule.endswith(".js")
    routed = {(route.method.lower(), route.path.replace("<", "{").replace(">", "}")) for route in routes}
    assert {(method, path) for method, path, _ in operations(client)} == routed
    assert len({operation["operationId"] for *_, operation in operations(client)}) == len(routed)
    schemathesis.openapi.from_dict(client.get("/openapi.json").json).validate()


@pytest.mark.parametrize("scope", SCOPES)
def test_a_key_opens_the_routes_that_the_spec_says(site, client, scope):
    key = bearer(site.access.create_key("bank-en", scopes=[scope], by="tests"))
    for method, path, operation in operations(client):
        needs = operation["description"]
        opens = f"scope `{scope}`" in needs or needs.startswith(("Needs no", "Needs an API key."))
        url = path.format(bot="bank-en", conversation="c", key="k")
        status = client.open(
            url, method=method, headers=key, json={"text": "a", "turn": 1, "value": 1, "identity": "a"}
        )
        assert (status.status_code not in (401, 403)) == opens or "identity" in status.text, (
            path,
            status.text,
        )


def test_each_route_reads_and_answers_what_the_spec_says(site, client, key, routes, monkeypatch):
    urls = Map([Rule(route.path, methods=[route.method], endpoint=route) for route in routes]).bind("")
    seen, read = set(), []
    parse = bodies.Body.model_validate_json.__func__
    monkeypatch.setattr(
        bodies.Body, "model_validate_json", classmethod(lambda *a: read.append(a[0]) or parse(*a))
    )

    def call(path, token=key, **body):
        read.clear()
        method = "POST" if body else "GET"
        answer = client.open(path, method=method, headers=bearer(token), json=body or None)
        route, _ = urls.match(answer.request.path, method)
        if answer.status_code == 200:
            assert read == ([route.body] if route.body else [])
            seen.add(route.view.__qualname__)
        shape = route.answer if answer.status_code == 200 else Refusal
        TypeAdapter(shape).validate_json(answer.data, strict=True, extra="forbid")
        return answer.json

    identity = identity_signer(site, "bank-en")("c-1")
    started = call(f"{API}/conversations", identity=identity)
    chat, queued = f"{API}/conversations/{started['id']}", f"{API}/queue/{started['id']}"
    call(f"{API}/queue?agent=Ada")
    call(f"{API}/parse", text="send 2.750 dollars to Sam on Friday")
    call(f"{API}/parse", text="")
    call(f"{chat}/identity", started["token"], identity=identity)
    for text in ("when are you open?", "send $40 to Sam", "I want to talk to a person"):
        call(f"{chat}/messages", started["token"], text=text)
    call(f"{chat}/feedback", started["token"], turn=1, value=1)
    call(f"{queued}/take", agent="Ada")
    call(f"{queued}/messages", agent="Ada", text="Hello.")
    for path in (
        f"{API}/queue",
        queued,
        f"{queued}/suggestions",
        f"{queued}/draft",
        f"{API}/widget",
        "/healthz",
        "/readyz",
    ):
        call(path)
    call(f"{chat}/messages?after=0", started["token"])
    call(f"{queued}/release", agent="Ada")
    call("/rasa/bank-en/model/parse", text="send $40 to Sam")
    call("/rasa/bank-en/webhooks/rest/webhook", sender="s", message="send $40 to Sam")
    for path in ("status", "version", "webhooks/rest/"):
        call(f"/rasa/bank-en/{path}")
    unseen = {route.view.__name__ for route in routes if route.view.__qualname__ not in seen}
    assert unseen == {"settle"}  # That takes a bank that does not answer.


def test_the_reference_page_shows_every_route_and_links_to_its_shapes(demo, page, client):
    page.goto(f"{demo.url}/docs")
    assert page.locator(".route").count() == len(operations(client))
    page.locator("#post_parse").get_by_role("link", name="Parse").click()
    assert "out of scope" in page.locator(":target").inner_text()
    assert_accessible(page)
