import re

from playwright.sync_api import expect

from admin_pages import visit
from manual import blocks, free_port, pasted

TUTORIAL = "docs/tutorial.md"


def test_the_tutorial_ends_with_a_bot_on_a_site_and_its_admin_signed_in(browser, tmp_path):
    ports = {"8000": free_port(), "3000": free_port()}
    server = f"http://127.0.0.1:{ports['8000']}"
    after_installing = blocks(TUTORIAL, "sh")[1:]
    wait = f"curl {server}/readyz"
    with pasted([*after_installing, wait], tmp_path, ports) as printed, browser.new_context() as context:
        assert all(reply in printed for reply in blocks(TUTORIAL, "text"))
        page = context.new_page()
        page.goto(f"http://localhost:{ports['3000']}")
        page.get_by_role("button", name="Open chat").click()
        page.get_by_role("textbox").fill("where can I park")
        page.keyboard.press("Enter")
        expect(page.get_by_role("log")).to_contain_text("Sorry")
        visit(page, server + re.search(r"/admin/link/\S+", printed)[0])
        page.get_by_role("link", name="Review").click()
        expect(page.get_by_role("main")).to_contain_text("where can I park")
