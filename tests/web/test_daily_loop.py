"""What an operator meets between reading Analytics and publishing again."""

import html
import re
from datetime import date
from typing import get_args

import pytest
from lxml.html import fromstring
from playwright.sync_api import expect

from admin_pages import assert_accessible, button, sign_in_path, submit, use_link
from parlance.bot.definition import ConversationTest, Intent
from parlance.dialogue.events import BotUttered, Event
from parlance.errors import ConflictError
from parlance.services.traffic.figures import Figure, Scope
from parlance.store.chat import conversations
from shop_versions import HOURS, ORDER, add_shop, set_draft, shop
from vault_bot import Vault


def chat(installation, bot, *texts):
    started = installation.conversations.start(bot)
    return started, [installation.conversations.send(bot, started.id, started.token, text) for text in texts]


def waiting(installation, bot):
    groups = installation.review.queue(bot, by="Ada").groups
    return [item.waiting for group in groups for item in group.items]


def test_each_new_thumbs_down_reaches_review_whatever_was_decided_before(installation):
    bot, review = add_shop(installation, shop()), installation.review
    for decide in (lambda keys: review.label(bot, keys, "hours", by="Ada"),) * 2 + (
        lambda keys: review.dismiss(bot, keys, by="Ada"),
    ) * 2:
        started, _ = chat(installation, bot, HOURS)
        installation.feedback.give(bot, started.id, started.token, 1, -1)
        [row] = waiting(installation, bot)
        assert (row.reasons, row.count) == (("thumbs_down",), 1)
        decided = decide([row.latest.likeness])
        assert not waiting(installation, bot)
    review.undo(bot, decided.ids, by="Ada")
    assert [row.count for row in waiting(installation, bot)] == [1]


def test_an_intent_with_no_reply_is_warned_of_and_is_a_miss(installation):
    silent = shop(intents=shop().intents | {"hours": Intent()}, tests={})
    bot = add_shop(installation, shop(tests={}), silent)
    notes = installation.comparisons.run(bot, 2, "Ada").findings.notes
    assert any(re.fullmatch("1 intent has no reply.*: hours.", note) for note in notes)
    installation.releases.publish(bot, 2, by="Ada", reason="Meant")
    _, turns = chat(installation, bot, HOURS, HOURS, HOURS)
    assert any(reply["buttons"] for turn in turns for reply in turn["replies"])  # A person is offered.
    total = installation.analytics.report(bot, 1).total
    assert (total.out_of_scope_rate, total.no_reply, total.resolved_rate) == (1, {"hours": 3}, 0)
    [row] = waiting(installation, bot)
    assert row.reasons == ("no_reply",)

    installation.review.label(bot, [row.latest.likeness], "hours", by="Ada")
    assert not waiting(installation, bot)
    chat(installation, bot, HOURS)  # A label gives the intent no reply.
    assert [(row.reasons, row.count) for row in waiting(installation, bot)] == [(("no_reply",), 1)]
    installation.review.dismiss(bot, [row.latest.likeness], by="Ada")
    chat(installation, bot, HOURS)
    assert not waiting(installation, bot)


def test_a_request_that_the_generator_turns_down_is_unresolved(site):
    started, turns = chat(site, "bank-en", "what are your opening hours", "which stocks should I buy")
    assert [turn["replies"][0]["source"] for turn in turns] == ["intent", "generator"]
    unresolved = site.history.counted_in("bank-en", Figure("unresolved"), Scope(date.min), 0, 50, by="Ada")
    assert started.id in [hit.id for hit, _ in unresolved.hits]


def test_a_conversation_s_page_words_every_event_and_names_a_quote(admin, site):
    started, _ = chat(site, "bank-en", "qzvrk plmm")
    fields = dict.fromkeys(("task", "slot", "name", "intent", "problem", "value"), "x") | {
        **{"step": "steps/2/then/0", "slots": {}, "status": "done", "ending": "done"},
        **{"reason": "request", "language": "tr-TR"},
    }
    kinds = [kind.__name__ for kind in get_args(Event) if kind is not BotUttered]
    with site.database.write() as c:
        events = [{"event": kind, **fields} for kind in (*kinds, "FromAnotherRelease")]
        conversations.rewrite_turn(c, started.id, 1, events=events, source="document")
    page = fromstring(admin.get(f"/admin/bots/bank-en/conversations/{started.id}").text)
    *told, other = (
        item.text_content().strip() for item in page.xpath("//dt[.='Events']/following::ul[1]/li")
    )
    assert all(text not in ("", kind) for text, kind in zip(told, kinds, strict=True))
    assert {"Changed the language to Turkish", "Handed off: Asked for a person"} <= set(told)
    assert other == "FromAnotherRelease"
    assert page.xpath("//ol//summary")[0].text.split()[0] == "document"


def test_a_sole_admin_cannot_require_a_second_person(installation):
    installation.accounts.create("ada", None, by="tests")
    with pytest.raises(ConflictError, match="Add another admin first"):
        installation.second_person.require("ada")
    assert not installation.second_person.rule().is_on


def test_signing_in_leads_to_the_page_that_was_asked_for(client, site):
    asked = "/admin/bots/bank-en/conversations?q=%C5%9Fube+a%26b&outcome=unsure"
    client.get(asked)
    landed = client.get(use_link(client, sign_in_path(site)).location).request
    assert (landed.path, landed.args["q"]) == ("/admin/bots/bank-en/conversations", "şube a&b")


def test_evaluate_follows_a_renamed_intent_and_says_when_one_is_gone(admin, site):
    bot = add_shop(site, shop())
    site.intents.rename(bot, "hours", "opening", by="Ada")
    seen = site.intents.show(bot, "greet").whole_stamp
    site.intents.delete(bot, "greet", keep_examples=True, seen=seen, by="Ada")
    for query, said in (
        ("name=hours&version=1", "hours is now opening"),
        ("name=hours", "hours is now opening"),
        ("name=greet&version=1", "no longer has the intent greet"),
    ):
        assert said in admin.get(f"/admin/bots/{bot}/evaluate/intent?{query}", follow_redirects=True).text


def test_a_merge_names_the_tests_of_the_task_that_it_drops(admin, site):
    bot = add_shop(site, shop())
    tests = {"a cake is ordered": ConversationTest(turns=[{"customer": ORDER, "task": "order"}])}
    set_draft(site, bot, shop(tests=tests))
    form = {"target": "hours", "keep": "target", "seen": site.intents.show(bot, "order").whole_stamp}
    page = submit(admin, f"/admin/bots/{bot}/intents/merge?name=order", **form).text
    assert "need the task that was dropped: a cake is ordered." in page


def test_a_contributor_whose_scenario_is_deleted_gets_the_next(client, site):
    bot, collecting = add_shop(site, shop()), site.collecting
    id = collecting.create(bot, "Staff", "You are hungry.", None, by="Ada")
    collecting.add_scenario(bot, id, "You are late.", None, by="Ada")
    link = collecting.link(bot, id)
    collecting.remove_scenario(bot, id, link.scenarios[0].id, by="Ada")
    form = {"scenario": link.scenarios[0].id, "sentence": ["one way", "another way", "third way"]}
    page = html.unescape(client.post(f"/collect/{link.token}", data=form).text)
    assert ("was withdrawn" in page, "You are late." in page, "one way" in page) == (True, True, False)


def test_review_counts_as_you_label_and_knows_an_intent_in_another_case(page, demo, site, tmp_path):
    vault = Vault(site, tmp_path)
    vault.chat("qzvrk", "jjkk wwxx")
    page.goto(demo.url + sign_in_path(site))
    page.goto(f"{demo.url}/admin/bots/{vault.bot}/review")
    counts = page.locator("[data-counts=''], [data-counts=out_of_scope]")
    expect(counts).to_have_text(["2", "2"])
    page.keyboard.press("i")
    page.keyboard.type("Hours")
    expect(button(page.get_by_role("dialog"), "Add to it")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Added to hours: 1 message.")
    expect(counts).to_have_text(["1", "1"])
    page.keyboard.press("u")
    expect(counts).to_have_text(["2", "2"])


def test_roles_are_saved_together_and_making_an_admin_asks_first(page, demo, site):
    bot, questions = add_shop(site, shop()), []
    for name in ("roles-ann", "roles-bob"):
        site.accounts.create(name, None, is_admin=False, by="tests")
    page.goto(demo.url + sign_in_path(site))
    page.goto(f"{demo.url}/admin/bots/{bot}/settings")
    page.get_by_label("Role of roles-ann").select_option("Admin")
    page.get_by_label("Role of roles-bob").select_option("Viewer")
    assert_accessible(page)
    page.once("dialog", lambda question: (questions.append(question.message), question.accept()))
    button(page, "Save the roles").click()
    expect(page.get_by_role("status")).to_have_text("Changed 2 roles.")
    people = site.accounts.people(bot)
    assert [people[name].role(bot) for name in ("roles-ann", "roles-bob")] == ["admin", "viewer"]

    page.goto(f"{demo.url}/admin/people")
    page.once("dialog", lambda question: (questions.append(question.message), question.dismiss()))
    button(page.get_by_role("row", name="roles-bob"), "Make admin").click()
    assert [question.split()[:2] for question in questions] == [["Give", "roles-ann"], ["Make", "roles-bob"]]
    assert not site.accounts.people()["roles-bob"].is_admin
