import pytest
import schemathesis
from flask import request
from pydantic import TypeAdapter

from admin_pages import assert_accessible
from parlance.services.permissions.access import SCOPES
from parlance.web import bodies
from parlance.web.addresses import PAGE_PATHS
from parlance.web.answers import Refusal
from parlance.web.app import create_app
from parlance.web.describing import description_of
from web_callers import bearer, identity_signer

NOT_THE_API = ("/", "/docs", "/openapi.json", "/metrics", "/static/<path:filename>")
API = "/api/v1/bots/bank-en"


def operations(client):
    paths = client.get("/openapi.json").json["paths"]
    return [(method, path, operation) for path, item in paths.items() for method, operation in item.items()]


def test_every_route_of_the_api_is_in_a_valid_spec(app, client):
    routed = {
        (method.lower(), rule.rule.replace("<", "{").replace(">", "}"))
        for rule in app.url_map.iter_rules()
        if rule.rule not in NOT_THE_API
        and not rule.rule.startswith(PAGE_PATHS)
        and not rule.rule.endswith(".js")
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert {(method, path) for method, path, _ in operations(client)} == routed
    assert len({operation["operationId"] for *_, operation in operations(client)}) == len(routed)
    schemathesis.openapi.from_dict(client.get("/openapi.json").json).validate()


@pytest.mark.parametrize("scope", SCOPES)
def test_a_key_opens_the_routes_that_the_spec_says(site, client, scope):
    key = bearer(site.access.create_key("bank-en", scopes=[scope]))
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


def test_each_route_reads_and_answers_what_the_spec_says(site, key, monkeypatch):
    app, seen, read = create_app(site), set(), []
    parse = bodies.Body.model_validate_json.__func__
    monkeypatch.setattr(
        bodies.Body, "model_validate_json", classmethod(lambda *a: read.append(a[0]) or parse(*a))
    )

    @app.after_request
    def check(response):
        described = description_of(app.view_functions[request.endpoint])
        if described and response.status_code == 200:
            assert read == ([described.body] if described.body and request.method == "POST" else [])
            seen.add(request.endpoint)
        if described and described.answer is not str:
            shape = described.answer if response.status_code == 200 else Refusal
            TypeAdapter(shape).validate_json(response.data, strict=True, extra="forbid")
        read.clear()
        return response

    app.testing, client = True, app.test_client()

    def call(path, token=key, **body):
        return client.open(
            path, method="POST" if body else "GET", headers=bearer(token), json=body or None
        ).json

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
    described = {endpoint for endpoint, view in app.view_functions.items() if description_of(view)}
    assert described - seen == {"hand_offs.settle"}  # That takes a bank that does not answer.


def test_the_reference_page_shows_every_route_and_links_to_its_shapes(demo, page, client):
    page.goto(f"{demo.url}/docs")
    assert page.locator(".route").count() == len(operations(client))
    page.locator("#post_parse").get_by_role("link", name="Parse").click()
    assert "out of scope" in page.locator(":target").inner_text()
    assert_accessible(page)
