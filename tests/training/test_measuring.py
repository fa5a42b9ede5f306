import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import softmax

from parlance.bot.definition import Example, Intent, Pair, Span
from parlance.bundle.recipe import load_recipe
from parlance.errors import ParlanceError
from parlance.training.calibration import fit_vote_weights
from parlance.training.cross_validation import cross_validate
from parlance.training.data_quality import check
from parlance.training.evaluation import EvaluationReport
from parlance.training.metrics import Prediction
from parlance.training.training_set import NEVER, assign_folds
from small_bots import EXAMPLES, bot


def prediction(intent, best, scope_score, expected=(), found=()):
    example = Example(text="some text", intent=intent, entities=expected)
    return Prediction(example, best, 0.75, scope_score, scope_score >= 0.5, found)


def test_a_report_counts_ranking_scope_and_slots_apart():
    payee, shifted = Span(start=0, end=4, entity="payee"), Span(start=1, end=4, entity="payee")
    report = EvaluationReport.of(
        [
            prediction("a", "a", 0.9, (payee,), (payee,)),
            prediction("a", "a", 0.3, (payee,), (shifted,)),
            prediction("a", "b", 0.8),
            prediction("b", "b", 0.7),
            prediction(None, "a", 0.6),
            prediction(None, "a", 0.1),
        ]
    )
    assert (report.accuracy, report.coverage, report.all_rows_right) == (0.75, 0.75, 0.5)
    assert (report.out_of_scope_recall, report.wrong_answer_rate, report.scope_auroc) == (0.5, 0.5, 0.875)
    assert report.macro_f1 == pytest.approx((0.8 + 2 / 3) / 2)
    assert (report.intents["b"].precision, report.slot_f1, report.calibration_error) == (0.5, 0.5, 0)
    assert [(c.expected, c.found, c.count) for c in report.confused] == [("a", "b", 1)]
    assert [p.coverage for p in report.scope_curve if p.threshold in (0, 0.9)] == [1, 0.25]


def test_figures_that_the_rows_cannot_give_are_none():
    report = EvaluationReport.of([prediction(None, "a", 0.1)])
    assert (report.accuracy, report.scope_auroc, report.slot_f1, report.all_rows_right) == (
        None,
        None,
        None,
        1,
    )


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("abcdefgh"), st.integers(0, 3)), min_size=1), st.integers(2, 5))
def test_folds_keep_equal_texts_together_and_every_label_in_training(rows, count):
    keys, labels = zip(*rows, strict=True)
    folds = assign_folds(keys, labels, count, seed=0)
    assert len(set(zip(keys, folds, strict=True))) == len(set(keys))
    for held in set(folds) - {NEVER}:
        assert {label for label, fold in zip(labels, folds, strict=True) if fold != held} == set(labels)


def test_calibration_finds_the_weight_that_made_the_labels():
    chance = np.random.default_rng(0)
    scores = 5 * chance.normal(size=(3000, 4))
    labels = np.array([chance.choice(4, p=row) for row in softmax(0.2 * scores, axis=1)])
    assert fit_vote_weights({"network": scores}, labels)["network"] == pytest.approx(0.2, abs=0.02)


def test_cross_validation_scores_each_example_once(encoder_cache):
    report = cross_validate(bot(), load_recipe("softtech"), encoder_cache, folds=4)
    assert {name: quality.support for name, quality in report.intents.items()} == dict.fromkeys(EXAMPLES, 8)
    assert 0.4 < report.accuracy < 1
    assert cross_validate(bot(), load_recipe("softtech"), encoder_cache, folds=4, scored=1).rows == 8


def test_cross_validation_needs_something_to_hold_out(tmp_path):
    with pytest.raises(ParlanceError, match="at least two differently worded"):
        cross_validate(bot({"a": ("one thing",), "b": ("another",)}), load_recipe("softtech"), tmp_path)


def test_check_finds_each_kind_of_fault(encoder_cache):
    hours = EXAMPLES["branch_hours"]
    examples = {
        **EXAMPLES,
        "transfer_money": (
            *EXAMPLES["transfer_money"],
            "I lost my debit card",
            "Pay my friend back!",
            "am I overdrawn",
        ),
        "opening_times": tuple(f"tell me {text}" for text in hours),
    }
    found = {(f.kind, f.intents) for f in check(bot(examples), load_recipe("default"), encoder_cache)}
    assert found >= {
        ("duplicate", ("transfer_money",)),
        ("conflict", ("transfer_money", "check_balance")),
        ("wrong label", ("transfer_money", "lost_card")),
        ("overlap", ("branch_hours", "opening_times")),
        ("thin", ("lost_card",)),
    }
    assert ("thin", ("transfer_money",)) not in found
    assert [kind for kind, _ in found].count("overlap") == 1


def test_check_works_on_a_draft_that_cannot_be_trained(tmp_path):
    definition = bot({"greet": ("hello",)}, pairs=[Pair(query="Hello!", reply="Hi.")])
    definition = definition.model_copy(update={"intents": {**definition.intents, "loans": Intent()}})
    assert [(f.kind, f.intents) for f in check(definition, load_recipe("default"), tmp_path)] == [
        ("conflict", ("greet", None)),
        ("thin", ("greet",)),
        ("thin", ("loans",)),
    ]
