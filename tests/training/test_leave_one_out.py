import numpy as np
import pytest
from sklearn.kernel_ridge import KernelRidge

from parlance.bundle.recipe import load_recipe
from parlance.training import leave_one_out
from parlance.training.data_quality import check
from small_bots import EXAMPLES, bot


def wrong_labels(examples, recipe, cache):
    found = check(bot(examples), load_recipe(recipe), cache)
    return {(*each.texts, *each.intents) for each in found if each.kind == "wrong label"}


def test_the_closed_form_gives_what_fitting_without_each_row_would(monkeypatch):
    monkeypatch.setattr(leave_one_out, "NEAREST_WEIGHT", 0)
    points = np.random.default_rng(0).normal(size=(12, 3)).astype(np.float32)
    kernel, is_own = points @ points.T, np.arange(12) < 5
    refitted = [
        KernelRidge(leave_one_out.RIDGE)
        .fit(np.delete(points, row, axis=0), np.delete(is_own, row).astype(float))
        .predict(points[[row]])[0]
        for row in range(12)
    ]
    scores = leave_one_out._log_odds(kernel, is_own) / leave_one_out.REGRESSION_WEIGHT
    assert scores == pytest.approx(refitted, abs=1e-4)


@pytest.mark.parametrize("recipe", ["default", "softtech"])
@pytest.mark.parametrize("block", [1000, 7])
def test_copies_of_a_wrong_label_do_not_vouch_for_each_other(recipe, block, encoder_cache, monkeypatch):
    monkeypatch.setattr(leave_one_out, "MAX_BLOCK", block)
    monkeypatch.setattr(leave_one_out, "BATCH_SIZE", block)
    copies = ("I lost my debit card", "i lost my debit card!", "I LOST MY DEBIT CARD")
    examples = {**EXAMPLES, "branch_hours": (*EXAMPLES["branch_hours"], *copies)}
    found = wrong_labels(examples, recipe, encoder_cache)
    assert found >= {(text, "branch_hours", "lost_card") for text in copies}
    assert len(found) < len(copies) + 3


@pytest.mark.parametrize("recipe", ["default", "softtech"])
@pytest.mark.parametrize(
    "examples",
    [
        {"a": ("hello",), "b": ("Hello!",)},
        {"a": ("hello", "hi there"), "b": ("hello", "hi there")},
        {"a": ("?", "..."), "b": ("🙂", "!")},
    ],
)
def test_examples_that_nothing_tells_apart_are_not_called_wrong(examples, recipe, encoder_cache):
    assert not wrong_labels(examples, recipe, encoder_cache)
