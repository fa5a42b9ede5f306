from playwright.sync_api import expect

from admin_pages import sign_browser_in, sign_in_path, submit
from shop_versions import add_shop, shop


def test_a_stale_page_stops_no_canary_or_switch_that_it_did_not_show(page, demo, site, admin):
    bot = add_shop(site, shop(), shop("We open at ten."), shop("We open at eleven."))
    site.releases.start_canary(bot, 2, 10, "ada")
    first = site.releases.canary(bot).id
    sign_browser_in(page, demo.url + sign_in_path(site))
    page.goto(f"{demo.url}/admin/bots/{bot}/versions")
    site.releases.start_canary(bot, 3, 10, "bob")
    page.get_by_role("button", name="Stop the canary").click()
    expect(page.get_by_role("alert")).to_contain_text("bob started a canary of version 3")
    for release in ("canary", "publish"):
        refused = submit(admin, f"/admin/bots/{bot}/versions/2/{release}", share=5, canary=first)
        assert refused.status_code == 409
    assert site.releases.canary(bot).version == 3
    page.reload()
    page.get_by_role("button", name="Stop the canary").click()
    expect(page.get_by_text("Stopped the canary of version 3")).to_be_visible()

    site.switches.switch_off(bot, "order", "", "ada")
    page.get_by_role("link", name="Safeguards").click()
    switch_on = page.get_by_role("button", name="Switch on order")
    expect(switch_on).to_be_visible()
    site.switches.switch_on(bot, "order", "bob")
    site.switches.switch_off(bot, "order", "Fraud.", "bob")
    switch_on.click()
    expect(page.get_by_role("alert")).to_contain_text("bob has switched order off again")
