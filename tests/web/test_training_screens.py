"""Train, Evaluate and Try, through their pages."""

import json
import re
import threading
from html import unescape

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from admin_pages import assert_accessible, sign_browser_in, sign_in_path, signed_in, submit
from parlance.services.background.job_process import run_job
from parlance.store.release import jobs, workers
from parlance.store.release.workers import Worker
from parlance.web.app import create_app

OWN_BANK = """
book_visit:
  examples: [book a visit, make an appointment, schedule a meeting, I want an appointment, book me a meeting]
  task:
    public: true
    slots: {branch: {ask: "Which branch?", choices: list_branches}}
    confirm: Book a visit to {{ branch }}?
    action: book_visit
    reply: Booked, as {{ result.reference }}.
"""


@pytest.fixture
def opened(app, site, page):
    """Signs the browser in to the app, served from this process, and gives a function that opens a path."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.02]).start()
    url = f"http://127.0.0.1:{server.port}"
    sign_browser_in(page, url + sign_in_path(site))
    yield lambda path: page.goto(f"{url}/admin/bots/{path}")
    server.shutdown()
    server.server_close()


def send(page, text):
    page.get_by_role("textbox", name="Message").fill(text)
    page.keyboard.press("Enter")


class TestWithNoWorker:
    """The shared site has one from the moment that any test starts its demo."""

    @pytest.fixture
    def site(self, installation):
        return installation

    @pytest.fixture
    def app(self, site):
        return create_app(site)

    def test_train_follows_a_job_to_its_version_and_cancels_another(self, site, small_bot, page, opened):
        opened(f"{small_bot}/train")
        expect(page.get_by_text("Version 2 is up to date")).to_be_visible()
        page.keyboard.press("t")
        expect(page.get_by_role("heading", name="Training the next version")).to_be_visible()
        expect(page.get_by_text("No worker is running")).to_be_visible()

        job, worker = site.jobs.overview(small_bot).under_way, Worker("w", "a test", only_generator=False)
        assert job.recipe["name"] == "softtech"
        with site.database.write() as c:
            workers.record_heartbeat(c, worker)
            jobs.update(c, job, status="running", run=small_bot, stages=["Learning intents"], percent=40)
        expect(page.get_by_role("progressbar", name="Learning intents")).to_have_attribute("value", "40")
        assert_accessible(page)
        run_job(site.database, site.settings, small_bot)
        with site.database.write() as c:
            workers.remove(c, worker)
        expect(page.get_by_text("Version 3 is ready, and not live")).to_be_visible()

        page.get_by_role("button", name="Train now").click()
        page.once("dialog", lambda question: question.accept())
        page.get_by_role("button", name="Cancel").click()
        expect(page.get_by_text("No version was made")).to_be_visible()
        assert_accessible(page)


def test_train_and_check_name_an_action_that_nothing_answers(site, admin, small_bot, tmp_path):
    (tmp_path / "bot" / "intents" / "visits.yml").write_text(OWN_BANK)
    site.editing.import_paths(small_bot, [tmp_path / "bot"], by="tests")
    warning = "The action book_visit cannot run"
    assert warning in admin.get(f"/admin/bots/{small_bot}/train").text
    assert any(warning in finding.message for finding in site.training.check(small_bot, "softtech"))


def test_train_takes_no_file_for_a_recipe(admin, site, tmp_path):
    (tmp_path / "mine.yml").write_text("generator: null\nencoders: {en: x}")
    for recipe in (str(tmp_path / "mine.yml"), "77"):
        assert submit(admin, "/admin/bots/bank-en/train", recipe=recipe).status_code == 404
    assert site.jobs.overview("bank-en").under_way is None


def test_each_confusion_leads_to_its_examples(app, site):
    viewer = signed_in(app, site, "viewer", "bank-en")
    listing = viewer.get("/admin/bots/bank-en/evaluate/confusions").text
    links = re.findall(r'href="([^"]+/mistakes[^"]+)">See (\d+)', listing)
    confusions = list(site.evaluations.of("bank-en", 1).confusions().values())
    for (address, count), mistakes in zip(links[:5], confusions[:5], strict=True):
        shown = unescape(viewer.get(unescape(address)).text)
        assert shown.count('data-label="Taken for"') == int(count) == len(mistakes)
        assert all(mistake.text in shown for mistake in mistakes)
    assert "Accept" not in viewer.get("/admin/bots/bank-en/evaluate/scope").text
    assert viewer.get("/admin/bots/bank-en/evaluate?version=9").status_code == 404


def test_the_slider_saves_a_rate_that_the_next_version_keeps_to(site, admin, small_bot, page, opened):
    for path in ("", "/confusions", "/mistakes?about=transfer_money", "/generator"):
        assert opened(f"bank-en/evaluate{path}").ok
        assert_accessible(page)
    opened(f"{small_bot}/evaluate/scope")
    stale = page.locator("[name=seen]").input_value()
    page.get_by_role("slider").fill("70")
    point = site.evaluations.of(small_bot, 2).trade_offs[70]
    page.get_by_role("button", name=f"Accept {point.wrong_answer_rate:.2%} wrong answers").click()
    expect(page.get_by_text("Train to apply it")).to_be_visible()
    assert_accessible(page)
    assert submit(admin, f"/admin/bots/{small_bot}/evaluate/scope", rate="0.5", seen=stale).status_code == 409
    assert submit(admin, f"/admin/bots/{small_bot}/evaluate/scope", rate="nan", seen=stale).status_code == 400

    scores = site.evaluations.of(small_bot, site.training.train(small_bot, "softtech", by="tests")).scores
    assert scores["wrong_answer_rate"] == pytest.approx(point.wrong_answer_rate, abs=1e-4)
    assert scores["coverage"] >= point.coverage


def test_a_chat_asks_what_the_bank_would_say_and_becomes_a_passing_test(
    site, small_bot, page, opened, tmp_path
):
    (tmp_path / "bot" / "intents" / "visits.yml").write_text(OWN_BANK)
    site.editing.import_paths(small_bot, [tmp_path / "bot"], by="tests")
    site.training.train(small_bot, "softtech", by="tests")
    opened(f"{small_bot}/try")
    chat = page.get_by_role("group", name="The chat")
    send(page, "<b>when are you open</b>")
    expect(chat).to_contain_text("<b>when are you open</b>")
    page.get_by_role("button", name="Take back").click()
    send(page, "when are you open")
    expect(chat).to_contain_text("We open at ten.")
    page.get_by_label("Version").select_option("1")
    expect(chat).to_contain_text("We open at nine.")
    page.get_by_label("Version").select_option("3")

    send(page, "book a visit")
    page.get_by_label("Choices").fill("Soho, Leeds")
    assert_accessible(page)
    page.get_by_role("button", name="Answer so").click()
    chat.get_by_role("button", name="Leeds").click()
    chat.get_by_role("button", name="Yes").click()
    page.get_by_label("Result: reference").fill("V-12")
    page.keyboard.press("Enter")
    expect(chat).to_contain_text("Booked, as V-12.")
    page.reload()
    chat.get_by_role("button", name="when are you open").click()
    expect(page.get_by_role("region", name="Stages")).to_contain_text(
        "This is the reply of the intent hours."
    )

    page.get_by_role("button", name="Save as a test").click()
    page.get_by_label("Name of the test").fill("a visit")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Saved the test")).to_be_visible()
    page.get_by_role("link", name="Tests").click()
    page.get_by_role("button", name="Run all").click()
    expect(page.get_by_text("Version 3: 1 passed, 0 failed.")).to_be_visible()
    page.get_by_label("Version").select_option("1")
    page.get_by_role("button", name="Run a visit").click()
    expect(page.get_by_text("expected the reply to contain 'We open at ten.'")).to_be_visible()
    assert_accessible(page)
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Delete a visit").click()
    expect(page.get_by_text("There are no conversation tests yet")).to_be_visible()


def test_a_chat_that_cannot_be_played_or_saved_says_why(admin):
    def sent(path, **chat):
        return submit(admin, f"/admin/bots/bank-en/try{path}", chat=json.dumps(chat), name="x")

    assert "The text is empty" in sent("", version=1, messages=[" "]).text
    assert sent("", version=7).status_code == 404
    assert "Send a message first" in sent("/tests", version=1).text
