import csv
import io
import json
from datetime import date
from unicodedata import normalize

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlance.bot.definition import BotDefinition, EntityType, Example, Intent, Pair, Task
from parlance.bot.markup import read_example
from parlance.bot.merging import in_order
from parlance.errors import ParlanceError
from parlance.importers.pipeline.row_files import RowFile
from parlance.importers.tables.columns import parse_columns
from parlance.importers.tables.rows import Options
from parlance.importers.tables.workbook_export import write_workbook

ANSWERS = {"When do you open?": "At 9,\non weekdays.", "Is the café free?": 'No, it costs £2; see "Fees".'}
ROWS = [("Question", "Answer", "Class"), *((*row, "branches") for row in ANSWERS.items())]
TURKISH = "Soru;Yanıt;Kategori\nŞubeniz kaçta açılıyor?;Dokuzda.;Şube\nKartım çalındı;Bizi arayın.;Kart"
LONG = "Call the number on the back of your card."


def table(rows, separator=","):
    csv.writer(out := io.StringIO(), delimiter=separator).writerows(rows)
    return out.getvalue()


def workbook(sheets, adjust=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    adjust(book)
    book.save(out := io.BytesIO())
    return out.getvalue()


OBJECTS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
SAVED_AS = {
    "a.csv": table(ROWS),
    "code page.csv": table(ROWS, ";").encode("cp1252"),
    "unicode text.txt": table(ROWS, "\t").encode("utf-16"),
    "from a mac.csv": normalize("NFD", table(ROWS)),
    "titled.csv": table([["Our FAQ"], [], ["QUESTION:", "Answer (short)", "class"], ROWS[1], [], ROWS[2]]),
    "a.jsonl": "\n".join(map(json.dumps, OBJECTS)),
    "a.json": json.dumps(OBJECTS, indent=1),
    "a.xlsx": workbook({"Read me": [["Ask Kim"]], "FAQ": [["Our FAQ"], [], *([None, *row] for row in ROWS)]}),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_an_faq_reads_the_same_however_it_was_saved(bring, name):
    read = bring(name, SAVED_AS[name])
    assert (read.answers, read.locale) == (ANSWERS, "en-US")
    assert read.definition.intents["faq_when_do_you_open"] == Intent(
        domain="branches", title="When do you open?", reply="At 9,\non weekdays."
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1254"])
def test_turkish_is_recognised_and_picks_its_code_page(bring, encoding):
    read = bring("a.csv", TURKISH.encode(encoding))
    assert read.answers == {"Şubeniz kaçta açılıyor?": "Dokuzda.", "Kartım çalındı": "Bizi arayın."}
    assert read.locale == "tr-TR"
    assert "seems to be 'tr'" in bring("b.csv", TURKISH, locale="en-GB").told


def test_another_language_is_recognised_only_from_enough_words(bring):
    german = """Wann hat die Filiale am Wochenende geöffnet|Ich habe meine Karte gestern im Zug verloren
        |Wie hoch sind die Gebühren für eine Überweisung ins Ausland|Wo finde ich meinen letzten Kontoauszug
        |Kann ich mein Tageslimit selbst ändern"""
    assert bring("a.csv", table([ROWS[0], *((q, "Ja.") for q in german.split("|"))])).locale == "de-DE"
    assert bring("b.csv", table([ROWS[0], *((f"question {n}", "Oui.") for n in range(50))])).locale == "en-US"


def test_repeats_conflicts_and_gaps_are_reported_with_their_rows(bring):
    rows = (
        "question,answer\nAny fees?,No.\nany  fees,no.\nANY FEES,Yes.\nOpen late?,\n,Orphan.\nFees < $5?,Few."
    )
    read = bring("a.csv", rows)
    assert read.answers == {"Any fees?": "No.", "Fees < $5?": "Few."}
    assert "a.csv:2: 'Any fees?' has a conflicting answer on row 4." in read.told
    assert "a.csv:2: 'Any fees?' is repeated on row 3." in read.told
    assert "a.csv:5: A question with no answer" in read.told
    assert "a.csv:6: There is no text" in read.told


def test_questions_share_an_intent_only_if_they_share_a_telling_answer(bring):
    rows = [("lost card", LONG), ("stolen card", LONG), ("any app", "Yes."), ("any cheques", "Yes.")]
    intents = bring("a.csv", table([ROWS[0], *rows])).definition.intents
    assert list(intents) == ["faq_lost_card", "faq_any_app", "faq_any_cheques"]


def test_long_questions_that_start_alike_keep_their_own_answers(bring):
    start = "how much does it cost to send money abroad from my account, if it is "
    answers = {start + end: f"{n}." for n, end in enumerate(["< $1,000", "> $1,000", "> €1,000"])}
    assert bring("a.csv", table([ROWS[0], *answers.items()])).answers == answers


def test_an_edited_faq_has_the_last_word_and_leaves_no_empty_intent(bring):
    first = bring(
        "a.csv", table([ROWS[0], ("lost", LONG), ("stolen", LONG), ("broken", "Visit us.")])
    ).definition
    with_button = first.intents["faq_lost"].model_copy(update={"buttons": ("Call",)})
    first = first.model_copy(update={"intents": first.intents | {"faq_lost": with_button}})
    edited = {"lost": LONG, "stolen": "Tell the police.", "broken": LONG}
    read = bring("a.csv", table([ROWS[0], *edited.items()]), draft=first)
    assert (read.answers, len(read.definition.examples)) == (edited, 3)
    assert list(read.definition.intents) == ["faq_lost", "faq_stolen"]
    assert read.definition.intents["faq_lost"].response.buttons == ("Call",)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "question,answer\nis CARD ok,Call 08502220400 or write to help@bank.example"),
        ("a.csv", "text,intent\nis CARD ok,check"),
        ("a.jsonl", '{"text": "is CARD ok", "intent": "check"}'),
        ("a.json", '{"luis_schema_version": "7", "utterances": [{"text": "is CARD ok", "intent": "check"}]}'),
        ("nlu.yml", "nlu:\n- intent: check\n  examples: |\n    - is CARD ok"),
    ],
)
def test_what_an_operator_wrote_is_kept_in_every_format_and_a_card_number_is_reported(bring, name, content):
    read = bring(name, content.replace("CARD", "4111 1111 1111 1111"))
    ((text, answer),) = read.answers.items()
    assert text == "is 4111 1111 1111 1111 ok"
    assert answer is None or content.endswith(answer)
    assert "holds a card number" in read.told
    assert "4111" not in read.told


def test_a_short_turkish_sheet_from_excel_keeps_its_letters_and_makes_a_turkish_bot(bring):
    faq = "Müşteri Sorusu;Bot Cevabı\nKart ücreti var mi?;Hayır.\nLimit nedir?;Değişir"
    read = bring("a.csv", faq.encode("cp1254"))
    assert (read.locale, list(read.answers.values())) == ("tr-TR", ["Hayır.", "Değişir"])

    examples = "Metin;Niyet\nbakiyem ne kadar;a\npara gönder;b\nmerhaba;c\nkartımı kapat;d"
    assert bring("b.csv", examples.encode("cp1254")).locale == "tr-TR"

    english = "Sample Sentence,Intent Label\nŞişli branch,a\nopening hours,b\nlost card,c\nfees,d"
    read = bring("c.csv", english.encode("cp1254"))
    assert (read.locale, read.definition.examples[0].text) == ("en-US", "Şişli branch")


def test_an_answer_is_text_without_its_html(bring):
    rows = [("a", "<p>Use <b>the app</b>.</p>"), ("b", "Send PIN<space>{{ code }}")]
    read = bring("a.csv", table([ROWS[0], *rows]))
    assert list(read.answers.values()) == ["Use the app.", "Send PIN<space>{{ code }}"]
    assert "HTML was reduced to its text on row 2" in read.told


def test_intents_take_their_usual_spelling_their_group_and_their_first_answer(bring):
    read = bring(
        "a.csv", "text,intent,category,response\na,FEES,Money,None.\nb,fees,money,\nc,fees,money,Some."
    )
    assert read.definition.intents == {"fees": Intent(domain="money", reply="None.")}
    assert "'FEES' was read as 'fees' on row 2" in read.told
    assert "'fees' has a conflicting answer on row 4" in read.told


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        (["Id", "Title, short", "Body"], "question=title, short,answer=Body"),
        (["Id", "Question", "Body"], "answer=3"),
        (["Intent", "Question", "Answer"], "intent="),
        (["Id", "Question", "Answer"], "question=2,answer=3"),
        ([], "question=2,answer=3"),
    ],
)
def test_columns_settle_what_the_header_does_not(bring, header, columns):
    rows = [header, *((7, *row) for row in ANSWERS.items())]
    assert bring("a.csv", table(rows, ";"), columns=parse_columns(columns)).answers == ANSWERS
    assert bring("a.xlsx", workbook({"A": rows}), columns=parse_columns(columns)).answers == ANSWERS


def test_sheets_group_their_questions_and_a_hidden_one_is_not_read(bring):
    sheets = {name: [("Soru", "Cevap"), (f"{name}?", "Yes.")] for name in ("Cards", "Loans", "Old")}
    read = bring("a.xlsx", workbook(sheets, lambda book: setattr(book["Old"], "sheet_state", "hidden")))
    assert [intent.domain for intent in read.definition.intents.values()] == ["Cards", "Loans"]
    assert "a.xlsx (Old) is hidden" in read.told


def test_merged_cells_and_numbers_read_as_they_are_shown(bring):
    def adjust(book):
        book["A"].merge_cells("B2:B3")
        book["A"]["B4"].number_format, book["A"]["B5"].number_format = "0.0%", "000000"

    rows = [("a", "Yes."), ("b", None), ("c", 0.035), ("d", 4180), ("e", date(2027, 3, 9)), ("f", "#N/A")]
    read = bring("a.xlsx", workbook({"A": [ROWS[0][:2], *rows]}, adjust))
    assert list(read.answers.values()) == ["Yes.", "Yes.", "3.5%", "004180", "2027-03-09"]
    assert "without its cell's format, on rows 4, 5, 6" in read.told


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.csv", "Frage;Antwort\na;b", "a.csv:1: .* among 'Frage', 'Antwort'.*say which"),
        ("a.csv", "Question (EN),Question (TR),Answer\na,b,c", "a.csv:1: two columns"),
        ("a.csv", "question,answer\na," + "b" * 10_001, "a.csv:2: the reply has 10,001"),
        ("a.xlsx", workbook({"Cards": [("text", "intent"), ("a", None)]}), r"a.xlsx \(Cards\):2: 'a' has no"),
        ("a.xlsx", workbook({"A": ROWS})[:-30], "damaged or cut short"),
        ("a.xls", "x", "Save it as .xlsx"),
        ("a.json", '[{"question": "a", "answer": ["b"]}]', r"a.json \(item 1\): 'answer' has the wrong type"),
    ],
    ids=range(7),
)
def test_a_mistake_names_its_file_row_and_fix(bring, name, content, told):
    with pytest.raises(ParlanceError, match=told):
        bring(name, content)


AWKWARD = ["=1+1", "+44 20", "@cmd", "007", "12:30", "TRUE", "#N/A", "a\x07b", "_x0041_", "<b>two\nlines</b>"]


def test_a_workbook_export_holds_only_text_and_imports_again(bring, tmp_path):
    definition = BotDefinition(
        intents={"=odd": Intent(domain="2027", reply="=A1 <b>", title="-1"), "pay": Intent()},
        examples=(
            *(Example(text=text, intent="=odd") for text in AWKWARD),
            read_example(r"pay [Al](payee) \[now\]", "pay"),
            Example(text="sing", intent=None),
        ),
        entities={
            "code": EntityType(pattern=r"=\d+"),
            "payee": EntityType(values={"Al": ("Al, Jr", "007"), "Bo": ()}, fuzzy=False),
        },
        pairs=(Pair(query="=hi", reply="=Hello."),),
    )
    write_workbook(definition, tmp_path / "a.xlsx", pytest.fail)
    book = openpyxl.load_workbook(tmp_path / "a.xlsx")
    assert {cell.data_type for sheet in book for row in sheet for cell in row if cell.value} == {"s"}
    read = bring("a.xlsx")
    assert read.definition.model_copy(update={"pairs": tuple(read.pairs)}) == in_order(definition)


def test_a_workbook_says_what_it_lacks_and_importing_it_loses_none_of_that(bring, tmp_path):
    intents = {"pay": Intent(task=Task(reply="Paid.")), "hi": Intent(reply="Hi.", buttons=("Pay",))}
    definition, notes = (
        BotDefinition(intents=intents, examples=[Example(text=n, intent=n) for n in intents]),
        [],
    )
    write_workbook(definition, tmp_path / "a.xlsx", notes.append)
    assert "tasks, buttons" in notes[0]
    assert bring("a.xlsx", draft=definition).definition == definition


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text('ab1 ,;"\n\t<&>=ş', min_size=1, max_size=30), st.sampled_from(",;\t"))
def test_any_answer_survives_any_separator(tmp_path_factory, words, separator):
    path, answer = (
        tmp_path_factory.getbasetemp() / "any.csv",
        f"x{words.replace('<', '< ').replace('&', '& ')}x",
    )
    path.write_text(table([ROWS[0], ("why", answer, "g")], separator), encoding="utf-8", newline="")
    assert RowFile(path, Options()).read("en", pytest.fail, pytest.fail).intents["faq_why"].reply == answer
