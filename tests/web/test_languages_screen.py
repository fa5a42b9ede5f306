"""The Languages screen, and the languages of the editor's other screens."""

import csv
import io
import re
from uuid import uuid4
from zipfile import ZipFile

import pytest
from lxml import html
from playwright.sync_api import expect

from admin_pages import PHONE, assert_accessible, button, signed_in, submit
from parlance.bot.translations import texts
from parlance.bundle import DEFINITION_PART
from parlance.services.drafts.text_index import TextQuery
from parlance.store.release import versions
from parlance.text.languages.pack import shipped_pack
from translated_shop import write_shop

READ_BACK = "intents > order > task > steps > 4 > confirm"


@pytest.fixture
def bot(site, tmp_path):
    site.editing.import_paths(name := f"shop-{uuid4().hex[:8]}", [write_shop(tmp_path / "shop")], by="tests")
    return name


@pytest.fixture
def pages(admin, bot):
    """Reads a page of the bot, and sends one of its forms with some fields changed."""

    class Pages:
        def get(self, path):
            answer = admin.get(f"/admin/bots/{bot}/{path}")
            assert answer.status_code == 200
            return html.fromstring(answer.text)

        def send(self, path, action, **changes):
            tree = self.get(path)
            for blank in tree.xpath("//template"):
                blank.drop_tree()
            form = next(form for form in tree.forms if re.search(action, form.action or ""))
            fields = {}
            outside = [
                (each.name, each.value) for each in tree.xpath(f"//textarea[@form='{form.get('id')}']")
            ]
            for name, value in (*form.form_values(), *outside):
                fields.setdefault(name, []).append(value)
            return submit(admin, form.action, **fields | changes)

    return Pages()


def translations(site, bot):
    return {text.address: dict(text.translations) for text in texts(site.editing.draft(bot))}


def test_translations_are_edited_in_place_and_a_refusal_keeps_the_typing(page, visit, site, bot):
    visit("languages")
    page.get_by_role("link", name="1 missing").click()
    fallback = page.get_by_label("settings > fallback in Turkish")
    expect(fallback).to_have_attribute("lang", "tr")
    assert_accessible(page)
    for words in ("Üzgünüm.", "Kusura bakmayın."):
        fallback.fill(words)
        fallback.blur()
        expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    assert site.translations.missing(bot) == {"tr": []}

    visit("tasks/task?name=order")
    page.get_by_role("link", name="Translations").click()
    read_back = page.get_by_label(f"{READ_BACK} in Turkish")
    read_back.fill("{{ size }} olur mu?")
    read_back.blur()
    expect(page.get_by_role("alert")).to_contain_text("leaves out {{ quote.price }}")
    expect(read_back).to_have_value("{{ size }} olur mu?")

    [row] = [row for row in site.translations.texts(bot) if row.name == READ_BACK]
    theirs = "{{ size }}: {{ quote.price }}?"
    site.translations.translate(bot, READ_BACK, "tr", theirs, seen=row.stamp("tr"), by="tests")
    read_back.fill("{{ size }}, {{ quote.price }} olsun mu?")
    read_back.blur()
    expect(page.get_by_role("alert")).to_contain_text("changed after you opened this page")
    assert site.editing.draft(bot).in_language("tr").intents["order"].task.steps[3].confirm == theirs


def test_the_intent_page_takes_replies_and_examples_in_each_language(page, visit, site, bot):
    visit("intents/intent?name=hours")
    page.get_by_role("textbox", name="Turkish").fill("Dokuzda açarız.")
    with page.expect_event("load"):
        button(page, "Save").first.click()
    page.get_by_label("Language", exact=False).first.select_option("tr")
    expect(page.get_by_label("Add examples")).to_have_attribute("lang", "tr")
    page.get_by_label("Add examples").fill("açık mısınız")
    button(page, "Add").click()
    expect(page.get_by_role("region", name="Turkish")).to_contain_text("açık mısınız")
    assert_accessible(page)
    turkish = site.editing.draft(bot).in_language("tr")
    assert turkish.intents["hours"].reply == "Dokuzda açarız."
    assert "açık mısınız" in [example.text for example in turkish.examples]


def test_the_filters_of_analytics_fit_a_phone(page, visit):
    page.set_viewport_size(PHONE)
    visit("analytics")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_texts_are_found_by_any_language_and_by_their_owner(pages):
    def found(query):
        return pages.get(f"languages/texts?{query}").xpath("//*[@class='original']/text()")

    assert found("q=ACARIZ") == found("q=we+open") == ["We open at 9."]
    assert found("only=missing") == ["Sorry."]
    assert found("entity=size") == ["small", "little", "large", "big"]


def test_a_text_that_was_reworded_since_the_last_version_is_outdated(installation, tmp_path):
    installation.editing.import_paths("shop", [write_shop(tmp_path / "shop")], by="tests")
    definition = installation.editing.draft("shop").model_dump_json().encode()
    with installation.database.write() as c:
        versions.add(c, "shop", {}, {DEFINITION_PART: definition}, "tests")
    assert installation.translations.coverage("shop")["tr"].outdated == 0

    seen = installation.intents.show("shop", "hours").stamp
    installation.intents.change("shop", "hours", {"reply": "We open at 10."}, seen=seen, by="tests")
    [row] = installation.translations.texts("shop", TextQuery(["tr"], only="outdated"))
    assert (row.cell(), row.cell("tr")) == ("We open at 10.", "9'da açarız.")
    installation.translations.translate("shop", row.name, "tr", "10'da.", seen=row.stamp("tr"), by="tests")
    assert installation.translations.coverage("shop")["tr"].outdated == 0


def test_a_relabelled_button_keeps_its_translation_unless_it_means_something_else(pages, site, bot):
    def turkish():
        return site.editing.draft(bot).in_language("tr").intents["hours"].response.buttons

    pages.send("intents/intent?name=hours", "intents/change", button=["Order now", "OK"])
    assert turkish() == ("Sipariş", "OK")
    pages.send(
        "intents/intent?name=hours", "intents/change", button=["OK", "Order now"], payload=["", "/order"]
    )
    assert turkish() == ("OK", "Sipariş")
    pages.send("intents/intent?name=hours", "intents/change", button=["OK", "Hours"], payload=["", "/hours"])
    assert turkish() == ("OK", "Hours")


def test_a_task_s_buttons_and_a_reworded_status_rule_keep_their_translations(pages, site, bot, tmp_path):
    rule = "{http: '404', outcome: failed, reason: {en: None left., tr: Kalmadı.}}"
    folder = write_shop(
        tmp_path / "more",
        *("{read_only: true}", f"{{read_only: true, connection: core, request: GET /q, statuses: [{rule}]}}"),
        *("order:\n", "order:\n  buttons: [{en: More, tr: Daha}]\n"),
    )
    site.editing.import_paths(bot, [folder], by="tests")
    before = translations(site, bot)
    assert "Saved" in pages.send("intents/intent?name=order", "intents/change").text
    assert "Saved" in pages.send("tasks/action?name=quote", "tasks/actions", rule_reason="Sold out.").text
    assert translations(site, bot) == before
    assert {"tr": "Daha"} in before.values()
    assert {"tr": "Kalmadı."} in before.values()


def test_a_value_s_labels_and_synonyms_are_edited_and_found_in_each_language(pages, site, bot):
    path = "entities/entity?name=size"
    seen = pages.get(path).xpath("//dialog[starts-with(@id, 'value')]//input[@name='seen']/@value")[0]
    assert "same label" in pages.send(path, r"values/\d", **{"label@tr": "büyük"}).text
    pages.send(f"{path}&q=ufak", r"values/\d", value="mini", label="Mini", **{"synonyms@tr": "minik"})
    size = site.editing.draft(bot).in_language("tr").entities["size"]
    assert (size.label("mini"), size.values["mini"]) == ("küçük", ("minik", "küçük"))
    assert site.editing.draft(bot).entities["size"].label("mini") == "Mini"
    assert site.entities.try_list(bot, "size", "minik olsun", "tr")[0].matches[0].entity == "mini"
    assert pages.send(path, r"values/\d", seen=seen).status_code == 409


def test_a_pair_and_a_document_are_added_in_a_language(pages, admin, site, bot):
    path = f"/admin/bots/{bot}"
    submit(admin, f"{path}/replies/pairs", queries="şaka yap", reply="I know no jokes.", language="tr")
    assert (
        pages.get("replies/pairs?language=tr").xpath("//*[@class='pair']/div[1]/*[@lang='tr']/text()")[0]
        == "şaka yap"
    )
    assert not pages.get("replies/pairs?language=default").xpath("//*[@lang='tr']")
    [english, *_] = site.replies.find(bot, "", 0, 1, "")
    assert site.replies.reword(bot, english.id, "No jokes.", approve=False, by="tests") == 2

    def upload(**fields):
        file = (io.BytesIO(b"# Fees\n\nDelivery is free."), "fees.md")
        return submit(admin, f"{path}/files", files=file, language="tr", **{"as": "documents"}, **fields)

    upload(seen=html.fromstring(upload().json["preview"]).xpath("//*[@name='seen']/@value")[0])
    assert "Turkish" in pages.get("documents").xpath("//tbody")[0].text_content()


def test_a_language_with_no_pack_gets_one_by_name_or_as_a_zip(pages, app, site, bot):
    assert "cannot be trained like this" in pages.send("languages", "/languages", language="az").text
    about = {
        "language": "az",
        "seen": pages.get("languages").xpath("//*[@id='pack-az']//*[@name='seen']/@value")[0],
    }
    editor = signed_in(app, site, "editor", bot)
    assert submit(editor, f"/admin/bots/{bot}/languages/pack/name", pack="tr", **about).status_code == 403
    assert "Uses the Turkish pack" in pages.send("languages", "pack/name", pack="tr", **about).text

    def upload(files):
        with ZipFile(packed := io.BytesIO(), "w") as archive:
            for name, text in files.items():
                archive.writestr(f"my pack/{name}", text)
        seen = pages.get("languages").xpath("//*[@id='pack-az']//*[@name='seen']/@value")[0]
        return pages.send(
            "languages", "/pack", language="az", seen=seen, files=(io.BytesIO(packed.getvalue()), "az.zip")
        )

    files = dict(shipped_pack("tr").files)
    refusal = html.fromstring(upload(files).text).text_content()
    assert " az.zip/my pack/language.yml:" in refusal
    assert (
        upload(files | {"language.yml": files["language.yml"].replace("tr-TR", "az-AZ")}).status_code == 200
    )
    assert site.definitions.settings(bot).pack_for("az") == "az"

    assert pages.send("languages", "languages/remove", language="az", seen="old").status_code == 409
    pages.send("languages", "languages/remove", language="az")
    settings = site.definitions.settings(bot)
    assert (settings.codes, settings.pack, settings.pack_files) == (("en", "tr"), {}, {})


def test_a_bot_with_one_language_has_plain_pages_and_rewords_its_sentences(pages, site, bot):
    site.languages.remove(bot, "tr", by="tests")
    for path in ("intents/intent?name=hours", "entities/entity?name=size", "replies/pairs", "documents"):
        assert not pages.get(path).xpath("//main//*[@name='language'] | //main//a[.='Translations']")
    path = "languages/phrases?q=too_low"
    assert pages.get(path).xpath("//*[@class='usual']/text()") == ["It has to be at least {limit}."]
    assert "needs {limit}" in pages.send(path, "phrases", words="Too little.").text
    pages.send(path, "phrases", words="At least {limit}, please.")
    assert site.definitions.settings(bot).phrases == {"en": {"too_low": "At least {limit}, please."}}
    pages.send("languages/phrases?only=on", "phrases", words="")
    assert site.definitions.settings(bot).phrases == {}


def test_the_sheet_goes_out_and_comes_back_with_a_report(pages, admin, site, bot):
    exported = pages.send("languages/sheet", "sheet/export", format="csv")
    rows = list(csv.reader(io.StringIO(exported.data.decode("utf-8-sig"))))
    for row in rows:
        row[2] = {"settings > fallback": "Üzgünüm.", READ_BACK: "Olur mu?"}.get(row[0], row[2])
    csv.writer(written := io.StringIO()).writerows(rows)

    def report(**fields):
        file = (io.BytesIO(written.getvalue().encode()), "back.csv")
        return submit(admin, f"/admin/bots/{bot}/languages/sheet", files=file, **fields).json["preview"]

    assert "Take 1 translation<" in report()
    assert site.translations.coverage(bot)["tr"].missing == 1
    taken = report(confirmed="on")
    assert "read-back leaves out" in taken
    assert "<small>back.csv:" in taken
    assert site.translations.coverage(bot)["tr"].missing == 0
