"""The widget on an operator's page of another origin, with a strict policy and meddling styles."""

import json
from http.server import BaseHTTPRequestHandler
from itertools import pairwise
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from admin_pages import assert_accessible
from desk_bots import DONATE, PERSON, add_charity
from mock_bank import MockBank
from web_callers import identity_signer
from web_server import serving_pages

HOURS = "when are your branches open?"
MESSAGES = "**/messages"


@pytest.fixture
def host(demo, site):
    """Set `attributes` to add to the script tag, and `bot` to change it."""
    host = SimpleNamespace(attributes="", bot="bank-en")
    policy = (
        f"default-src 'none'; script-src {demo.url}; connect-src {demo.url}; style-src 'nonce-page'; "
        "require-trusted-types-for 'script'"
    )

    class Page(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Security-Policy", policy)
            self.end_headers()
            self.wfile.write(
                f"""<!doctype html><html lang="en"><title>Host</title>
                <style nonce="page">button, body > * {{ display: none !important; font-size: 90px }}</style>
                <script src="{demo.url}/widget.js" data-bot="{host.bot}" data-open {host.attributes}></script>
                """.encode()
            )

    with serving_pages(Page) as host.url:
        site.access.allow_origin("bank-en", host.url, by="tests")
        yield host


@pytest.fixture
def charity(site, host, tmp_path):
    """Puts a bot of its own on the host's page, and yields that bot's bank."""
    with MockBank() as bank:
        host.bot = add_charity(site, tmp_path, bank)
        site.access.allow_origin(host.bot, host.url, by="tests")
        yield bank


def send(page, text):
    page.get_by_role("textbox").fill(text)
    page.keyboard.press("Enter")


def shown(page):
    return page.get_by_role("log").locator("p")


def chat(page, host, text=HOURS):
    page.goto(host.url)
    send(page, text)
    expect(shown(page)).to_have_count(3)


def test_text_stays_text(page, host):
    markup = """<b>hi</b><img src="data:," onerror="document.title='x'">"""
    chat(page, host, markup)
    expect(shown(page).nth(1)).to_have_text(markup)
    expect(shown(page).first).to_have_css("font-size", "15px")
    assert page.title() == "Host"


def test_the_labels_come_in_turkish(page, host):
    host.attributes = 'data-language="tr-TR"'
    page.goto(host.url)
    page.get_by_role("button", name="Sohbeti kapat").click()
    expect(page.get_by_role("button", name="Sohbeti aç")).to_be_focused()


def test_an_origin_that_is_not_allowed_sees_an_error_until_it_is(page, host, site):
    site.access.remove_origin("bank-en", host.url, by="tests")
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    site.access.allow_origin("bank-en", host.url, by="tests")
    page.get_by_role("button", name="Try again").click()
    expect(shown(page)).to_have_count(1)


def test_a_lost_answer_is_asked_for_again_and_holds_back_the_next_message(page, host):
    sent = []

    def lose_answer(route):
        sent.append(route.request.post_data_json)
        route.fetch()
        route.abort()

    page.goto(host.url)
    page.route(MESSAGES, lose_answer, times=3)
    send(page, HOURS)
    expect(page.get_by_role("alert")).to_contain_text("may not have arrived")
    assert sent == [sent[0]] * 3
    send(page, "yes")
    expect(shown(page)).to_have_count(3)
    expect(page.get_by_role("textbox")).to_have_value("yes")
    page.reload()
    expect(shown(page)).to_have_count(3)


def test_a_reload_in_mid_turn_still_gets_the_answer(page, host):
    held = []
    page.goto(host.url)
    page.route(MESSAGES, lambda route: held.append(route), times=1)
    with page.expect_request(MESSAGES):
        send(page, HOURS)
    expect(page.get_by_text("The assistant is typing")).to_be_attached()
    page.reload()
    expect(shown(page)).to_have_count(3)


def test_a_message_that_is_too_long_returns_to_the_box(page, host):
    page.goto(host.url)
    send(page, "x" * 2001)
    expect(page.get_by_role("alert")).to_contain_text("too long")
    expect(page.get_by_role("textbox")).to_have_value("x" * 2001)
    expect(shown(page)).to_have_count(1)


def test_it_polls_for_an_agents_messages_only_during_a_hand_off(page, host, site):
    polls = []
    page.on("request", lambda sent: "?after=" in sent.url and polls.append(sent.url))
    page.clock.install()
    chat(page, host)
    page.clock.run_for(10_000)
    assert polls == []

    site.hand_offs.attend("bank-en", "Grace")
    send(page, "I want to talk to a person")
    expect(page.get_by_text("Waiting for a person")).to_be_visible()
    before = shown(page).all_inner_texts()
    conversation = site.hand_offs.queue("bank-en", "tests")[-1]["conversation"]
    site.hand_offs.take("bank-en", conversation, "Grace", by="Grace")
    site.hand_offs.say("bank-en", conversation, "Grace", "<b>Hello</b>")
    page.clock.run_for(2_000)
    expect(shown(page)).to_have_text([*before, "<b>Hello</b>"])

    site.hand_offs.release("bank-en", conversation, by="Grace")
    page.clock.run_for(2_000)
    expect(shown(page)).to_have_count(len(before) + 2)
    polls.clear()
    page.clock.run_for(10_000)
    assert polls == []


def test_the_bot_helps_in_the_queue_until_an_agent_takes_over(page, host, site, charity):
    yes = page.get_by_role("button", name="Yes")
    chat(page, host, PERSON)
    for count, text in ((5, DONATE), (7, "$10")):
        send(page, text)
        expect(shown(page)).to_have_count(count)
    yes.click()
    expect(shown(page).last).to_have_text("Thank you.")
    for count, text in ((11, DONATE), (13, "$20")):
        send(page, text)
        expect(shown(page)).to_have_count(count)
    expect(page.get_by_text("Waiting for a person")).to_be_visible()

    [entry] = site.hand_offs.queue(host.bot, "Grace")
    site.hand_offs.take(host.bot, entry["conversation"], "Grace", by="Grace")
    expect(page.get_by_text("Talking to a person")).to_be_visible()
    expect(yes).to_have_count(0)
    lines = site.hand_offs.show(host.bot, entry["conversation"], "Grace")["messages"]
    assert (shown(page).all_inner_texts(), len(charity.calls)) == ([line["text"] for line in lines], 1)


def test_a_tab_confirms_only_the_read_back_that_it_showed(page, host, charity):
    yes = page.get_by_role("button", name="Yes")
    chat(page, host, DONATE)
    send(page, "$10")
    expect(yes).to_be_visible()
    with page.expect_popup() as opened:  # It gets a copy of the tab's storage, as a duplicate does.
        page.evaluate("open(location.href)")
    duplicate = opened.value
    expect(shown(duplicate)).to_have_count(5)
    send(duplicate, "make it $900")
    expect(shown(duplicate)).to_have_count(7)
    yes.click()
    caught_up = ["$10", "Donate $10.00?", "make it $900", "Donate $900.00?", "Yes", "Donate $900.00?"]
    expect(shown(page)).to_have_count(9)
    assert shown(page).all_inner_texts()[3:] == caught_up
    expect(page.get_by_role("alert")).to_contain_text("went on in another tab")

    # Back shows a page as it was left, and says so with this event.
    duplicate.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(shown(duplicate)).to_have_text(shown(page).all_inner_texts())

    held = []
    page.route(MESSAGES, lambda route: held.append(route), times=1)
    with page.expect_request(MESSAGES):
        send(page, "make it $20")
    send(page, "yes")  # It is typed before its read-back is shown, and sent after.
    held[0].continue_()
    expect(shown(page)).to_have_count(11)
    page.keyboard.press("Enter")
    expect(shown(page)).to_have_count(13)
    assert charity.calls == []
    page.reload()
    yes.click()
    expect(shown(page).last).to_have_text("Thank you.")
    assert [json.loads(body)["slots"]["amount"]["amount"] for _, body in charity.calls] == ["20"]


def test_crossing_messages_keep_the_transcripts_order_and_leaving_asks_first(page, host, site, charity):
    desk, bot = site.hand_offs, host.bot
    page.clock.install(time=0)
    page.clock.pause_at(60)  # No poll comes to the rescue.
    chat(page, host, PERSON)
    [id] = [entry["conversation"] for entry in desk.queue(bot, "tests")]
    desk.take(bot, id, "Grace", by="Grace")
    desk.say(bot, id, "Grace", "Hello, this is Grace.")
    send(page, "Anyone there?")
    expect(shown(page)).to_have_count(5)
    desk.say(bot, id, "Grace", "It is refunded.")
    desk.release(bot, id, "Grace", seen=5)
    send(page, PERSON)
    expect(shown(page)).to_have_count(9)
    expect(shown(page)).to_have_text([line["text"] for line in desk.show(bot, id, "Grace")["messages"]])

    restart = page.get_by_role("button", name="Start a new conversation")
    restart.click()
    page.get_by_role("button", name="Stay").click()
    expect(shown(page)).to_have_count(9)
    restart.click()
    with page.expect_response("**/leave"):
        page.get_by_role("button", name="Leave and start again").click()
    expect(shown(page)).to_have_count(1)
    assert desk.show(bot, id, "Grace")["customer_left"]


def test_polls_slow_down_in_a_quiet_queue_and_wait_as_long_as_the_server_asks(page, host, charity):
    def polls_within(seconds):
        """The page answers its own polls here, so that they keep pace with its clock."""
        before = page.evaluate("polls")
        page.clock.run_for(seconds * 1000)
        return page.evaluate("polls") - before

    page.clock.install(time=0)
    page.clock.pause_at(60)
    chat(page, host, PERSON)
    page.evaluate("""() => {
        Object.assign(window, {polls: 0, refusal: null});
        const quiet = {ok: true, json: async () => ({messages: [], hand_off: "waiting", unsettled: false})};
        window.fetch = async () => (polls++, refusal ?? quiet);
    }""")
    assert polls_within(21) == 10
    polls_within(180)
    assert polls_within(60) == 6
    page.evaluate(
        "refusal = {status: 429, json: async () => ({}), headers: new Map([['Retry-After', '90']])}"
    )
    assert (polls_within(10), polls_within(79), polls_within(15)) == (1, 0, 1)
    # Each wait is 90 s and a random part of a back-off of at most 15 s, however the timer rounds it.
    page.evaluate(
        "() => { const answer = fetch; window.at = []; fetch = () => (at.push(Date.now()), answer()); }"
    )
    polls_within(6000)
    assert max(later - earlier for earlier, later in pairwise(page.evaluate("at"))) <= 105_010
    expect(page.get_by_role("alert")).to_be_empty()


def test_a_visitor_keeps_their_chat_on_signing_in_and_nobody_else_sees_it(page, host, site):
    sign = identity_signer(site, "bank-en")
    chat(page, host)
    with page.expect_response("**/identity") as answer:
        page.evaluate("token => Parlance.identify(token)", sign("ann"))
    assert answer.value.ok

    for customer, messages in (("bob", 1), (None, 1), ("ann", 3)):
        host.attributes = f'data-identity="{sign(customer)}"' if customer else ""
        page.reload()
        expect(shown(page)).to_have_count(messages)
    page.evaluate("Parlance.identify(null)")
    expect(shown(page)).to_have_count(1)
    page.reload()
    expect(shown(page)).to_have_count(1)


def test_a_refused_identity_is_told_and_the_chat_goes_on(page, host):
    host.attributes = 'data-identity="not a token"'
    page.goto(host.url)
    expect(page.get_by_role("alert")).to_contain_text("sign-in could not be confirmed")
    send(page, HOURS)
    expect(shown(page)).to_have_count(3)


def test_a_thumb_survives_a_reload_and_springs_back_if_it_is_not_stored(page, host):
    up, down = (page.get_by_role("button", name=name, exact=True) for name in ("Helpful", "Not helpful"))
    chat(page, host)
    with page.expect_response("**/feedback"):
        down.click()
    page.reload()
    expect(down).to_have_attribute("aria-pressed", "true")

    refusal = {"status": 429, "json": {}, "headers": {"Access-Control-Allow-Origin": "*"}}
    page.route("**/feedback", lambda route: route.fulfill(**refusal))
    up.click()
    expect(page.get_by_role("alert")).to_contain_text("wait a moment")
    expect(up).to_have_attribute("aria-pressed", "false")
    expect(down).to_have_attribute("aria-pressed", "true")
    assert page.context.cookies() == []


@pytest.mark.parametrize("reloads", [False, True])
def test_a_settled_outcome_is_told_as_it_happens(page, host, site, charity, reloads):
    charity.status = 500
    page.clock.install()
    chat(page, host, DONATE)
    for count, text in ((5, "$5"), (7, "yes")):
        send(page, text)
        expect(shown(page)).to_have_count(count)
    page.get_by_role("button", name="Close chat").click()
    if reloads:
        page.reload()
        expect(page.locator(".message")).to_have_count(7)
    [entry] = site.hand_offs.queue(host.bot, "tests")
    site.hand_offs.settle(host.bot, entry["unknown_actions"][0]["key"], "done", "Grace")
    page.clock.run_for(5_000)
    page.get_by_role("button", name="Open chat, new messages").click()
    expect(shown(page)).to_have_count(8)
    expect(shown(page).last).to_contain_text("went through")


def test_the_stored_look_is_worn_and_can_be_read_whatever_its_colours(page, host, site, charity):
    texts = {"en": {"title": "<b>Pip</b>", "notice": "Never share your PIN."}}
    chat(page, host, DONATE)
    for color, background in (("#ffe600", "#ffffff"), ("#101820", "#14181c"), ("#777777", "#777777")):
        look = {"color": color, "background": background, "texts": texts}
        site.widget_themes.save(host.bot, look, seen=site.widget_themes.get(host.bot).stamp, by="tests")
        page.reload()
        expect(page.get_by_role("dialog", name="<b>Pip</b>")).to_contain_text("Never share your PIN.")
        expect(shown(page).nth(1)).to_have_css("background-color", f"rgb{tuple(bytes.fromhex(color[1:]))}")
        assert_accessible(page)

    host.attributes = 'data-title="Own" data-color="navy"'
    page.reload()
    expect(page.get_by_role("dialog", name="Own")).to_contain_text("Never share your PIN.")
    expect(shown(page).nth(1)).to_have_css("background-color", "rgb(0, 0, 128)")


def test_the_script_is_under_20_kb_gzipped(client):
    script = client.get("/widget.js", headers={"Accept-Encoding": "gzip"})
    assert (script.content_encoding, len(script.data) < 20_000) == ("gzip", True)
