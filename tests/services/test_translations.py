import csv
import io
import json

import pytest
from openpyxl import load_workbook

from bot_folders import read_folder
from parlance.bot.definition import Task
from parlance.errors import ConflictError, ParlanceError
from parlance.importers.tables.rows import Options
from parlance.services.drafts.languages import Languages
from parlance.services.drafts.translations import Translations
from translated_shop import write_shop

BY = "tests"


@pytest.fixture
def site(installation, tmp_path):
    installation.editing.import_paths("shop", [write_shop(tmp_path / "shop")], by=BY)
    return installation


@pytest.fixture
def translations(site):
    return Translations(site.database)


def turkish(site, bot="shop"):
    return site.editing.draft(bot).in_language("tr")


def imported(site, file, text, bot="shop", **options):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
    return site.editing.import_paths(bot, [file], by=BY, **options)


def translate(translations, name, words):
    [row] = [row for row in translations.texts("shop") if row.name == name]
    translations.translate("shop", name, "tr", words, seen=row.stamp("tr"), by=BY)


def sheet_rows(translations):
    rows = csv.DictReader(io.StringIO(translations.export_sheet("shop", "csv", by=BY).decode("utf-8-sig")))
    return {row["id"]: row for row in rows}


def import_rows(translations, rows, file):
    with file.open("w", encoding="utf-8", newline="") as written:
        writer = csv.DictWriter(written, list(next(iter(rows.values()))), delimiter=";")
        writer.writeheader()
        writer.writerows(rows.values())
    return translations.import_sheet("shop", file, by=BY)


def test_the_draft_holds_every_language_and_its_exports_add_nothing(site, tmp_path):
    assert site.editing.draft("shop").model_dump_json() == read_folder(tmp_path / "shop").model_dump_json()
    for name, format in (("out", "folder"), ("out.xlsx", "xlsx")):
        site.editing.export("shop", tmp_path / name, format, by=BY)
        result = site.editing.import_paths("shop", [tmp_path / name], by=BY)
        assert (result.changes, result.remarks) == ({}, ())


def test_translations_follow_a_renamed_slot_and_reordered_steps(site):
    shown = site.tasks.show("shop", "order")
    written = shown.task.model_dump(mode="json")
    written["slots"] = {"portion": written["slots"]["size"], "day": written["slots"]["day"]}
    written["steps"][:2] = written["steps"][1], {"ask": ["portion", "day"]}
    kept = {"size": "portion", "day": "day"}
    site.tasks.save("shop", "order", Task(**written), kept, drop_labels=False, seen=shown.stamp, by=BY)
    steps = turkish(site).intents["order"].task.steps
    assert steps[0].say.text == "Bir dakika."
    assert steps[3].confirm == "{{ portion }} boy, {{ quote.price }}. Olur mu?"


def test_a_label_follows_its_renamed_value_and_goes_with_a_deleted_one(site):
    (small_stamp, small), (large_stamp, large) = site.entities.show("shop", "size", "", 0, 10)[1].items()
    site.entities.change_value("shop", "size", small.id, "mini", small.synonyms, seen=small_stamp, by=BY)
    site.entities.delete_values("shop", "size", {large.id: large_stamp}, by=BY)
    kept = site.editing.draft("shop").entities["size"].translations
    assert kept == {"tr": {"labels/mini": "küçük", "values/mini": ("ufak",)}}


def test_one_text_is_set_and_checked(site, translations):
    assert [row.name for row in translations.missing("shop")["tr"]] == ["settings > fallback"]
    translate(translations, "settings > fallback", "Üzgünüm.")
    assert (turkish(site).settings.fallback, translations.missing("shop")) == ("Üzgünüm.", {"tr": []})
    with pytest.raises(ParlanceError, match="read-back leaves out"):
        translate(translations, "intents > order > task > steps > 4 > confirm", "Olur mu?")
    with pytest.raises(ParlanceError, match="two buttons have the same label"):
        translate(translations, "intents > hours > reply > buttons > 1", "OK")
    with pytest.raises(ConflictError):
        translations.translate("shop", "settings > fallback", "tr", "Yok.", seen="old", by=BY)


def test_a_sheet_gives_its_sound_rows_and_names_the_others(site, translations, tmp_path):
    rows = sheet_rows(translations)
    translate(translations, "settings > greeting", "Selam.")
    rows["settings > fallback"]["text (tr)"] = "Üzgünüm."
    rows["intents > hours > reply"] |= {"text (en)": "We open at 8.", "text (tr)": "8'de."}
    rows["intents > hours > reply > variants"]["text (tr)"] = "Dokuzda.\n---\nSabah."
    rows["intents > order > task > steps > 4 > confirm"]["text (tr)"] = "{{ size }} olur mu?"
    rows["intents > order > task > steps > 2 > say"] |= {
        "id": "intents > order > task > steps > 9 > say",
        "text (tr)": "Az bekleyin.",
    }
    result = import_rows(translations, rows, tmp_path / "tr.csv")
    stale, broken = (remark.what for remark in result.refused)
    assert "no longer says 'We open at 8.'" in stale and "leaves out {{ quote.price }}" in broken
    bot = turkish(site)
    assert (result.changed, bot.settings.greeting, bot.settings.fallback) == (3, "Selam.", "Üzgünüm.")
    assert bot.intents["hours"].response.wordings == ("9'da açarız.", "Dokuzda.", "Sabah.")
    assert bot.intents["order"].task.steps[1].say.text == "Az bekleyin."


def test_a_formula_stays_text_in_both_formats(site, translations, tmp_path):
    translate(translations, "settings > fallback", "=1+1")
    assert sheet_rows(translations)["settings > fallback"]["text (tr)"] == "'=1+1"
    for format in ("csv", "xlsx"):
        (file := tmp_path / f"tr.{format}").write_bytes(translations.export_sheet("shop", format, by=BY))
        translate(translations, "settings > fallback", "")
        assert translations.import_sheet("shop", file, by=BY).changed == 1
        assert turkish(site).settings.fallback == "=1+1"
    assert {cell.data_type for row in load_workbook(file).active for cell in row if cell.value} == {"s"}


def test_a_language_is_added_reworded_and_removed(site):
    languages, english = Languages(site.database), site.editing.draft("shop").in_language("en")
    assert languages.add("shop", "de", by=BY) == "de-DE"
    [phrase] = [each for each in languages.phrases("shop", "tr") if each.name == "yes"]
    languages.reword("shop", "tr", "yes", "Olur", seen=phrase.stamp, by=BY)
    assert (phrase.usual, turkish(site).settings.conventions.phrasebook.responses.yes) == ("Evet", "Olur")
    with pytest.raises(ConflictError, match="default language"):
        languages.remove("shop", "en", by=BY)
    for code in ("de", "tr"):
        languages.remove("shop", code, by=BY)
    assert site.editing.draft("shop") == english


def test_rows_in_a_further_language_translate_and_never_undo_an_edit(site, translations, tmp_path):
    rows = "text,intent,answer\nsaatler,hours,Dokuzda açarız.\n"
    imported(site, tmp_path / "tr.csv", rows, language="tr")
    assert site.editing.draft("shop").intents["hours"].reply == "We open at 9."
    assert turkish(site).intents["hours"].reply == "Dokuzda açarız."
    assert "saatler" in [example.text for example in turkish(site).examples]
    translate(translations, "intents > hours > reply", "Sabah açarız.")
    assert "its own translation" in imported(site, tmp_path / "tr.csv", rows, language="tr").remarks[0].what
    imported(site, tmp_path / "en.csv", "text,intent,answer\nhours,hours,From nine.\n")
    assert turkish(site).intents["hours"].reply == "Sabah açarız."
    with pytest.raises(ConflictError, match="parlance translations add"):
        imported(site, tmp_path / "tr.csv", rows, language="fr")


def test_a_document_gets_its_language_from_the_option_or_its_words(site, tmp_path):
    options = Options(as_documents=True)
    imported(site, tmp_path / "fees.md", "Delivery is free for every order.", options=options)
    imported(site, tmp_path / "iade.md", "Siparişinizi otuz gün içinde iade edebilirsiniz.", options=options)
    assert list(turkish(site).documents) == ["iade.md"]
    imported(site, tmp_path / "fees.md", "0 TL", options=options, language="tr", replace=True)
    found = {name: each.language for name, each in site.editing.draft("shop").documents.items()}
    assert found == {"fees.md": None, "tr/fees.md": "tr"}


def test_a_dialogflow_agent_arrives_with_all_its_languages(installation, tmp_path):
    said = [
        {"type": "0", "lang": "en", "speech": "At 9."},
        {"type": "0", "lang": "tr", "speech": ["9'da.", "Dokuzda."]},
    ]
    agent = {
        "agent": {"language": "en", "supportedLanguages": ["tr"]},
        "intents/hours": {"name": "hours", "responses": [{"messages": said}]},
        "intents/hours_usersays_en": [{"data": [{"text": "when do you open"}]}],
        "intents/hours_usersays_tr": [{"data": [{"text": "kaçta açıyorsunuz"}]}],
        "entities/size": {"name": "size"},
        "entities/size_entries_en": [{"value": "small", "synonyms": ["little"]}],
        "entities/size_entries_tr": [{"value": "small", "synonyms": ["küçük"]}],
    }
    for name, content in agent.items():
        (file := tmp_path / f"agent/{name}.json").parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(content))
    installation.editing.import_paths("agent", [tmp_path / "agent"], by=BY)
    bot = turkish(installation, "agent")
    assert bot.intents["hours"].response.wordings == ("9'da.", "Dokuzda.")
    assert ([e.text for e in bot.examples], bot.entities["size"].values) == (
        ["kaçta açıyorsunuz"],
        {"small": ("küçük",)},
    )
    again = installation.editing.import_paths("agent", [tmp_path / "agent"], by=BY)
    assert (again.changes, again.remarks) == ({}, ())


def test_a_clu_project_arrives_with_all_its_languages_unless_one_is_chosen(installation, tmp_path):
    utterances = [
        {"text": "when do you open", "intent": "hours", "language": "en-us"},
        {"text": "kaçta açıyorsunuz", "intent": "hours", "language": "tr"},
    ]
    project = json.dumps(
        {"projectFileVersion": "1", "metadata": {"language": "en-us"}, "assets": {"utterances": utterances}}
    )
    assert imported(installation, tmp_path / "clu.json", project, "both").locale == "en-US, tr-TR"
    assert [example.language for example in installation.editing.draft("both").examples] == [None, "tr"]
    result = imported(installation, tmp_path / "clu.json", project, "one", language="tr")
    assert result.locale == "tr-TR" and "in 'en' were left out" in result.remarks[0].what


def test_a_label_is_checked_against_the_other_values_and_leaves_theirs_alone(site, translations):
    with pytest.raises(ParlanceError, match="have the same label"):
        translate(translations, "entities > size > labels > large", "küçük")
    translate(translations, "entities > size > labels > large", "iri")
    size = turkish(site).entities["size"]
    assert (size.labels, size.values["small"]) == ({"small": "küçük", "large": "iri"}, ("ufak", "küçük"))
    translate(translations, "entities > size > labels > small", "")
    with pytest.raises(ParlanceError, match="have the same label"):
        translate(translations, "entities > size > labels > large", "small")
