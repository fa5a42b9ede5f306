import io

import pytest
from playwright.sync_api import expect

from admin_pages import assert_accessible, sign_browser_in, sign_in_path, signed_in, submit
from parlance.web.app import create_app
from shop_versions import HOURS, add_shop, chat, shop


def test_a_double_click_rolls_back_once_and_the_history_names_the_admin(site, admin, small_bot):
    for version in (2, 1):
        assert (
            f"Version {version} is live"
            in submit(admin, f"/admin/bots/{small_bot}/versions/{version}/publish").text
        )
    for _ in range(2):
        page = submit(admin, f"/admin/bots/{small_bot}/rollback", live=1)
    assert "is live now, not 1" in page.text
    assert site.models.get(small_bot).version == 2
    assert site.releases.history(small_bot)[-1].created_by.startswith("admin-")


@pytest.mark.parametrize("path", ["bank-en/versions/9", f"bank-en/versions/{'9' * 30}", "<b>x/versions/1"])
def test_publishing_what_does_not_exist_gives_a_page_that_says_so(admin, path):
    page = submit(admin, f"/admin/bots/{path}/publish")
    assert (page.status_code, page.mimetype) == (404, "text/html")
    assert "<b>" not in page.text


def test_a_viewer_sees_the_checks_but_not_what_customers_wrote(app, site, admin):
    bot = add_shop(site, shop(), shop("<b>Ten</b>"))
    chat(site, bot)(f"{HOURS} today")
    page = submit(admin, f"/admin/bots/{bot}/versions/2/check").text
    assert f"{HOURS} today" in page and "&lt;b&gt;Ten" in page and "<b>Ten" not in page
    page = signed_in(app, site, "viewer", bot).get(f"/admin/bots/{bot}/versions/2").text
    assert "1 of 1 recent message gets another answer" in page
    assert f"{HOURS} today" not in page and "Publish version" not in page


def test_a_publish_that_skips_the_page_is_still_checked(site, admin):
    bot = add_shop(site, shop(), shop(confused=True))
    assert (
        "It does worse than the live version" in submit(admin, f"/admin/bots/{bot}/versions/2/publish").text
    )
    assert site.releases.current(bot).version == 1


def test_a_downloaded_version_is_uploaded_as_another_bot(site, admin):
    bot = add_shop(site, shop())
    with submit(admin, f"/admin/bots/{bot}/versions/1/download") as download:
        content = download.data
    cut = submit(admin, "/admin/version-file", file=(io.BytesIO(content[:-99]), "v"), name=f"{bot}-2")
    assert (cut.status_code, "cut short" in cut.text) == (400, True)
    page = submit(admin, "/admin/version-file", file=(io.BytesIO(content), "v"), name=f"{bot}-2")
    assert f"It came as a file: version 1 of {bot}, by ada" in page.text


@pytest.fixture
def own_site(installation):
    """The second-person rule binds a whole installation, so it is not tried on the shared one."""
    return create_app(installation)


def test_one_admin_asks_and_another_confirms(installation, own_site):
    path = f"/admin/bots/{add_shop(installation, shop(), shop('We open at ten.'))}/versions"
    first, second = signed_in(own_site, installation), signed_in(own_site, installation)
    submit(first, f"{path}/require-two")
    for _ in range(2):
        assert "Version 2 waits for a second admin" in submit(first, f"{path}/2/publish").text
    assert "Confirm and publish version 2" in second.get(f"{path}/2").text
    assert "Version 2 is live" in submit(second, f"{path}/2/publish").text
    assert "has asked to lift the rule" in submit(first, f"{path}/lift-two").text
    assert "Not required" in submit(second, f"{path}/lift-two").text


def test_an_admin_checks_tries_overrides_and_undoes_a_release(page, demo, site):
    bot = add_shop(site, shop(), shop("We open at ten.", confused=True))
    chat(site, bot)(HOURS)

    def press(name, then):
        (page.get_by_role("dialog") if page.get_by_role("dialog").count() else page).get_by_role(
            "button", name=name, exact=True
        ).click()
        expect(page.get_by_text(then).first).to_be_visible()

    sign_browser_in(page, demo.url + sign_in_path(site))
    page.goto(f"{demo.url}/admin/bots/{bot}/versions/tests")
    page.get_by_label("Messages, one a line").fill("what time do you open")
    page.get_by_label("Expected intent").select_option("hours")
    press("Add", "Added 1 to the test examples")
    assert_accessible(page)

    page.get_by_role("link", name="Safeguards").click()
    page.get_by_role("combobox").select_option("order")
    press("Switch off now", "order is off")
    assert_accessible(page)

    page.get_by_role("main").get_by_role("link", name="Versions").click()
    press("Check and publish version 2", "It does worse than the live version")
    expect(page.get_by_role("row", name=HOURS)).to_contain_text("We open at nine.")
    assert_accessible(page)
    press("Start a canary", "Version 2 as a canary")
    page.get_by_label("Why go ahead").fill("Only a few")
    press("Start a canary", "Version 2 is a canary")
    assert_accessible(page)

    page.get_by_role("link", name="Version 2").click()
    page.get_by_label("Reason").fill("Agreed with the branch")
    press("Publish version 2 anyway", "Version 2 is live")
    press("Roll back to version 1", "Version 1 is live")

    page.get_by_role("link", name="Version 1").click()
    press("Restore to the draft", "Restore version 1 to the draft")
    press("Replace the draft", "test examples: 1 added")
    page.get_by_label("Discard changes").check()
    press("Replace the draft", "The draft now holds the data of version 1")

    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("row", name="Published version 2")).to_contain_text("Agreed with the branch")
    assert_accessible(page)
    page.goto(f"{demo.url}/admin/version-file")
    assert_accessible(page)
