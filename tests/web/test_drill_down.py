"""Every figure of Analytics opens the conversations that it counts."""

import html
import re
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from admin_pages import assert_accessible, sign_in_path, signed_in
from desk_bots import DONATE, HOURS, PERSON, add_charity, converse, expire_tasks
from mock_bank import MockBank

ZONE = ZoneInfo("Pacific/Kiritimati")  # Fourteen hours ahead, so that a day in UTC would not do.
CRYPTO = ("bitcoin price", "bitcoin wallet", "sell my bitcoins")


@pytest.fixture(scope="module")
def busy(site, tmp_path_factory):
    """A bot with a canary that has ended. Also which conversations each version had while it ran."""
    with MockBank() as mock:
        bot = add_charity(site, tmp_path_factory.mktemp("busy"), mock, time_zone=ZONE.key)
        for texts in ((DONATE, "$5", "yes"), (DONATE, "$5", "no"), (DONATE, PERSON), (DONATE,), *zip(CRYPTO)):
            started, _ = converse(site, bot, *texts)
    site.feedback.give(bot, started.id, started.token, 1, -1)
    site.analytics.roll_up()
    candidate, by_version = site.training.train(bot, "softtech", by="tests"), {1: set(), 2: set()}
    site.releases.start_canary(bot, candidate, 50, by="tests")
    while not all(by_version.values()):
        started, send = converse(site, bot)
        by_version[send(HOURS)["model_version"]].add(started.id)
    site.releases.start_canary(bot, candidate, 1, by="tests")
    site.releases.stop_canary(bot, by="tests")
    converse(site, bot, HOURS)
    expire_tasks(site)
    return bot, by_version


def links_on(page):
    found = re.findall(r'<a href="([^"]*/counted[^"]*)"([^>]*)>([^<]*)', page)
    return {html.unescape(address): text for address, _, text in found}


def test_every_link_opens_as_many_as_its_figure_says(admin, app, site, busy):
    bot, _ = busy
    pages = [f"/admin/bots/{bot}/analytics{rest}" for rest in ("?days=7", "/task?name=donate")]
    links = {address: text for page in pages for address, text in links_on(admin.get(page).text).items()}
    asked = [parse_qs(urlsplit(address).query) for address in links]
    assert {"step", "asked", "ending", "subject", "version"} <= {name for query in asked for name in query}
    for address, text in links.items():
        page = admin.get(address).text
        total = int(re.search(r"<h1>.*: (\d+)</h1>", page)[1])
        assert sum(map(int, re.findall(r'"Counts for">(\d+)', page))) == total > 0, address
        if shown := re.fullmatch(r"(\d+)( (?!ms$|s$).*)?", text):
            assert int(shown[1]) == total, address

    viewer = signed_in(app, site, "viewer", bot)
    assert not re.search("/counted|bitcoin", viewer.get(pages[0]).text)
    assert viewer.get(next(iter(links))).status_code == 403
    for query in (
        "figure=x",
        "figure=tasks&version=x",
        "figure=tasks&first=1",
        f"figure=tasks&canary={2**70}",
    ):
        assert admin.get(f"/admin/bots/{bot}/conversations/counted?{query}").status_code == 400


def test_a_stopped_canary_is_found_again_with_its_true_share(admin, busy):
    bot, by_version = busy
    history = admin.get(f"/admin/bots/{bot}/versions/canaries").text
    assert "50% → 1%" in history
    page = admin.get(re.search(r'href="([^"]*canary=\d+)"', history)[1]).text
    share = len(by_version[2]) / len(by_version[1] | by_version[2])
    assert f"In all, {share:.1%} of the conversations went to version 2." in page
    for version, ids in by_version.items():
        [address] = (a for a in links_on(page) if re.search(f"=conversations&.*version={version}&canary", a))
        assert set(re.findall(r'data-id="(\w+)"', admin.get(address).text)) == ids


def test_a_bar_and_a_subject_lead_to_their_conversations(page, demo, site, busy):
    page.goto(demo.url + sign_in_path(site))
    page.goto(f"{demo.url}/admin/bots/{busy[0]}/analytics?days=7")
    assert_accessible(page)
    page.locator("svg a[href*='=hand_offs'] rect").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Hand-offs: 1")
    expect(page.get_by_role("row", name=PERSON)).to_contain_text("+14")
    page.get_by_role("main").get_by_role("link", name="Analytics").click()
    expect(page.get_by_label("Period")).to_have_value("7")
    page.get_by_role("row", name="bitcoin").get_by_role("link").click()
    expect(page.locator("tbody a")).to_have_text(list(CRYPTO[::-1]))
    assert_accessible(page)
