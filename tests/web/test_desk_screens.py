"""The Agent desk, Analytics and the widget's tab."""

import re

import pytest
from playwright.sync_api import expect

from admin_pages import assert_accessible, form_token, sign_browser_in, sign_in_path, signed_in, submit
from desk_bots import DONATE, HOURS, PERSON, add_charity, converse, lose_outcome
from parlance.web.app import create_app
from web_callers import ORIGIN, bearer

MARKUP = """<b>hi</b><img src="data:," onerror="document.title='x'">"""
LOOK = {"color": "#aa0000", "background": "#ffffff", "side": "left"}


@pytest.fixture
def bot(site, tmp_path, mock):
    return add_charity(site, tmp_path, mock)


def test_an_agent_answers_from_the_keyboard_and_loses_nothing_typed(page, demo, site):
    page.goto(demo.url + sign_in_path(site, "agent", "bank-en"))
    expect(page.get_by_role("heading", name="No conversation is open")).to_be_visible()
    started, send = converse(site, "bank-en", PERSON, MARKUP)
    page.locator(f"a[href$='{started.id}']").click()
    lines, box = page.get_by_role("log").locator("p"), page.get_by_role("textbox", name="Your reply")
    expect(lines.nth(3)).to_have_text(MARKUP)
    page.get_by_role("button", name="Take over").press("t")
    box.fill("One moment.")

    send("I have lost my card")
    expect(lines.last).to_have_text("I have lost my card")
    page.reload()
    expect(box).to_have_value("One moment.")
    suggestion = page.get_by_role("group", name="Smart replies").get_by_role("button").first
    reply = f"One moment. {suggestion.text_content()[1:]}"
    assert_accessible(page)
    for key in ("Escape", "1", "Enter"):
        page.keyboard.press(key)
    expect(lines.last).to_have_text(reply)
    expect(box).to_have_value("")
    assert (
        site.conversations.transcript("bank-en", started.id, started.token)["messages"][-1]["text"] == reply
    )

    page.get_by_role("button", name="Write a draft").click()
    expect(page.get_by_text(re.compile("model.s own wording|no safe draft"))).to_be_visible()
    page.get_by_role("button", name="Release to the bot").click()
    expect(page.get_by_text("The bot answers that customer again.")).to_be_visible()
    assert send("hello")["replies"]


def test_a_reply_whose_answer_was_lost_is_posted_once(page, demo, site, bot):
    started, _ = converse(site, bot, PERSON)
    page.goto(demo.url + sign_in_path(site, "agent", bot))
    page.locator(f"a[href$='{started.id}']").click()
    page.wait_for_url(f"**/{started.id}")
    page.route("**/take", lambda route: route.abort(), times=1)
    page.get_by_role("button", name="Take over").click()
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    expect(page.locator("#connection")).to_be_attached()
    with page.expect_event("load"):
        page.get_by_role("button", name="Take over").click()
    page.route("**/messages", lambda route: route.fetch() and route.abort(), times=1)
    box = page.get_by_role("textbox", name="Your reply")
    box.fill("On it.")
    box.press("Enter")
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    page.reload()
    for times in (1, 2):  # Once it has been answered, the same words are a new reply.
        box.fill("On it.")
        box.press("Enter")
        expect(box).to_have_value("")
        lines = site.conversations.transcript(bot, started.id, started.token)["messages"]
        assert [line["text"] for line in lines].count("On it.") == times


def test_a_release_at_the_desk_waits_for_what_is_not_yet_on_screen(page, demo, site, bot):
    (started, send), (_, send_other), _ = (converse(site, bot, PERSON) for _ in range(3))
    page.on("dialog", lambda question: question.accept())
    page.clock.install(time=0)
    page.clock.pause_at(60)  # No poll comes to the rescue.
    page.goto(demo.url + sign_in_path(site, "agent", bot))
    with page.expect_response(f"**/{started.id}/poll*"):
        page.goto(f"{demo.url}/admin/bots/{bot}/desk/{started.id}")
    send("stop my gift, my card was stolen")
    page.get_by_role("button", name="Release to the bot").click()
    expect(page.get_by_text("a message that you have not seen")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("my card was stolen")

    send(MARKUP)
    page.get_by_role("link", name="Release several").click()
    expect(page.get_by_role("row").nth(1)).to_contain_text(MARKUP)
    send_other("one more thing")
    page.get_by_label("Tick all").check()
    page.get_by_role("button", name="Release the ticked").click()
    expect(page.get_by_text("Released 2 of 3")).to_be_visible()
    expect(page.get_by_role("row").last).to_contain_text("one more thing")


def test_an_unknown_outcome_is_settled_at_the_desk_and_shows_in_analytics(page, demo, site, bot, mock):
    started = lose_outcome(site, bot, mock)
    site.feedback.give(bot, started.id, started.token, 1, -1)
    converse(site, bot, DONATE, PERSON)
    page.goto(demo.url + sign_in_path(site, "admin", bot))
    page.get_by_role("link", name="Settle at the agent desk").click()
    page.get_by_role("link", name="Unknown outcome").click()
    expect(page.get_by_text(mock.calls[0][0]["Idempotency-Key"])).to_be_visible()
    assert_accessible(page)
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="It did not go through").click()
    expect(page.get_by_text("recorded as failed")).to_be_visible()
    expect(page.get_by_role("link", name="Settle at the agent desk")).to_have_count(0)

    page.get_by_role("link", name="Analytics").click()
    task = page.get_by_role("row", name="donate")
    expect(task).to_contain_text("1 at the read-back 1 failed")
    expect(task).to_contain_text("1 when asked for amount 1 handed off")
    assert_accessible(page)
    page.get_by_label("Period").select_option("Today")
    expect(page.get_by_role("heading", name="By day")).to_have_count(0)


def test_the_preview_follows_the_form_and_saving_reaches_the_widget(page, demo, site, bot):
    sign_browser_in(page, demo.url + sign_in_path(site, "admin", bot))
    page.goto(f"{demo.url}/admin/bots/{bot}/settings/widget")
    page.get_by_role("textbox", name="Main colour", exact=True).fill("#ffe600")
    page.get_by_role("group", name="Turkish").get_by_label("Title").fill("Işık")
    expect(page.locator("#preview .header")).to_have_css("background-color", "rgb(255, 230, 0)")
    expect(page.locator("#preview h2")).to_have_text("Işık")
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    look = demo.http.get(f"/api/v1/bots/{bot}/widget").json()
    assert (look["color"], look["texts"]["tr"]["title"]) == ("#ffe600", "Işık")


def test_a_stale_or_wrong_look_is_refused(site, admin, bot):
    tab, seen = f"/admin/bots/{bot}/settings/widget", site.widget_themes.get(bot).stamp
    for wrong in ({"color": "red;x"}, {"side": "top"}, {"en.title": "x" * 61}):
        assert submit(admin, tab, seen=seen, **LOOK | wrong).status_code == 400
    assert submit(admin, tab, seen=seen, **LOOK).status_code == 200
    assert submit(admin, tab, seen=seen, **LOOK | {"color": "#00aa00"}).status_code == 409
    assert site.widget_themes.get(bot).color == LOOK["color"]


def test_the_snippet_has_the_proxys_scheme_and_a_warning_until_an_origin_is_allowed(site, bot):
    admin, tab = signed_in(create_app(site, proxies=1), site), f"/admin/bots/{bot}/settings/widget"
    shown = admin.get(tab, headers={"X-Forwarded-Proto": "https"}).text
    assert ("https://localhost/widget.js" in shown, "No site may use this bot" in shown) == (True, True)
    site.access.allow_origin(bot, ORIGIN, by="tests")
    assert "No site may use this bot" not in admin.get(tab).text


def test_a_poll_makes_the_agent_present_and_opens_only_the_bots_own_queue(app, site, bot):
    agent, desk = signed_in(app, site, "agent", bot), f"/admin/bots/{bot}/desk"
    unqueued, others = converse(site, bot, HOURS)[0], converse(site, "bank-en", PERSON)[0]
    assert agent.get(desk).status_code == 200
    alone = converse(site, bot)[1](PERSON)["replies"]
    for id in (unqueued.id, others.id):
        assert agent.get(f"{desk}/{id}").status_code == submit(agent, f"{desk}/{id}/take").status_code == 404
        assert (
            not agent.post(f"{desk}/{id}/poll", data={"csrf_token": form_token(agent)}).json["lines"].strip()
        )
    assert converse(site, bot)[1](PERSON)["replies"] != alone
    site.hand_offs.release("bank-en", others.id, by="tests")


def test_a_thumb_is_one_of_three_numbers(client, site, bot):
    started, _ = converse(site, bot, HOURS)
    path = f"/api/v1/bots/{bot}/conversations/{started.id}/feedback"
    for turn, value, status in ((1, 2, 400), (1, True, 400), (2**70, 1, 400), (2, 1, 400), (1, 1, 200)):
        sent = client.post(path, json={"turn": turn, "value": value}, headers=bearer(started.token))
        assert sent.status_code == status
