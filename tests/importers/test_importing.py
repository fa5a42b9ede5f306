import pytest

from parlance.bot.definition import Example, Pair, Span
from parlance.bot.files import text_files
from parlance.bot.source import OptionError
from parlance.errors import BotFileError, ParlanceError, TooLargeError
from parlance.importers.pipeline.discovery import read_examples
from parlance.importers.pipeline.row_files import RowFile
from parlance.importers.tables.rows import Options

CSV = 'text,category\n"Hello, where\'s my £5?",refund\n"two\nlines",refund\n007,code\n'
ROWS = [("Hello, where's my £5?", "refund"), ("two\nlines", "refund"), ("007", "code")]


def saved(tmp_path, content, name="rows.csv"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / name


def labelled(path, language="en"):
    return [(example.text, example.intent) for example in read_examples(path, language)]


def separated(by):
    return (
        CSV.replace(",category", by + "category")
        .replace(",refund", by + "refund")
        .replace(",code", by + "code")
    )


SAVED_AS = {
    "plain": CSV,
    "semicolons": separated(";"),
    "tabs": separated("\t"),
    "spaces after commas": separated(", "),
    "a separator hint": "sep=;\n" + separated(";"),
    "a byte-order mark": CSV.encode("utf-8-sig"),
    "UTF-16": CSV.encode("utf-16"),
    "a code page": CSV.encode("cp1252"),
    "Windows line ends": CSV.replace("\n", "\r\n"),
    "title rows": 'Training "data,\nexported, today\n\n' + CSV,
    "blank rows": CSV.replace("007", "\n,\n007"),
    "a header in capitals": CSV.replace("text,category", " TEXT , Category"),
    "a Turkish header": CSV.replace("text,category", "METİN,KATEGORİ"),
    "a repeated header": CSV.replace("007", "text,category\n007"),
    "other columns": 'n,intent,text\n1,refund,"Hello, where\'s my £5?"\n2,refund,"two\nlines"\n3,code,007',
}


@pytest.mark.parametrize("content", SAVED_AS.values(), ids=SAVED_AS)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, content):
    assert labelled(saved(tmp_path, content)) == ROWS


def test_the_language_picks_the_code_page_and_the_guess_is_reported(tmp_path):
    notes = []
    path = saved(tmp_path, "text;category\nığdır şubesi;şube".encode("cp1254"))
    assert read_examples(path, "tr", notes.append) == (Example(text="ığdır şubesi", intent="şube"),)
    assert "cp1254" in notes[0]


def test_a_table_can_hold_out_of_scope_rows_or_replies(tmp_path):
    assert labelled(saved(tmp_path, "text,category\nwhat is love,out_of_scope")) == [("what is love", None)]
    pairs = []
    RowFile(saved(tmp_path, "query,reply\nhi,Hello."), Options()).read("en", print, pairs.append)
    assert pairs == [Pair(query="hi", reply="Hello.")]


def test_json_lines_hold_labels_out_of_scope_rows_and_replies(tmp_path):
    rows = """
        {"text": "🙂 pay Al", "intent": "pay", "entities": [{"start": 6, "end": 8.0, "entity": "payee"}]}
        {"text": "one\u2028line", "intent": null, "fold": 3}
        {"text": " ", "intent": "pay"}
        {"query": "a joke?", "reply": "I know none. Sorry.", "context": ["hi"]}
    """
    notes, pairs, path = [], [], saved(tmp_path, rows, "rows.jsonl")
    source = RowFile(path, Options()).read("en", notes.append, pairs.append)
    assert source.examples == [
        Example(text="🙂 pay Al", intent="pay", entities=(Span(start=6, end=8, entity="payee"),)),
        Example(text="one\u2028line", intent=None),
    ]
    assert pairs == [Pair(query="a joke?", reply="I know none. Sorry.", context=("hi",))]
    assert notes == [
        f"{path}: these keys were not read: fold.",
        f"{path}: skipped 1 with no text, on line 4.",
    ]


def test_rows_for_scoring_keep_their_order_and_repeats(tmp_path):
    assert labelled(saved(tmp_path, "text,category\nb,y\na,x\nb,y")) == [("b", "y"), ("a", "x"), ("b", "y")]


def spans(*offsets):
    entities = ", ".join(f'{{"start": {start}, "end": {end}, "entity": "e"}}' for start, end in offsets)
    return f'{{"text": "pay Al", "intent": "pay", "entities": [{entities}]}}'


MISTAKES = [
    ("a.csv", "hello,greet\nbye,leave", 1, "found no header"),
    ("a.csv", "text,text,category\na,b,c", 1, "two columns are named 'text'"),
    ("a.csv", CSV + "well, hello,greet", 6, "more than the table's 2 cells"),
    ("a.csv", CSV + "hello,", 6, "'hello' has no intent"),
    ("a.csv", CSV + '"hello,greet\nbye,leave', 6, "quotes do not pair up"),
    ("a.csv", CSV + "x" * 2001 + ",long", 6, "the limit is 2,000"),
    ("a.csv", b"\x7fELF\x00\x00", 1, "not readable text"),
    ("a.jsonl", '\n{"text": "a", "intent": "b"\n', 2, "not valid JSON"),
    ("a.jsonl", '{"text": "\\ud800", "intent": "b"}', 1, "not valid JSON"),
    ("a.jsonl", '{"text": ' + "[" * 100_000, 1, "not valid JSON"),
    ("a.jsonl", '{"noisy": "a", "clean": "b"}', 1, "'noisy', 'clean' are not recognised"),
    ("a.jsonl", '{"text": "a"}', 1, "write null for out of scope"),
    ("a.jsonl", '{"text": 7, "intent": "b"}', 1, "'text' has the wrong type"),
    ("a.jsonl", '{"text": "a", "intent": ""}', 1, "cannot name an intent"),
    ("a.jsonl", '{"text": "a\\u0000", "intent": "b"}', 1, "U+0000"),
    ("a.jsonl", '{"query": "a", "reply": " "}', 1, "the reply is empty"),
    ("a.jsonl", spans((4, 9)), 1, "covers no words"),
    ("a.jsonl", spans((0, 5), (4, 6)), 1, "overlaps"),
]


@pytest.mark.parametrize(("name", "content", "line", "told"), MISTAKES, ids=[case[3] for case in MISTAKES])
def test_a_bad_row_is_named_with_its_line(tmp_path, name, content, line, told):
    with pytest.raises((BotFileError, OptionError)) as caught:
        read_examples(saved(tmp_path, content, name))
    assert str(caught.value).startswith(f"{tmp_path / name}:{line}: ")
    assert told in str(caught.value)


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [("a.csv", "", "no rows"), ("a.csv", "text,category", "no rows"), ("a.xlsx", "PK", "as .xlsx or CSV")],
)
def test_a_file_with_nothing_to_import_is_refused(tmp_path, name, content, told):
    with pytest.raises(ParlanceError, match=told):
        read_examples(saved(tmp_path, content, name))


def test_a_file_over_the_limit_is_refused(tmp_path):
    with saved(tmp_path, CSV + "\n" * 100_000).open("ab") as file:
        file.truncate(text_files.MAX_FILE_BYTES + 1)
    with pytest.raises(TooLargeError, match="100 MB"):
        read_examples(tmp_path / "rows.csv")
