import pytest

import command_line
from parlance.errors import ConflictError, ParlanceError
from parlance.importers.tables.rows import Options

FAQ = "question,answer\nWhen do you open?,At 9.\nAny fees?,No.\nany fees,Yes."


@pytest.fixture
def file(tmp_path):
    def saved(content, name="faq.csv"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return tmp_path / name

    return saved


def test_a_dry_run_tells_what_an_import_then_does_and_stores_nothing(installation, file):
    editing, paths = installation.editing, [file(FAQ), file("query,reply\nsing,I cannot.", "pairs.csv")]
    rehearsed = editing.import_paths("a", paths, dry_run=True, by="tests")
    assert (editing.bots(), installation.audit.entries(None)) == ([], [])
    assert editing.import_paths("a", paths, by="tests") == rehearsed
    assert editing.import_paths("a", paths, by="tests").changes == {}

    draft = editing.draft("a")
    rehearsed = editing.import_paths(
        "a", [file(FAQ.replace("9", "10"))], dry_run=True, replace=True, by="tests"
    )
    assert rehearsed.overwritten == {"intent": ["faq_when_do_you_open"]}
    assert rehearsed.summary() == {"updated": "1 intent", "removed": "1 reply pair"}
    assert editing.draft("a") == draft


def test_an_import_is_refused_if_the_draft_changed_after_its_preview(tiny, file):
    seen = tiny.editing.import_paths("tiny", [file(FAQ)], dry_run=True, replace=True, by="tests").stamp
    tiny.editing.import_paths("tiny", [file("text,intent\nhello,greet", "more.csv")], by="tests")
    with pytest.raises(ConflictError, match="changed since the preview"):
        tiny.editing.import_paths("tiny", [file(FAQ)], replace=True, seen=seen, by="tests")
    assert "greet" in tiny.editing.draft("tiny").intents


def test_two_files_that_answer_a_question_differently_are_reported(installation, file):
    paths = [file(FAQ), file("question,answer\nWhen do you open,At 8.", "later.csv")]
    remarks = installation.editing.import_paths("a", paths, by="tests").remarks
    assert [r.where for r in remarks if "earlier file" in r.what] == [f"{paths[1]}:2"]


def test_test_examples_teach_nothing_and_survive_an_export(tiny, file, tmp_path):
    editing, tests = tiny.editing, Options(as_tests=True)
    examples = editing.draft("tiny").examples
    editing.import_paths(
        "tiny", [file("text,intent\nsing,out_of_scope\nit is gone,lost_card")], options=tests, by="tests"
    )
    draft = editing.draft("tiny")
    assert (draft.examples, [test.text for test in draft.test_examples]) == (examples, ["it is gone", "sing"])
    with pytest.raises(ParlanceError, match=r"faq\.csv:2: .*lost_crad"):
        editing.import_paths("tiny", [file("text,intent\ngone,lost_crad")], options=tests, by="tests")

    name, content = editing.download("tiny", "folder", by="kim")
    (tmp_path / name).write_bytes(content)
    editing.import_paths("copy", [tmp_path / name], by="lee")
    assert editing.draft("copy") == draft
    latest = [(entry.bot, entry.actor, entry.action) for entry in tiny.audit.entries(None, limit=2)]
    assert latest == [("copy", "lee", "imported"), ("tiny", "kim", "exported the draft")]


def test_the_command_prints_the_report_and_round_trips_a_workbook(installation, file, tmp_path):
    def run(*arguments):
        return command_line.run(*arguments).stdout

    path = file(FAQ.replace("question,answer", "Title,Body"))
    assert "as in --columns question=" in command_line.run("import", "a", path).stderr
    rehearsed = run("import", "a", path, "--columns", "question=Title,answer=Body", "--dry-run")
    assert f"{path}:3: 'Any fees?' has a conflicting answer on row 4." in rehearsed
    assert "Would add 2 intents, 2 examples." in rehearsed
    run("import", "a", file(FAQ))
    run("export", "a", tmp_path / "a.xlsx")
    run("import", "b", tmp_path / "a.xlsx")
    assert installation.editing.draft("b") == installation.editing.draft("a")
