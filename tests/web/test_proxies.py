import re

import pytest

from parlance.web.app import create_app
from parlance.web.rates import Rates
from web_callers import PASSWORD

SITE = "https://chat.example.com:8443"
FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "chat.example.com:8443"}


@pytest.mark.parametrize(("proxies", "addresses"), [(1, "192.0.2.1"), (2, "192.0.2.1, 192.0.2.99")])
def test_behind_tls_a_sign_in_works_from_the_public_address_only(installation, proxies, addresses):
    installation.accounts.create("ada", PASSWORD, by="tests")
    client = create_app(installation, proxies=proxies).test_client()
    headers = {**FORWARDED, "X-Forwarded-For": addresses}
    assert client.get("/admin", headers=headers).location == f"{SITE}/admin/"
    form = client.get("/admin/sign-in", headers=headers)
    assert "max-age" in form.headers["Strict-Transport-Security"] and "Secure" in form.headers["Set-Cookie"]
    fields = {
        "name": "ada",
        "password": PASSWORD,
        "csrf_token": re.search(r'_token" value="(.+?)"', form.text)[1],
    }

    def sign_in(referrer):
        return client.post("/admin/sign-in", data=fields, headers={**headers, "Referer": referrer})

    assert sign_in("https://other.example.com/").status_code == 400
    assert sign_in(f"{SITE}/admin/sign-in").status_code == 303


def test_a_caller_cannot_escape_its_limit_by_naming_another_address(installation):
    client = create_app(installation, proxies=1, rates=Rates(sign_ins=1)).test_client()
    callers = ("192.0.2.1", "192.0.2.7, 192.0.2.1", "192.0.2.2")
    answers = [client.get("/admin/link/x", headers={"X-Forwarded-For": caller}) for caller in callers]
    assert [answer.status_code for answer in answers] == [403, 429, 403]


def test_without_proxies_their_headers_are_ignored_with_one_warning(installation, caplog):
    client = create_app(installation).test_client()
    for _ in range(2):
        answer = client.get("/admin", headers={**FORWARDED, "X-Forwarded-For": "192.0.2.1"})
    assert answer.location == "http://localhost/admin/" and "Strict-Transport-Security" not in answer.headers
    assert caplog.text.count("--proxies") == 1
