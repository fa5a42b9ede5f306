"""Teams in Settings, at the desk and in the queue API, and the export of conversations."""

import json

import pytest
from playwright.sync_api import expect

from admin_pages import assert_accessible, button, sign_browser_in, sign_in_path, submit
from desk_bots import HOURS, PERSON, add_charity, close_for_a_week, converse
from web_callers import bearer


@pytest.fixture
def bot(site, tmp_path, mock):
    return add_charity(site, tmp_path, mock)


def test_an_admin_sets_up_a_team_and_passes_it_a_call_back(page, demo, site, bot):
    close_for_a_week(site, bot)
    started, _ = converse(site, bot, PERSON, "202-555-0143")
    converse(site, bot, PERSON)
    sign_browser_in(page, demo.url + sign_in_path(site, "admin", bot))
    page.goto(f"{demo.url}/admin/bots/{bot}/settings/teams")
    expect(page.get_by_text("Closed until")).to_be_visible()
    form = page.get_by_role("form", name="New team")
    form.get_by_role("textbox", name="Name", exact=True).fill("<b>R&D</b>")
    form.get_by_label("Opening hours").fill("all week")
    button(form, "Add team").click()
    expect(form).to_contain_text("'all' is neither a day")
    form.get_by_label("Opening hours").fill("always")
    button(form, "Add team").click()
    expect(page.get_by_role("form", name="<b>R&D</b>")).to_contain_text("Open now")
    assert_accessible(page)

    page.goto(f"{demo.url}/admin/bots/{bot}/desk/{started.id}")
    expect(page.get_by_text("Take over to see the number")).to_be_visible()
    button(page, "Pass to a team").click()
    page.get_by_label("Comment").fill("Wants a receipt")
    button(page, "Pass on").click()
    expect(page.get_by_text("The conversation is for <b>R&D</b> now.")).to_be_visible()
    page.get_by_role("navigation", name="Teams").get_by_role("link", name="R&D").click()
    queue = page.get_by_role("navigation", name="Queue").get_by_role("link")
    expect(queue).to_have_count(1)
    queue.click()
    button(page, "Take over").click()
    expect(page.get_by_role("link", name="+12025550143")).to_be_visible()
    expect(page.get_by_text("Wants a receipt")).to_be_visible()
    expect(queue).to_have_count(1)
    assert_accessible(page)


def test_after_a_take_over_a_digit_picks_a_smart_reply_unless_it_begins_a_number(page, demo, site):
    started, _ = converse(site, "bank-en", PERSON, "I have lost my card")
    sign_browser_in(page, demo.url + sign_in_path(site, "agent", "bank-en"))
    page.goto(f"{demo.url}/admin/bots/bank-en/desk/{started.id}")
    page.route("**/suggestions", lambda route: route.fulfill(json={"suggestions": ["One.", "Two."]}))
    button(page, "Take over").press("t")
    box = page.get_by_role("textbox", name="Your reply")
    expect(button(page, "Two.")).to_be_visible()
    page.keyboard.press("2")
    expect(box).to_have_value("Two.")
    page.keyboard.type("0 minutes, 1 at most")
    expect(box).to_have_value("20 minutes, 1 at most")
    box.fill("")
    box.click()
    page.keyboard.type("2 days")
    expect(box).to_have_value("2 days")
    site.hand_offs.release("bank-en", started.id, by="tests", seen=99)


def test_a_stale_form_of_hours_is_refused(admin, site, bot):
    tab, seen = f"/admin/bots/{bot}/settings/teams", site.teams.roster(bot).everyone.stamp
    assert submit(admin, tab, seen=seen, hours="mon 09:00-17:00").status_code == 200
    assert submit(admin, tab, seen=seen, hours="always").status_code == 409
    assert [submit(admin, tab, name="cards", seen="").status_code for _ in "ab"] == [200, 409]


def test_the_queue_api_gives_a_steps_team_and_summary_and_passes_it_on(client, site, bot, tmp_path):
    (tmp_path / bot / "intents" / "refund.yml").write_text(
        """refund:
  examples: [I want a refund, refund my gift, give my money back, refund please, can I get a refund]
  task:
    public: true
    slots: {amount: {type: money, ask: "How much?"}}
    steps: [{ask: amount}, {hand_off: {team: refunds, summary: "Wants {{ amount }} back"}}]
"""
    )
    site.editing.import_paths(bot, [tmp_path / bot], by="tests")
    site.releases.publish(bot, site.training.train(bot, "softtech", by="tests"), by="tests")
    site.teams.save(bot, "finance", by="tests")
    started, _ = converse(site, bot, "I want a refund", "$5")
    converse(site, bot, PERSON)
    api, key = f"/api/v1/bots/{bot}", bearer(site.access.create_key(bot, scopes=["agent"], by="tests"))

    [entry] = client.get(f"{api}/queue?team=refunds", headers=key).json["queue"]
    [task] = entry["tasks"]
    assert (task["summary"], task["slots"]["amount"]["amount"]) == ("Wants $5.00 back", "5")
    assert client.get(f"{api}/teams", headers=key).json == {"teams": ["finance"]}
    for team, status in (("sales", 400), ("finance", 200), ("finance", 409)):
        body = {"agent": "ada", "team": team}
        assert client.post(f"{api}/queue/{started.id}/transfer", json=body, headers=key).status_code == status
    shown = client.get(f"{api}/queue/{started.id}", headers=key).json
    assert (shown["team"], shown["tasks"], shown["messages"][1]["text"]) == (
        "finance",
        [task],
        "I want a refund",
    )


def test_conversations_are_downloaded_as_json_lines(admin, site, bot):
    ids = [converse(site, bot, HOURS)[0].id for _ in "ab"]
    path = f"/admin/bots/{bot}/conversations/export"
    download = submit(admin, path, since="2020-01-01", until="")
    assert [json.loads(line)["id"] for line in download.text.splitlines()] == ids
    assert download.headers["Content-Disposition"].endswith('.jsonl"')
    assert submit(admin, path, since="yesterday").status_code == 400
