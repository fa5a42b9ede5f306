"""Try, Review, Conversations, Analytics, Evaluate and the desk, for a bot in two languages."""

import json
import re
from uuid import uuid4

import pytest
from lxml import html

from admin_pages import signed_in, submit
from translated_shop import write_shop

PERSON = "person: {hand_off: true, examples: {en: [a person please], tr: [temsilci lütfen]}}"
CHATS = {
    "en": ("kindly state your opening times",),
    "tr": ("dükkan sabahları kaçta açılıyor", "küçük sipariş", "zürafa"),
}


@pytest.fixture(scope="module")
def bot(site, tmp_path_factory):
    """Published, with a conversation in each language whose first answer got a thumbs down."""
    public = ("  task:\n", "  task:\n    public: true\n")
    folder = write_shop(tmp_path_factory.mktemp("filters") / "shop", *public, intents__more=PERSON)
    site.editing.import_paths(name := f"shop-{uuid4().hex[:8]}", [folder], by="tests")
    for code, days in (("en", "open on day"), ("tr", "açık mısınız gün")):
        site.examples.add(
            name, "hours", "\n".join(f"{days} {n * 'x'}" for n in range(8)), language=code, by="tests"
        )
    site.releases.publish(name, site.training.train(name, "softtech", by="tests"), by="tests")
    for code, texts in CHATS.items():
        started = site.conversations.start(name, language=code)
        for text in texts:
            site.conversations.send(name, started.id, started.token, text)
        site.feedback.give(name, started.id, started.token, 1, -1)
    return name


@pytest.fixture
def get(admin, bot):
    return lambda path: admin.get(path if path.startswith("/") else f"/admin/bots/{bot}/{path}").text


@pytest.mark.parametrize(
    "path", ["conversations?", "conversations?outcome=thumbs_down&", "review/queue?finish=1&"]
)
def test_messages_are_listed_by_language(get, path):
    for asked, shown in (("", [True, True]), ("en", [True, False]), ("tr", [False, True])):
        page = get(f"{path}language={asked}")
        assert [texts[0] in page for texts in CHATS.values()] == shown


def test_analytics_counts_a_language_and_opens_its_conversations(get):
    for code, texts in CHATS.items():
        page = html.fromstring(get(f"analytics?language={code}"))
        link = page.xpath("//dl//a[contains(@href, 'figure=messages')]")[0]
        assert link.text == str(len(texts))
        assert re.findall(r'"Counts for">(\d+)', get(link.get("href"))) == [link.text]


def test_what_review_labels_is_stored_in_its_message_s_language(site, bot, get):
    assert "zürafa" in get("review/turns?language=tr")
    assert "zürafa" not in get("review/turns?language=en")
    site.turn_review.label(bot, site.turn_review.queue(bot, by="tests")[0].latest.key, "cancel", by="tests")
    waiting = [
        item.waiting.latest for group in site.review.queue(bot, by="tests").groups for item in group.items
    ]
    first = [texts[0] for texts in CHATS.values()]
    labelled = site.review.label(
        bot, [each.likeness for each in waiting if each.text in first], "hours", by="tests"
    )
    draft = site.editing.draft(bot)
    site.review.undo(bot, labelled.ids, by="tests")
    languages = {each.text: each.language for each in (*draft.examples, *draft.labelled_turns)}
    assert [languages[text] for text in (*first, "zürafa")] == [None, "tr", "tr"]


def test_evaluate_shows_a_language_s_own_scores(site, bot, get):
    turkish = site.evaluations.of(bot, 1).languages["tr"]
    page = get("evaluate?language=tr")
    assert f"on {turkish['held_out']:.0f} example" in page
    assert "confusions?version=1&amp;language=tr" in page
    assert "all languages" in get("evaluate/scope?language=tr")


def test_try_chats_in_a_language_and_a_saved_test_keeps_it(admin, site, bot):
    path, chat = f"/admin/bots/{bot}/try", {"version": 1, "language": "tr", "messages": ["/hours"]}
    page = submit(admin, path, chat=json.dumps(chat)).text
    assert all(text in page for text in ("Merhaba.", "açarız", ">Turkish<"))
    submit(admin, f"{path}/tests", chat=json.dumps(chat), name="saatler", wording="on")
    test = site.definitions.tests(bot)["saatler"]
    assert (test.language, site.playground.run(bot, 1, test)) == ("tr", None)
    assert '"language": "tr"' in admin.get(f"{path}?test=saatler").text
    assert (
        "does not have that language" in submit(admin, path, chat=json.dumps(chat | {"language": "de"})).text
    )


def test_the_desk_shows_the_customer_s_language(app, site, bot):
    agent = signed_in(app, site, "agent", bot)
    agent.get(desk := f"/admin/bots/{bot}/desk")
    started = site.conversations.start(bot, language="tr")
    site.conversations.send(bot, started.id, started.token, "/person")
    assert ">Turkish<" in agent.get(f"{desk}/{started.id}").text


def test_a_subject_is_found_by_the_stems_of_its_messages_language(site, bot, get):
    for text in ("teleskoplar qzvrk", "teleskoptan wwxx", "teleskopları jjkk"):
        started = site.conversations.start(bot, language="tr")
        site.conversations.send(bot, started.id, started.token, text)
    [row] = html.fromstring(get("analytics")).xpath("//table[@class='subjects']//tr[contains(., 'telesk')]")
    assert row.xpath("td/a")[0].text == "3"
