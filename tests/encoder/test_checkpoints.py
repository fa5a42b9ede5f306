"""Checkpoints as people publish them, and a cache that is copied to a machine without internet."""

import hashlib
import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import huggingface_hub
import numpy as np
import pytest
import torch
import transformers
from click.testing import CliRunner

from parlance.bundle.recipe import load_recipe, recipe_names
from parlance.cli.models import models
from parlance.encoder.sentence_encoder import SentenceEncoder
from parlance.encoder.sources import model_folder
from parlance.errors import ParlanceError
from parlance.nlu.intents.settings import FineTuningSettings
from parlance.progress import unreported
from parlance.services.model_cache import NamedModel, named_models
from parlance.training.fine_tuning import fine_tune
from parlance.training.train import train

WORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "send", "money", "lost", "card"]
COMMIT = "a" * 40


def save(folder, dtype=torch.float32, **options):
    """Its weights are the same numbers in any of the three types."""
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 64}
    model = transformers.AutoModel.from_config(transformers.BertConfig(vocab_size=len(WORDS), **sizes))
    model.bfloat16().half().to(dtype).save_pretrained(folder, **options)
    transformers.BertTokenizer({word: number for number, word in enumerate(WORDS)}).save_pretrained(folder)
    return folder


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """A stand-in for the hub with one sharded model, acme/tiny, and an empty local hub cache."""
    folder = save(tmp_path / "published", max_shard_size="60KB")
    files = {path.name: path.read_bytes() for path in folder.iterdir()}
    hashes = {name: hashlib.sha1(content).hexdigest() for name, content in files.items()}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = urlsplit(self.path).path
            if (name := path.rpartition("/")[2]) in files:
                body = files[name]
            elif "/tree/" in path:
                tree = [{"type": "file", "path": n, "size": len(files[n]), "oid": hashes[n]} for n in files]
                body = json.dumps(tree).encode()
            else:
                siblings = [{"rfilename": each} for each in files]
                body = json.dumps({"id": "acme/tiny", "sha": COMMIT, "siblings": siblings}).encode()
            self.send_response(200 if "acme/tiny" in path else 404)
            for header in {
                "Content-Length": len(body),
                "X-Repo-Commit": COMMIT,
                "ETag": hashes.get(name, "0"),
            }.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(b"" if self.command == "HEAD" else body)

        do_HEAD = do_GET

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(huggingface_hub.constants, "ENDPOINT", url)
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(huggingface_hub.constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(huggingface_hub.hf_api.api, "endpoint", url)
        yield folder
        server.shutdown()


def test_a_float16_checkpoint_is_fine_tuned_exactly_as_its_float32_twin(tmp_path):
    texts, settings = ["send money", "lost card"], FineTuningSettings(encoders={"en": "-"}, device="cpu")
    half, whole = (
        fine_tune(save(tmp_path / str(dtype), dtype), texts, np.arange(2), settings, 0, unreported)
        for dtype in (torch.float16, torch.float32)
    )
    assert half.to_parts() == whole.to_parts()


def test_shards_are_downloaded_whole_and_read_like_one_file(hub, tmp_path):
    shards = sorted(model_folder("acme/tiny").glob("*.safetensors"))
    assert len(shards) > 1
    shards[-1].unlink()  # As an interrupted download leaves it.
    sharded = SentenceEncoder.fetch("acme/tiny", tmp_path / "cache")
    assert sharded is SentenceEncoder.fetch(str(save(tmp_path / "single")), tmp_path / "cache")


def test_a_fetched_folder_serves_a_machine_that_has_no_hub(hub, tmp_path, monkeypatch):
    recipe = {
        "encoders": {"en": "acme/tiny"},
        "intents": {"specialist": {"encoders": {"en": "acme/tiny"}}},
        "documents": {"rerankers": {"en": "acme/missing"}},
    }
    (file := tmp_path / "own.yml").write_text(json.dumps(recipe))
    done = CliRunner().invoke(models, ["fetch", str(tmp_path / "fetched"), "--recipe", str(file)])
    assert "'acme/missing'" in str(done.exception) and done.stdout.count("acme/tiny") == 2

    copy = shutil.move(tmp_path / "fetched", tmp_path / "copy")
    shutil.rmtree(tmp_path / "hub")
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    frozen = SentenceEncoder.fetch("acme/tiny", copy)
    assert frozen is SentenceEncoder.fetch(str(model_folder("acme/tiny", copy)), tmp_path / "other")
    with pytest.raises(ParlanceError, match="parlance models fetch"):
        model_folder("acme/tiny")


def test_every_model_that_a_shipped_recipe_names_is_fetched():
    def hub_names(value):
        if isinstance(value, dict):
            return {name for each in value.values() for name in hub_names(each)}
        return {value} if isinstance(value, str) and "/" in value else set()

    recipes = [load_recipe(name) for name in recipe_names()]
    named = {name for recipe in recipes for name in hub_names(recipe.model_dump())}
    assert {model.name for model in named_models(recipes, ["en", "tr"])} == named


def test_the_large_second_encoder_is_fetched_only_on_request(tmp_path, monkeypatch):
    monkeypatch.setattr(NamedModel, "fetch", lambda model, cache: None)
    usual, whole, named = (
        CliRunner().invoke(models, ["fetch", str(tmp_path), *options], catch_exceptions=False)
        for options in ([], ["--all"], ["--recipe", "multilingual"])
    )
    assert "LaBSE" not in usual.stdout and "add --all" in usual.stderr and "mpnet" in usual.stdout
    assert "LaBSE" in whole.stdout and "mpnet" in whole.stdout and "--all" not in whole.stderr
    assert "LaBSE" in named.stdout and "mpnet" not in named.stdout


def test_general_models_that_are_fitted_ahead_are_those_that_training_uses(tiny, tmp_path, encoder_cache):
    options = ["--recipe", "softtech", "--language", "en-GB", "--general"]
    for folder in (encoder_cache, ahead := tmp_path / "ahead"):  # The first spares the second its fitting.
        done = CliRunner().invoke(models, ["fetch", str(folder), *options], catch_exceptions=False)
        assert done.exit_code == 0
    fitted = set(ahead.glob("*.safetensors"))
    assert {path.name.partition("-")[0] for path in fitted} == {"acts", "feelings", "masking", "slots"}
    train(tiny.editing.draft("tiny"), load_recipe("softtech"), ahead)
    assert set(ahead.glob("*.safetensors")) == fitted
