"""Review's pages for replies inside tasks."""

import pytest
from playwright.sync_api import expect

from admin_pages import assert_accessible, sign_browser_in, sign_in_path, submit
from repair_bot import AT_BUDGET, AT_READ_BACK, AT_RIDER, add_repair_bot, chat

NAMING = "these days it is only sunny that has been getting around on it if you must know"
MARKUP = "<b>onward</b> we go then"


@pytest.fixture
def bot(site, tmp_path):
    add_repair_bot(site, tmp_path / "bot", name := f"repairs-{tmp_path.name[-20:]}")
    for messages in (
        (*AT_RIDER, NAMING),
        (*AT_READ_BACK, MARKUP),
        (*AT_BUDGET, "that grommit can go to the moon"),
    ):
        chat(site, *messages, bot=name)
    return name


def test_an_editor_labels_dismisses_and_removes(page, demo, site, bot):
    sign_browser_in(page, demo.url + sign_in_path(site, "editor", bot))
    page.goto(f"{demo.url}/admin/bots/{bot}/review")
    page.get_by_role("link", name="Inside tasks 3").click()
    row, status = page.get_by_role("form", name=NAMING), page.get_by_role("status")
    expect(row).to_contain_text("Whose bike is it?")
    expect(row.get_by_label("rider")).to_be_hidden()
    row.get_by_label("What it meant").select_option(label="Gives an answer, or a new value")
    row.get_by_label("rider").fill("Priya")
    row.get_by_role("button", name="Label").click()
    expect(page.get_by_role("alert")).to_contain_text("does not have the words “Priya”")
    assert_accessible(page)
    row.get_by_label("rider").fill("sunny")
    row.get_by_role("button", name="Label").click()
    expect(status).to_contain_text("Labelled as")

    row = page.get_by_role("form", name=MARKUP)
    expect(row.get_by_text(MARKUP)).to_be_visible()
    expect(row.get_by_role("option", name="Wants to leave it empty")).to_have_count(0)
    row.get_by_role("button", name="Dismiss").click()
    expect(status).to_have_text("Dismissed.")

    page.get_by_role("link", name="Labelled 1").click()
    page.get_by_label("only [sunny](rider)").check()
    assert_accessible(page)
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Remove ticked").click()
    expect(page.get_by_role("link", name="Waiting 2")).to_be_visible()


def test_bad_input_and_another_bot_s_turn_are_refused(admin, site, bot):
    key, base = site.turn_review.queue(bot, by="Ada")[0].latest.key, f"/admin/bots/{bot}/review/turns"
    for fields in (
        {"key": key},
        {"key": key, "act": "complaint"},
        {"key": 2**63, "act": "cancel"},
        {"act": "deny"},
    ):
        assert submit(admin, f"{base}/label", **fields).status_code == 400
    assert submit(admin, "/admin/bots/bank-en/review/turns/label", key=key, act="cancel").status_code == 409
    assert submit(admin, f"{base}/label", key=key, act="cancel").status_code == 200
    [id] = site.turn_review.labelled(bot)
    assert "Removed 0" in submit(admin, "/admin/bots/bank-en/review/turns/labelled/remove", id=id).text
