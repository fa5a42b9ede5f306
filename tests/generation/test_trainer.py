import time
from itertools import islice

import numpy as np
import pytest
import torch
from torch import nn

from parlance.errors import ParlanceError
from parlance.generation.batches import bucketed
from parlance.generation.device import open_device, seeded
from parlance.generation.hyperparameter_search import tune
from parlance.generation.loss import add_up, loss_totals
from parlance.generation.settings import GeneratorSettings, TrainerSettings, TuningSettings
from parlance.generation.trainer import TrainingData, train
from parlance.generation.training_context import TrainingContext

# Labels that have nothing to do with the features, so that whatever is learnt is learnt by heart.
CHANCE = np.random.default_rng(0)
FEATURES = torch.tensor(CHANCE.normal(size=(100, 40))).float()
LABELS = torch.tensor(CHANCE.integers(1, 5, 100))
ROWS = np.arange(100)
DATA = TrainingData(ROWS[:60], ROWS[60:], ROWS % 7, lambda rows: (FEATURES[rows], LABELS[rows]))


class Labeller(nn.Module):
    def __init__(self):
        super().__init__()
        with seeded(0, open_device("cpu")):
            self.layers = nn.Sequential(nn.Dropout(0.2), nn.Linear(40, 5))

    def forward(self, features, labels):
        return loss_totals(self.layers(features), labels, padding=0)


def trained(training_context=None, **settings):
    model = Labeller()
    chosen = TrainerSettings(**{"batch": 16, "min_steps": 100, "patience": None, **settings})
    return model, train(model, DATA, chosen, training_context or TrainingContext(), "training")


def test_training_stops_when_the_held_out_loss_rises_and_keeps_the_best_weights():
    model, curve = trained(patience=2, learning_rate=0.05)
    assert len(curve.points) < 10
    assert curve.outcome == curve.points[-3] == min(curve.points, key=lambda point: point.held_out_loss)
    assert add_up([model(*DATA.take(DATA.held_out))]).loss == pytest.approx(curve.outcome.held_out_loss)


@pytest.mark.parametrize("optimizer", ["adamw", "adam", "rmsprop", "adagrad", "sgd"])
def test_an_interrupted_run_resumes_and_ends_as_an_unbroken_one(tmp_path, optimizer):
    def interrupt(stage, done, total):
        if done >= 0.45 * total:
            raise KeyboardInterrupt

    settings = {"optimizer": optimizer, "checkpoint_seconds": 0, "epochs": 5, "min_steps": 20, "checks": 3}
    with pytest.raises(KeyboardInterrupt):
        trained(TrainingContext(progress=interrupt, checkpoints=tmp_path), **settings)
    reports = []
    resumed, curve = trained(
        TrainingContext(progress=lambda *r: reports.append(r), checkpoints=tmp_path), **settings
    )
    unbroken, expected = trained(**settings)
    assert len(reports) == 11
    assert reports[-1] == ("Generator: training, resumed at step 9", 1000, 1000)
    assert curve == expected
    torch.testing.assert_close(resumed.state_dict(), unbroken.state_dict(), rtol=0, atol=0)


def test_a_damaged_checkpoint_is_named_with_its_cure(tmp_path):
    trained(TrainingContext(checkpoints=tmp_path), min_steps=1, epochs=1)
    [saved] = tmp_path.iterdir()
    saved.write_bytes(saved.read_bytes()[:-9])
    with pytest.raises(ParlanceError, match=r"is damaged\. Train with --fresh"):
        trained(TrainingContext(checkpoints=tmp_path))


def test_a_time_budget_ends_the_run():
    trained(min_steps=1, epochs=1)  # The first optimizer imports half of torch.
    started = time.process_time()
    _, curve = trained(min_steps=10**9, max_steps=10**9, max_seconds=0.2)
    assert 0.2 <= time.process_time() - started < 1
    assert curve.points[-1].loss < curve.points[0].loss


def test_a_loss_that_is_no_number_is_an_error():
    with pytest.raises(ParlanceError, match="Lower its `learning_rate`"):
        trained(learning_rate=1e30)


def test_an_epoch_has_every_row_once_in_batches_of_about_one_length():
    lengths = CHANCE.integers(1, 60, 8192)
    epoch = list(islice(bucketed(np.arange(8192), lengths, 32, seed=0), 256))
    assert sorted(np.concatenate(epoch)) == list(range(8192))
    assert sum(len(rows) * lengths[rows].max() for rows in epoch) < 1.1 * lengths.sum()


def test_tuning_keeps_what_does_best_on_held_out_rows_and_survives_a_diverging_trial():
    def attempt(settings, name):
        return train(Labeller(), DATA, settings.trainer, TrainingContext(), name)

    tuning = TuningSettings(learning_rates=(1e30, 1, 0.001), dropouts=(0.1,))
    best, curves = tune(GeneratorSettings(), tuning, attempt)
    assert (best.trainer.learning_rate, best.decoder.dropout) == (0.001, 0.1)
    assert [curve.points[-1].step for curve in curves] == [20, 20, 20]
