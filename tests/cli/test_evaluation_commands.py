import json

import pytest

from command_line import run
from trained_once import add_version

ROWS = [
    {"text": "I lost my old card", "intent": "lost_card"},
    {"text": "when will my parcel arrive", "intent": "delivery"},
    {"text": "I lost my loan", "intent": "loans"},
    {"text": "sing a song", "intent": None},
]


@pytest.fixture
def rows(tmp_path):
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in ROWS))
    return tmp_path / "rows.jsonl"


def test_evaluate_scores_a_file_as_json_or_as_tables(tiny, rows):
    add_version(tiny, "tiny")
    done = run("evaluate", "tiny", rows, "--json")
    report = json.loads(done.stdout)
    assert (report["rows"], report["accuracy"]) == (4, pytest.approx(2 / 3))
    assert "count as wrong: loans" in done.stderr
    assert "loans     lost_card  1     'I lost my loan'" in run("evaluate", "tiny", rows).stdout


def test_evaluate_takes_the_live_version_unless_told_otherwise(tiny, rows):
    for _ in range(2):
        add_version(tiny, "tiny")
    tiny.releases.publish("tiny", 1, by="tests")
    assert "Scoring version 1" in run("evaluate", "tiny", rows).stderr
    assert "Scoring version 2" in run("evaluate", "tiny", rows, "--version", 2).stderr


def test_evaluate_cross_validates_the_draft_when_given_no_file(tiny):
    report = json.loads(run("evaluate", "tiny", "--recipe", "softtech", "--folds", 2, "--json").stdout)
    assert (report["rows"], report["accuracy"]) == (12, 1)


def test_evaluate_explains_a_mistake(tiny, rows):
    assert "parlance train" in run("evaluate", "tiny", rows).stderr
    assert "takes no FILE" in run("evaluate", "tiny", rows, "--folds", 3).stderr


def test_check_lists_its_findings(tiny):
    assert "thin: delivery has 6 of the 10" in run("check", "tiny", "--recipe", "softtech").stdout
    findings = json.loads(run("check", "tiny", "--recipe", "softtech", "--json").stdout)
    assert [finding["intents"] for finding in findings] == [["delivery"], ["lost_card"]]
