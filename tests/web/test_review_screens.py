"""Review, Collect, Conversations and the Privacy tab."""

import json
import re

import pytest
from playwright.sync_api import expect

from admin_pages import assert_accessible, form_token, sign_browser_in, sign_in_path, submit
from parlance.web.app import create_app
from parlance.web.rates import Rates
from vault_bot import CRYPTO, HOURS, Vault

MARKUP = """<b>hi</b><img src="data:," onerror="document.title='x'">"""


@pytest.fixture
def vault(site, tmp_path):
    return Vault(site, tmp_path)


def test_a_reviewer_makes_an_intent_with_a_click_and_labels_with_a_key(page, demo, site, vault):
    for text in (*CRYPTO, MARKUP, "qzvrk"):
        vault.dislike(vault.chat(text)[0], 1)
    sign_browser_in(page, demo.url + sign_in_path(site, "editor", vault.bot))
    page.goto(f"{demo.url}/admin/bots/{vault.bot}/review")
    status, marked = page.get_by_role("status"), page.locator(".marked .text")
    expect(page.get_by_text(MARKUP)).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="Make an intent").click()
    expect(status).to_contain_text("Made the intent bitcoin")
    assert vault.examples()[CRYPTO[0]].intent.startswith("bitcoin")

    page.get_by_text("qzvrk").click()
    page.keyboard.press("o")
    expect(status).to_have_text("Labelled as out of scope: 1 message.")
    page.keyboard.press("u")
    expect(marked).to_have_text("qzvrk")
    page.keyboard.press("i")
    page.keyboard.type("pay\n")
    expect(status).to_have_text("Added to pay: 1 message.")
    expect(marked).to_have_text(MARKUP)
    suggested = page.locator("[data-key='1']").get_attribute("data-intent")
    page.keyboard.press("1")
    expect(page.get_by_role("heading", name="Nothing to review")).to_be_visible()
    assert [vault.examples()[text].intent for text in ("qzvrk", MARKUP)] == ["pay", suggested]


def test_a_link_is_shared_and_written_on(page, demo, site, vault):
    sign_browser_in(page, demo.url + sign_in_path(site, "editor", vault.bot))
    page.goto(f"{demo.url}/admin/bots/{vault.bot}/collect")
    page.get_by_role("button", name="New link").click()
    page.get_by_label("Name").fill("Staff")
    page.get_by_label("Situation").fill(MARKUP)
    assert_accessible(page)
    page.get_by_role("button", name="Make the link").click()
    address = page.locator("#address").inner_text()
    assert_accessible(page)

    page.context.clear_cookies()
    page.goto(address)
    expect(page.locator("blockquote")).to_have_text(MARKUP)
    boxes = page.get_by_role("textbox")
    for n, text in enumerate(("first way", "second way", "First way!")):
        boxes.nth(n).fill(text)
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("alert")).to_contain_text("are the same")
    assert_accessible(page)
    boxes.last.fill("third way")
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("status")).to_contain_text("Thank you")
    assert set(vault.waiting("contributed")) == {"first way", "second way", "third way"}


def test_a_conversation_is_found_read_exported_and_erased(page, demo, site, vault):
    id, _ = vault.chat(HOURS, f"{MARKUP} Iğdır", "pay $40 please", customer="c1")
    sign_browser_in(page, demo.url + sign_in_path(site))
    page.goto(f"{demo.url}/admin/bots/{vault.bot}/conversations?q=IGDIR&customer=c1")
    assert_accessible(page)
    page.get_by_role("link", name=MARKUP).click()
    expect(page.locator(".marked p")).to_have_text(f"{MARKUP} Iğdır")
    page.locator("main summary").last.click()
    expect(page.get_by_text("Filled amount 40 USD")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("link", name="Export or erase").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export as JSON").click()
    assert json.loads(download.value.path().read_text())["conversations"][0]["id"] == id
    assert_accessible(page)
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Erase").click()
    expect(page.get_by_role("status")).to_contain_text("Erased 1 conversation")


def test_the_contributors_page_speaks_the_bots_language_and_is_rate_limited(site, tmp_path):
    bot = f"tr-{tmp_path.name[-20:]}"
    (tmp_path / "rows.csv").write_text("text,category\nkartım kayboldu,kayip\n", encoding="utf-8")
    site.editing.import_paths(bot, [tmp_path / "rows.csv"], "tr", by="tests")
    link = site.collecting.link(bot, site.collecting.create(bot, "Şube", "Cüzdanınız yok.", None, by="Ada"))
    client, path = create_app(site, rates=Rates(starts=1)).test_client(), f"/collect/{link.token}"
    form = {"scenario": link.scenarios[0].id, "sentence": ["cüzdan yok", "kart gitti", "çalındı"]}
    assert re.search('lang="tr".*Gönder', client.get(path).text, re.DOTALL)
    assert client.post(path, data=form).status_code == 303
    refused = client.post(path, data=form)
    assert (refused.status_code, 'value="çalındı"' in refused.text) == (429, True)
    assert client.get("/collect/wrong").status_code == 404


def test_bad_input_and_other_bots_ids_are_refused(admin, site, vault):
    base, (id, _) = f"/admin/bots/{vault.bot}", vault.chat(HOURS)
    for query in ("version=x", "since=2027-13-01", "outcome=x", f"start={10**20}"):
        assert admin.get(f"{base}/conversations?{query}").status_code == 400
    assert admin.get(f"{base}/conversations?q=a&since=0001-01-01&until=9999-12-31").status_code == 200
    assert admin.get(f"{base}/conversations?q={id}").location.endswith(id)
    assert admin.get(f"/admin/bots/bank-en/conversations/{id}").status_code == 404
    assert (
        submit(admin, "/admin/bots/bank-en/settings/privacy/erase", kind="conversation", id=id).status_code
        == 404
    )
    link = site.collecting.create(vault.bot, "Staff", "Anything.", None, by="Ada")
    assert submit(admin, f"/admin/bots/bank-en/collect/{link}/delete").status_code == 404
    for fields in ({"key": 2**63, "choice": "dismiss"}, {"key": 1, "choice": "label"}, {"choice": "dismiss"}):
        assert (
            admin.post(f"{base}/review/decide", data={"csrf_token": form_token(admin), **fields}).status_code
            == 400
        )
