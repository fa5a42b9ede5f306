"""The masking model is fitted on the machine that uses it. Only the shared cache ever holds a real fit."""

import json
import os
import subprocess
import sys
import threading

import pytest

from parlance import fit_cache
from parlance.services.doctor.models import check_default_recipe
from parlance.services.installation import Installation
from parlance.settings import Settings
from parlance.text.masking import mask, model, prepare_masking, training
from parlance.text.masking.corpus import read_wordings

TYPED, MASKED = "my pin is 4821", "my pin is ••••"


@pytest.fixture
def fits(monkeypatch, encoder_cache):
    """A process that has no model yet. Its fits are counted, and give the shared cache's model."""
    fitted, counted = prepare_masking(encoder_cache), []
    monkeypatch.setattr(training, "fit", lambda wordings: counted.append(1) or fitted)
    monkeypatch.setattr(fit_cache, "_fitted", {})
    monkeypatch.setattr(fit_cache, "_default_folder", None)
    monkeypatch.setattr(model, "_model", None)
    monkeypatch.delenv("PARLANCE_CACHE")
    return counted


def forget():
    fit_cache._fitted.clear()
    model._model = None


def test_threads_that_first_need_it_share_one_fit_which_the_next_process_reads(fits, tmp_path):
    masked = []
    threads = [threading.Thread(target=lambda: masked.append(mask(TYPED))) for _ in range(3)]
    for step in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            step(thread)
    forget()
    assert [*masked, mask(TYPED)] == [MASKED] * 4 and len(fits) == 1
    assert (tmp_path / "home").stat().st_mode & 0o777 == 0o700


def test_a_changed_weight_is_noticed_and_fitted_again(fits, tmp_path, caplog):
    prepare_masking(tmp_path)
    good = (file := tmp_path / model.model_file_name()).read_bytes()
    file.write_bytes(good[:-1] + bytes([good[-1] ^ 128]))
    forget()
    prepare_masking(tmp_path)
    assert len(fits) == 2 and file.read_bytes() == good and "was damaged" in caplog.text


def test_conversations_have_it_before_their_first_turn_and_other_services_do_without(fits, tiny):
    tiny.editing.bots()
    assert not fits
    _ = tiny.conversations
    assert len(fits) == 1 and (tiny.settings.encoder_cache / model.model_file_name()).exists()


def test_the_doctor_fits_nothing_and_warns_of_a_cache_that_cannot_be_written(fits, tmp_path):
    def finding(cache):
        return next(check_default_recipe(Installation(Settings(cache=cache))))

    (tmp_path / "file").touch()
    assert finding(tmp_path / "file/cache").level == "warning"
    assert "not in the cache yet" in finding(tmp_path).text and not fits
    prepare_masking(tmp_path)
    assert "is in the cache" in finding(tmp_path).text


def test_a_log_is_masked_though_the_fit_logs_and_the_cache_cannot_be_written(tmp_path, encoder_cache):
    prepare_masking(encoder_cache)
    code = f"""
import logging, pathlib
from parlance import fit_cache
from parlance.services import logs
from parlance.settings import Settings
from parlance.text.masking import model

def fit(progress):
    logging.warning("%s", {TYPED!r})
    return fit_cache._read(pathlib.Path({str(encoder_cache)!r}, model.model_file_name()))

model._fit = fit
logs.configure(Settings())
logging.warning("%s", {TYPED!r})
"""
    (tmp_path / "file").touch()
    environment = os.environ | {"PARLANCE_CACHE": str(tmp_path / "file/cache")}
    done = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, timeout=120)
    during, warning, after = (json.loads(line)["message"] for line in done.stderr.splitlines())
    assert during == after == MASKED and "set PARLANCE_CACHE to another folder" in warning


def test_the_same_wordings_give_the_same_model_and_storing_it_changes_nothing():
    first, second = (training.fit(read_wordings()[::100]) for _ in range(2))
    assert vars(first) == vars(model._from_parts(model._to_parts(second)))
    assert first.weights["values"]["credential"] and first.delexicalised["values"]["credential"]
