"""`parlance evaluate --turns`. The rows are model-written."""

import json

import pytest

from command_line import run
from repair_bot import BOT, HOURS, train_and_publish

# All but the second have a wrong label, so that they count as mistakes.
TURNS = """
- {task: book_repair, context: value, slot: budget, text: "ach, bin the whole palaver", act: restart}
- {task: book_repair, context: value, slot: budget, text: "my budget is around [£65](budget)", act: inform}
- {task: book_repair, context: value, slot: budget, text: "my budget is about [£70](deposit)", act: inform}
- {task: book_repair, context: read_back, text: "yes", act: hedge}
"""


@pytest.fixture
def turns(tmp_path):
    (tmp_path / "turns.yml").write_text(TURNS, encoding="utf-8")
    return tmp_path / "turns.yml"


def scores(turns):
    return json.loads(run("evaluate", BOT, "--turns", turns, "--json").stdout)["turns"]


def test_acts_values_and_consent_are_scored(shop, turns):
    report = scores(turns)
    held_out, trained_on = report["held_out"], report["trained_on"]
    assert (held_out["rows"], held_out["value_accuracy"]) == (3, 0.5)
    assert held_out["act_accuracy"] == pytest.approx(2 / 3)
    assert (trained_on["rows"], trained_on["false_consents"]) == (1, 1)  # The shipped corpus has "yes".
    assert [mistake["expected"] for mistake in report["mistakes"]] == ["restart", "inform", "hedge"]


def test_rows_that_the_version_learnt_from_are_scored_apart(shop, turns, tmp_path):
    (folder := tmp_path / "more").mkdir()
    (folder / "labelled_turns.yml").write_text(TURNS.splitlines()[1], encoding="utf-8")
    shop.editing.import_paths(BOT, [folder], by="tests")
    train_and_publish(shop)
    report = scores(turns)
    assert (report["held_out"]["rows"], report["trained_on"]["rows"]) == (2, 2)
    assert report["trained_on"]["act_accuracy"] == 0.5

    (rows := tmp_path / "rows.csv").write_text(f"text,category\n{HOURS},hours\nopen on monday,hours\n")
    printed = run("evaluate", BOT, rows, "--turns", turns).stdout
    assert "was trained on 1 of these rows" in printed
    assert "Held out  Trained on" in printed and "inform, wrong values" in printed


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("{task: book_repar, context: read_back, text: ok, act: affirm}", "Did you mean 'book_repair'?"),
        ("{task: book_repair, context: read_back, text: ok, act: skip}", "not an act of the context"),
        ("{task: book_repair, context: open, text: ok, act: affirm}", "unknown context"),
        ("{task: book_repair, context: value, text: ok, act: affirm}", "'slot' does not fit"),
        ("{task: book_repair, context: read_back, text: ok}", "'act' is missing"),
        ("{task: book_repair, context: read_back, text: 'a](', act: inform}", "not well formed"),
    ],
)
def test_a_mistake_is_named_with_its_line_by_evaluate_and_by_import(shop, tmp_path, row, problem):
    (folder := tmp_path / "more").mkdir()
    (file := folder / "labelled_turns.yml").write_text(f"\n- {row}\n")
    for done in (run("evaluate", BOT, "--turns", file), run("import", BOT, folder)):
        assert (done.exit_code, "labelled_turns.yml:2" in done.stderr, problem in done.stderr) == (
            1,
            True,
            True,
        )
