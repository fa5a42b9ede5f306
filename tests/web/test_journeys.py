"""The operator's job from end to end, in the browser alone, with customers on a site of another origin."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

from playwright.sync_api import expect

from admin_pages import sign_in_path
from web_callers import PASSWORD
from web_server import running, serving_pages

FAQ = """question;answer
When are you open?;We open at nine.
Do you ship abroad?;We ship to Europe.
How do I return an item?;Send it back within a month.
Which cards do you accept?;We take Visa and Mastercard.
"""
MISSED, PARAPHRASE = "is there somewhere to park my car", "where can I park the car"
TRAINING = 180_000  # Milliseconds.


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def open_screen(page, name):
    page.get_by_role("navigation", name="Screens").get_by_role("link", name=name, exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text(name)


def sign_in(page, url, name):
    page.goto(f"{url}/admin")
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")


@contextmanager
def embedded(page):
    """Follow Settings to put the widget on a site, and yield a customer's page there."""

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f'<!doctype html><html lang="en"><title>Shop</title>{snippet}'.encode())

    with serving_pages(Site) as origin, page.context.browser.new_context() as context:
        open_screen(page, "Settings")
        page.get_by_role("link", name="Connections").click()
        page.get_by_label("Origin").fill(origin)
        press(page, "Allow site")
        expect(page.get_by_role("status")).to_contain_text(origin)
        page.get_by_role("link", name="Widget", exact=True).click()
        snippet = page.locator("#snippet").inner_text()
        customer = context.new_page()
        customer.goto(origin)
        press(customer, "Open chat")
        yield customer


def ask(customer, text):
    """Return the last line of the chat, once the message has been answered."""
    with customer.expect_response(
        lambda sent: sent.url.endswith("/messages") and sent.request.method == "POST"
    ):
        customer.get_by_role("textbox").fill(text)
        customer.keyboard.press("Enter")
    return customer.get_by_role("log").locator("p").last


def train_and_publish(page, version):
    open_screen(page, "Train")
    press(page, "Train now")
    expect(page.get_by_text(f"Version {version} is ready")).to_be_visible(timeout=TRAINING)
    press(page, "Check and publish")
    press(page, f"Publish version {version}")
    expect(page.get_by_role("heading", name=f"Version {version} is live")).to_be_visible()


def test_an_empty_installation_gets_a_bot_on_a_site_and_learns_the_question_that_it_missed(
    installation, page
):
    installation.accounts.create("ada", PASSWORD, by="tests")
    with running(installation.settings, "serve") as server:
        sign_in(page, server.url, "ada")
        page.get_by_label("Name of the new bot").fill("shop")
        file = {"name": "faq.csv", "mimeType": "text/csv", "buffer": FAQ.encode()}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.get_by_role("cell", name="We ship to Europe.")).to_be_visible()
        assert installation.editing.bots() == []
        press(page, "Create shop")
        train_and_publish(page, 1)

        with embedded(page) as customer:
            expect(ask(customer, "what are your opening hours")).to_have_text("We open at nine.")
            expect(ask(customer, MISSED)).to_contain_text("Sorry")

            open_screen(page, "Review")
            page.locator(".message", has_text=MISSED).locator(".said p").click()
            page.keyboard.press("i")
            page.get_by_role("dialog").get_by_label("Intent").fill("parking")
            page.keyboard.press("Enter")
            expect(page.locator("#outcome")).to_contain_text("parking")
            open_screen(page, "Intents")
            page.get_by_role("link", name="parking").click()
            page.get_by_role("textbox", name="Reply").fill("There is a car park behind the shop.")
            press(page, "Save")
            expect(page.get_by_role("status").first).to_contain_text("Saved")
            train_and_publish(page, 2)

            expect(ask(customer, PARAPHRASE)).to_have_text("There is a car park behind the shop.")


def test_a_bad_version_is_rolled_back_with_one_click(page, demo, site, small_bot):
    page.goto(demo.url + sign_in_path(site, "admin", small_bot))
    with embedded(page) as customer:
        open_screen(page, "Versions")
        press(page, "Check and publish version 2")
        press(page, "Publish version 2")
        expect(ask_once_live(page, customer, 2)).to_have_text("We open at ten.")
        press(page, "Roll back to version 1")
        expect(ask_once_live(page, customer, 1)).to_have_text("We open at nine.")
    press(page, "Sign out")
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()


def ask_once_live(page, customer, version):
    expect(page.get_by_role("heading", name=f"Version {version} is live")).to_be_visible()
    return ask(customer, "when are you open")


def test_a_customer_is_handed_to_an_agent_and_back(page, demo, site):
    page.goto(demo.url + sign_in_path(site, "admin", "bank-en"))
    with embedded(page) as customer:
        with page.expect_response("**/desk/poll*"):  # The agent is now known to be there.
            open_screen(page, "Agent desk")
        with customer.expect_response(
            lambda sent: sent.url.endswith("/messages") and sent.request.method == "POST"
        ) as asked:
            ask(customer, "I want to talk to a person")
        conversation = asked.value.url.split("/")[-2]
        page.locator(f'a[href$="{conversation}"]').click()
        press(page, "Take over")
        page.get_by_role("textbox", name="Your reply").fill("Hello, this is Grace.")
        page.keyboard.press("Enter")
        log = customer.get_by_role("log")
        expect(log).to_contain_text("Hello, this is Grace.")
        expect(ask(customer, "when are your branches open?")).to_have_text("when are your branches open?")
        expect(page.get_by_role("main")).to_contain_text("when are your branches open?")
        press(page, "Release to the bot")
        expect(log.locator("p").last).not_to_have_text("when are your branches open?")
        expect(ask(customer, "thanks")).to_contain_text("welcome")
