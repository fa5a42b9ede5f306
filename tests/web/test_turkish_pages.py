"""The admin pages as someone who reads Turkish gets them."""

import json
import re
from copy import deepcopy

import pytest
from lxml import html
from playwright.sync_api import expect
from sqlalchemy import select

from admin_pages import (
    assert_accessible,
    button,
    form_token,
    sign_browser_in,
    sign_in_path,
    signed_in,
    submit,
)
from parlance.bot.clauses import as_clause
from parlance.bot.definition_errors import DefinitionError
from parlance.errors import NotFoundError, suggest
from parlance.phrasing import all_of, gettext, joined, ngettext
from parlance.services.drafts.transactions import worded
from parlance.store.chat import conversations
from parlance.web.admin.translation import translated

BOT = "/admin/bots/bank-en"
SCRIPT = {"X-Parlance-Script": "1"}
TURKISH = {"Accept-Language": "tr-TR,en;q=0.5"}


@pytest.fixture
def turkish(app, site):
    client = signed_in(app, site)
    assert "Dil tercihiniz kaydedildi." in submit(client, "/admin/account/language", language="tr").text
    return client


@pytest.fixture
def in_turkish(app):
    with app.test_request_context("/admin/", headers=TURKISH):
        yield


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("tr-TR,en;q=0.5", "tr"), ("de,tr;q=0.8,en;q=0.5", "tr"), ("en-GB,tr;q=0.5", "en"), ("tr;q=0,*", "en")],
)
def test_the_sign_in_page_follows_the_browser(client, accepted, language):
    page = client.get("/admin/sign-in", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}">' in page
    assert ("Giriş yap" in page) == (language == "tr")


def test_a_choice_is_the_account_s_and_outranks_the_browser(app, site, turkish, admin):
    name = re.search(
        r"(\S+) olarak giriş yaptınız", html.fromstring(turkish.get("/admin/account").text).text_content()
    )[1]
    elsewhere = app.test_client()
    submit(elsewhere, f"/admin/link/{site.accounts.link(name, by='tests')}")
    assert "Hesabınız" in elsewhere.get("/admin/account", headers={"Accept-Language": "en"}).text
    assert "Your account" in admin.get("/admin/account").text

    submit(elsewhere, "/admin/account/language", language="en")
    assert "Your account" in turkish.get("/admin/account", headers=TURKISH).text
    submit(elsewhere, "/admin/account/language", language="")
    assert "Hesabınız" in turkish.get("/admin/account", headers=TURKISH).text
    assert submit(elsewhere, "/admin/account/language", language="../tr").status_code == 400


def test_errors_are_translated_on_the_pages_and_not_in_the_api(turkish, client):
    assert "İstenen adres sunucuda bulunamadı." in turkish.get("/admin/nowhere").text
    fields = {"csrf_token": form_token(turkish), "name": "<nobody>"}
    refused = turkish.post("/admin/people/remove", data=fields, headers=SCRIPT).json["error"]
    assert refused["message"].startswith("'<nobody>' adlı bir kullanıcı yok. Şunlardan birini seçin: ")
    assert "&lt;nobody&gt;" in turkish.post("/admin/people/remove", data=fields).text
    assert "was not found" in client.get("/api/nowhere", headers=TURKISH).json["error"]["message"]


def test_a_value_in_a_message_with_markup_stays_text(turkish):
    page = turkish.get(f"{BOT}/evaluate/mistakes", query_string={"about": '<b x="{url}">'}).text
    assert "&lt;b x=&#34;{url}&#34;&gt; ile ilgili hatalar" in page


def test_numbers_and_dates_are_written_the_turkish_way(turkish):
    page = turkish.get(f"{BOT}/versions").text
    assert re.search(r"%\d+,\d<", page)
    assert re.search(r">\d+ (Oca|Şub|Mar|Nis|May|Haz|Tem|Ağu|Eyl|Eki|Kas|Ara) \d{4}, \d\d:\d\d UTC<", page)


def test_a_message_is_english_until_a_page_shows_it(in_turkish):
    error = NotFoundError(
        gettext("There is no user named {name!r}. {detail}", name="al", detail=suggest("al", ["ali"]))
    )
    assert json.dumps(str(error)) == '''"There is no user named 'al'. Did you mean 'ali'?"'''
    assert translated(deepcopy(str(error))) == "'al' adlı bir kullanıcı yok. Şunu mu demek istediniz: 'ali'?"
    many = ngettext("{count} example", "{count} examples", 1250)
    assert (many, translated(joined([all_of([many, "Done"]), None]))) == (
        "1,250 examples",
        "1.250 örnek ve Done",
    )


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("signed in", "Giriş yaptı"),
        ("version 3 as a canary for 10%", "sürüm 3, %10 payla kademeli yayın"),
        (
            "pay now runs send with no read-back and no sign-in.",
            "pay görevi artık send aksiyonunu teyit almadan ve müşteri girişi istemeden çalıştırıyor.",
        ),
        (
            "Changed or dropped since version 2 was trained: the test 'hi', 1,200 test examples.",
            "Sürüm 2 eğitildikten sonra değişen veya kaldırılanlar: 'hi' testi, 1.200 test örneği.",
        ),
        (
            "The live version will not load, so nothing could be compared with it. There is no such link.",
            "Canlı sürüm yüklenemediği için onunla karşılaştırma yapılamadı. Böyle bir link yok.",
        ),
        (
            "Nothing was pruned. Fees and {charges} apply.",
            "Hiçbir sürüm temizlenmedi. Fees and {charges} apply.",
        ),
        ("Your account", "Your account"),  # Only a page says this, so it was never stored.
    ],
)
def test_a_message_that_was_stored_in_english_is_translated_by_its_id(in_turkish, stored, shown):
    assert translated(stored) == shown


def test_a_short_audit_subject_is_translated_only_under_its_own_action(in_turkish):
    assert translated("card to card", "renamed an intent") == "card → card"
    assert translated("card to card", "deleted an intent") == "card to card"
    assert translated("1,200 to out of scope", "added examples") == "kapsam dışı için 1.200 adet"


def test_a_mistake_becomes_a_sentence_in_each_language(in_turkish):
    problem = as_clause(gettext("the path holds '#', '\\', '..' or a line break"))
    said = worded(DefinitionError((), problem, gettext("Remove it.")), gettext("the wording"))
    assert said == "The wording: the path holds '#', '\\', '..' or a line break. Remove it."
    assert translated(said) == "İfade: yolda '#', '\\', '..' veya satır sonu var. Kaldırın."
    assert translated(as_clause(gettext("Remove it."))) == "Kaldırın"


def texts(page):
    tree = html.fromstring(page.text)
    shown = tree.xpath("//text()[not(ancestor::script or ancestor::code or ancestor::textarea)]")
    shown += tree.xpath("//@aria-label | //@placeholder | //@title | //@data-label | //@data-confirm")
    return {" ".join(text.split()) for text in shown}


def letters(text):
    """In lower case, since a page capitalizes an intent's name."""
    return re.sub(r"[\W\d_]", "", text.lower())


def test_no_page_has_english_sentences_left_but_the_bot_s_own(app, site, admin, turkish):
    """A text that both languages show, and that has an English function word, has been missed."""
    bundle = site.models.get("bank-en").bundle
    own = letters(bundle.definition.model_dump_json().replace("\\n", " ") + repr(bundle.compiled.responses))
    with site.database.read() as c:  # Other tests have chatted with this site.
        own += letters(" ".join(c.scalars(select(conversations.messages.c.text))))
    own += letters(" ".join(key.label or "" for key in site.access.keys("bank-en")))  # And have made keys.
    task = next(iter(bundle.compiled.tasks))
    paths = {
        rule.rule.replace("<bot>", "bank-en").replace("<int(max=999999999):version>", "1")
        for rule in app.url_map.iter_rules()
        if rule.endpoint.startswith("admin.") and "GET" in rule.methods
    }
    left, drawn = {}, 0
    for path in sorted(path for path in paths if "<" not in path):
        query = {"name": task} if path.endswith(("/intent", "/task", "/action", "/connection")) else {}
        english, page = (each.get(path, query_string=query) for each in (admin, turkish))
        assert page.status_code == english.status_code < 500, path
        if page.mimetype == "text/html" and page.status_code == 200 and page.text:
            drawn += 1
            same = texts(english) & texts(page)
            left[path] = {
                text
                for text in same
                if re.search(r"(?i)(^| )(the|an?|is|are|of|no|not|to|and|with) ", text)
                if letters(text[:40].partition("‹")[0]) not in own
            }
    assert drawn > 35
    assert not {path: found for path, found in left.items() if found}


def test_a_turkish_page_renews_a_stale_token_and_its_scripts_speak_turkish(page, demo, site, small_bot):
    sign_browser_in(page, demo.url + sign_in_path(site, "editor", small_bot))
    page.goto(f"{demo.url}/admin/account")
    page.get_by_label("Show these pages in").select_option(label="Türkçe")
    button(page, "Save the language").click()
    expect(page.get_by_role("heading", name="Hesabınız")).to_be_visible()

    page.goto(f"{demo.url}/admin/bots/{small_bot}/intents/intent")
    page.evaluate("document.querySelector('meta[name=form-token]').content = 'stale'")
    page.get_by_label("Örnek ekle").fill("hava nasıl\nmaç kaçta")
    button(page, "Ekle").click()
    expect(page.get_by_text("2 örnek eklendi.")).to_be_visible()
    page.get_by_label("hava nasıl", exact=True).check()
    expect(page.get_by_text("1 işaretli")).to_be_visible()
    assert_accessible(page)
